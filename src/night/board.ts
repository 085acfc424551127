// The parts of the board that are the same in both games.
import { button, type Intent } from "../ui/buttons.ts";
import { t } from "../foundry/i18n.ts";
import { isOnScene } from "../foundry/scene/tokens.ts";
import { castOf, inCast, playerOf, type CastState, type Role } from "../rules/shared/cast.ts";
import { orderButton, wishButton } from "./orders.ts";
import { isPresent, readCompany } from "./table.ts";
import { currentNight, portraitOf } from "./world.ts";

/** What begins and ends a night. */
export function reelView(ending: boolean): object {
  const scene = game.scenes.viewed;
  const offMap = scene && castOf(readCompany()).some((each) => isPresent(each) && !isOnScene(each, scene));
  return {
    ending,
    buttons: [
      orderButton(
        { name: "rollCredits", label: t("Button.rollCredits"), icon: "night", primary: ending },
        { type: "rollCredits" },
      ),
      orderButton({ name: "sequel", label: t("Button.sequel"), icon: "comeback" }, { type: "sequel" }),
      orderButton({ name: "newNight", label: t("Button.newNight"), icon: "undo" }, { type: "startNight" }),
      wishButton("welcome", { type: "welcome" }, "tape"),
      wishButton("pitch", { type: "pitch" }, "dice"),
      ...(offMap ? [wishButton("placeCast", { type: "placeCast" }, "alone")] : []),
    ],
  };
}

/** Who a row of the cast is and, for a GM, the buttons that open their sheet and unseat them. */
export function castMember(role: Role): object {
  const { id: actor, name } = role;
  const player = game.users.get(playerOf(role) ?? "");
  const unseat = { name: `unseat-${actor}`, label: t("Night.unseat", { name }) };
  return {
    name,
    img: portraitOf(actor),
    player: player && !player.active ? t("Night.away", { name: player.name }) : (player?.name ?? t("TheGM")),
    ...(game.user.isGM && {
      open: { ...wishButton("openSheet", { type: "openSheet", actor }), name: `open-${actor}` },
      unseat: orderButton(unseat, { type: "seat", actor, seated: false }),
    }),
  };
}

export function extrasOf(state: CastState): object[] {
  const shelved = currentNight()?.system.shelved ?? [];
  const extras = Object.values(state.characters).filter(
    (each) => game.user.isGM && !inCast(state, each) && !shelved.includes(each.id),
  );
  return extras.map(({ id: actor, name }) => ({
    ...button({ name: `seat-${actor}`, label: name }, { type: "seat", actor, seated: true } as Intent, null),
    title: t("Night.seat", { name }),
    img: portraitOf(actor),
  }));
}

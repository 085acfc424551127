// The GM's menu of the extras who are on a map: where they are, how they are, and their deaths off screen.
import { portraitOf } from "../../../foundry/documents.ts";
import { listText, t } from "../../../foundry/i18n.ts";
import { currentNight, isShelved } from "../../../night/current.ts";
import type { Menu, MenuGroup } from "../../../night/game.ts";
import { placeName } from "../../../night/rooms.ts";
import { whereIs } from "../../../rules/scene/whereabouts.ts";
import { isUnfound } from "../../../rules/scream/off-screen.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { labelled, plainButton } from "../../../ui/buttons.ts";
import { describeFaring } from "../describe.ts";
import type { ScreamViewer } from "../types.ts";

function extrasOnMaps({ state }: ScreamViewer): Character[] {
  const [cast, night] = [castOf(state), currentNight()];

  return Object.values(state.characters).filter(
    (each) =>
      !cast.includes(each) && !isShelved(each, night) && (whereIs(state, each) ?? isUnfound(state, each)),
  );
}

function extraGroup(viewer: ScreamViewer, extra: Character): MenuGroup {
  const { id: actor, name, side } = extra;
  const where = whereIs(viewer.state, extra);
  const unfound = isUnfound(viewer.state, extra);
  const buttons = [
    ...(side === "living"
      ? [
          viewer.button(labelled("dieOffScreen", "dead", actor), {
            type: "setDead",
            actor,
            dead: true,
            offScreen: true,
          }),
        ]
      : []),
    ...(unfound
      ? [
          viewer.button(
            { ...labelled("discover", "read", actor), primary: true },
            { type: "discover", actor },
          ),
        ]
      : []),
    ...(where ? [plainButton(labelled("goTo", "marked", actor), { type: "goTo", actor })] : []),
  ];
  return {
    title: name,
    img: portraitOf(actor),
    text: listText([
      ...(where ? [placeName(where)] : []),
      unfound ? t("Dock.unfound") : describeFaring(extra),
    ]),
    buttons: buttons.map((each) => ({
      ...each,
      spoken: t("Dock.about", { label: each.label, subject: name }),
    })),
  };
}

export function extrasMenu(viewer: ScreamViewer): Menu {
  const groups = extrasOnMaps(viewer).map((extra) => extraGroup(viewer, extra));
  return {
    title: t("Dock.extras"),
    groups: groups.length > 0 ? groups : [{ text: t("Dock.noExtras"), buttons: [] }],
  };
}

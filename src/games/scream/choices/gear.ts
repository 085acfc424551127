// What a Character can do with gear now.
import { t } from "../../../foundry/i18n.ts";
import type { Menu, MenuGroup } from "../../../night/game.ts";
import { carriedBy, lyingNear } from "../../../rules/scream/gear.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { labelled, plainButton, type Button } from "../../../ui/buttons.ts";
import type { ScreamViewer } from "../types.ts";

export function lightButtons(viewer: ScreamViewer, character: Character): Button[] {
  return Object.entries(carriedBy(viewer.state, character)).flatMap(([gear, { name, lit, state }]) => {
    if (lit === undefined || state !== "ready") return [];
    const label = { name: `light-${gear}`, label: name, icon: "investigate", pressed: String(lit) };
    const title = t(lit ? "Gear.switchOff" : "Gear.switchOn", { gear: name });
    return viewer.button({ ...label, title }, { type: "switchGear", actor: character.id, gear, on: !lit });
  });
}

/** What lies in their room. Only a GM is offered what is hidden there. */
export function findButtons(viewer: ScreamViewer, character: Character, withHidden: boolean): Button[] {
  return lyingNear(viewer.state, character)
    .filter(({ hidden }) => withHidden || !hidden)
    .map(({ gear, from, name, hidden }) =>
      viewer.button(
        {
          name: `find-${from ?? ""}${gear}`,
          label: t("Gear.pickUp", { gear: name }),
          icon: "gear",
          note: hidden ? t("Gear.hidden") : "",
        },
        { type: "findGear", actor: character.id, gear, from },
      ),
    );
}

export function gearMenu(viewer: ScreamViewer, character: Character): Menu {
  const actor = character.id;
  const lights = lightButtons(viewer, character);
  const carried = Object.entries(carriedBy(viewer.state, character)).map(
    ([gear, { name, state }]): MenuGroup => {
      const img = game.actors.get(actor)?.items.get(gear)?.img ?? "";
      if (state !== "ready") return { title: name, img, text: t(`Gear.${state}`), buttons: [] };
      const drop = viewer.button(labelled("drop", undefined, gear), { type: "dropGear", actor, gear });
      const light = lights.filter((each) => each.name === `light-${gear}`);
      return {
        title: name,
        img,
        buttons: [
          ...light.map((each) => ({ ...each, name: `switch-${gear}`, label: t("Gear.light") })),
          plainButton(labelled("readGear", undefined, gear), { type: "openGear", actor, gear }),
          plainButton(labelled("give", undefined, gear), { type: "giveGear", actor, gear, to: "" }),
          ...(drop.why ? [] : [drop]),
        ].map((each) => ({ ...each, spoken: t("Dock.about", { label: each.label, subject: name }) })),
      };
    },
  );
  const lying = findButtons(viewer, character, false);
  return {
    title: t("Character.gear"),
    groups: [
      ...(lying.length > 0 ? [{ title: t("Gear.here"), buttons: lying }] : []),
      ...(carried.length > 0 ? carried : [{ text: t("Gear.none"), buttons: [] }]),
    ],
  };
}

// Sending characters to another map.
import { isMap } from "../../foundry/active-map.ts";
import { andText, plural, t } from "../../foundry/i18n.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { bringTokens } from "../../foundry/scene/tokens.ts";
import { draftOf } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import type { Command } from "../../night/game.ts";
import { placeName, sceneInView } from "../../night/rooms.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import type { Step } from "../../referee/steps.ts";
import type { TravelEvent } from "../../rules/scene/scenes.ts";
import { whereIs } from "../../rules/scene/whereabouts.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { refusal } from "../../rules/shared/rules.ts";
import { ask } from "../../ui/prompt.ts";

export function askWhereTo({ actors }: Command<"sendTo">): Promise<void> {
  const { state } = currentViewer();
  const travellers = presentCast().map((role) => {
    const where = whereIs(state, role);
    const option = {
      group: "actors",
      label: role.name,
      patch: { actors: [role.id] },
      checked: actors.includes(role.id),
    };
    return { options: [{ ...option, note: where ? placeName(where) : "" }] };
  });
  const maps = game.scenes.filter(isMap);
  const inView = sceneInView()?.id;
  const others = maps.filter(({ id }) => id !== inView);
  const destinations = maps
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ id, name }) => ({
      options: [
        {
          group: "scene",
          label: name,
          note: id === inView ? t("Travel.inView") : "",
          patch: { scene: id },
          checked: id !== inView && others.length === 1,
        },
      ],
    }));
  const draft = draftOf({ type: "sendTo", actors: [], scene: "" });
  return ask({
    key: `send-${actors.join()}`,
    palette: currentGame().palettes.gm,
    title: t("Button.sendTo"),
    intro: t("Travel.intro"),
    sections: [
      { legend: t("Travel.who"), rows: travellers, multiple: true },
      { legend: t("Travel.where"), rows: destinations },
    ],
    confirm: t("Travel.confirm"),
    draft: { ...draft, whyNot: (command) => (command.scene ? draft.whyNot(command) : refusal("needsScene")) },
  });
}

/** The cast are missed when they go, and an extra is not. */
function knownTravellers({ travellers }: TravelEvent): TravelEvent["travellers"] {
  const cast = castOf(currentViewer().state);
  return travellers.filter(({ actor }) => game.user.isGM || cast.some(({ id }) => id === actor));
}

export function knowsOfTravel(event: TravelEvent): boolean {
  return knownTravellers(event).length > 0;
}

/** A scene's own name may be the GM's secret. The one that the GM gave it for the players' tabs is not. */
export function describeTravel(event: TravelEvent): string {
  const names = knownTravellers(event).map(({ name }) => name);
  const scene = game.scenes.get(event.scene);
  const place = (game.user.isGM ? scene?.name : scene?.navName) ?? "";
  return plural(place ? "Travel.line" : "Travel.lineElsewhere", names.length, {
    names: andText(names),
    place,
  });
}

/** Nobody leaves until they have arrived. The new tokens have ids made from the step's, so this is safe to repeat. */
export async function moveTravellers(
  { travellers, scene: id }: TravelEvent,
  step: Step<unknown>,
): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) return;
  const arrivals = travellers.map(({ actor }, index) => ({
    actor,
    token: (step.undoes ?? step.id).slice(0, -2) + String(index).padStart(2, "0"),
  }));
  if (!step.undoes)
    await bringTokens(
      scene,
      arrivals.filter(({ token }) => !scene.tokens.has(token)),
    );

  const arrived = arrivals.filter(({ token }) => scene.tokens.has(token));
  const ids = arrived.map(({ token }) => token);
  await removeTokens(
    tokensOf(arrived.map(({ actor }) => actor)).filter((each) => !ids.includes(each.id ?? "")),
    step,
  );
  if (step.undoes && ids.length > 0) await scene.deleteEmbeddedDocuments("Token", ids);
}

// Sending characters to another map.
import { isMap } from "../../foundry/active-map.ts";
import { andText, plural, t } from "../../foundry/i18n.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { placeToken } from "../../foundry/scene/tokens.ts";
import { draftOf } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import type { Command } from "../../night/game.ts";
import { placeName } from "../../night/rooms.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import type { Step } from "../../referee/steps.ts";
import type { TravelEvent } from "../../rules/scene/scenes.ts";
import { whereIs } from "../../rules/scene/whereabouts.ts";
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
  const destinations = game.scenes
    .filter(isMap)
    .toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang))
    .map(({ id, name, isView }) => ({
      options: [
        { group: "scene", label: name, note: isView ? t("Travel.inView") : "", patch: { scene: id } },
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

/** A scene's own name may be the GM's secret. The one on its tab is not. */
export function describeTravel({ travellers, scene }: TravelEvent): string {
  const names = andText(travellers.map(({ name }) => name));
  const { navName, name } = game.scenes.get(scene) ?? {};
  const place = [navName, name].find(Boolean);
  return plural(place ? "Travel.line" : "Travel.lineElsewhere", travellers.length, {
    names,
    place: place ?? "",
  });
}

/** The new tokens have ids made from the step's, so this is safe to repeat. */
export async function moveTravellers(
  { travellers, scene: id }: TravelEvent,
  step: Step<unknown>,
): Promise<void> {
  const scene = game.scenes.get(id);
  if (!scene) return;
  const idOf = (index: number): string =>
    (step.undoes ?? step.id).slice(0, -2) + String(index).padStart(2, "0");
  const arrivals = travellers.map((_, index) => idOf(index));
  const left = tokensOf(travellers.map(({ actor }) => actor)).filter(
    (token) => !arrivals.includes(token.id ?? ""),
  );

  await removeTokens(left, step);
  if (step.undoes) {
    await scene.deleteEmbeddedDocuments(
      "Token",
      arrivals.filter((each) => scene.tokens.has(each)),
    );
    return;
  }
  for (const [index, traveller] of travellers.entries()) {
    const actor = game.actors.get(traveller.actor);
    if (actor) await placeToken(actor, scene, idOf(index));
  }
}

// What the GM can do now.
import { plural, t } from "../../../foundry/i18n.ts";
import type { TemporaryEdit } from "../../../rules/scene/types.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { suggestsEnding } from "../../../rules/scream/fate.ts";
import { GM_SEAT } from "../../../rules/scream/seats.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { labelled, type Button } from "../../../ui/buttons.ts";
import { initialOf, moveName, skillName } from "../names.ts";
import type { AskButton, CastChoices, DirectorChoices, ScreamViewer } from "../types.ts";
import { queueOf } from "./queue.ts";
import { seatChoices } from "./seat.ts";

function askButtons(viewer: ScreamViewer, character?: Character): AskButton[] {
  return SKILLS.map((skill) => {
    const details = { skill: skillName(skill), name: character?.name ?? "" };
    const label = {
      name: `ask-${skill}-${character?.id ?? "all"}`,
      label: t(character ? "Ask.one" : "Ask.all", details),
    };
    const button = viewer.button(label, { type: "askRoll", skill, actors: character && [character.id] });
    return { ...button, letter: initialOf(details.skill) };
  });
}

function castChoices(viewer: ScreamViewer, character: Character): CastChoices {
  const { id: actor, name } = character;
  const step = (resource: "wounds" | "hope", by: 1 | -1): Button => {
    const key = `Adjust.${resource}${by > 0 ? "Up" : "Down"}` as const;
    return viewer.button(
      { name: `${key}-${actor}`, label: t(key, { name }) },
      { type: "adjust", actor, resource, by },
    );
  };
  const standing = character.side === "living" && !isDying(character);
  const spare = { name: `spare-${actor}`, label: t("Night.spare") };
  return {
    adjust: {
      wounds: { less: step("wounds", -1), more: step("wounds", 1) },
      hope: { less: step("hope", -1), more: step("hope", 1) },
    },
    asks: standing && askButtons(viewer, character),
    spare: !standing && viewer.button(spare, { type: "setDead", actor, dead: false }),
  };
}

function temporaryEffects(viewer: ScreamViewer): DirectorChoices["effects"] {
  const temporary = viewer.state.night.hauntings.filter(({ ending }) => ending);
  return temporary
    .filter(({ step }, index) => temporary.findIndex((each) => each.step === step) === index)
    .map(({ step, move, edit }) => {
      const count = temporary.filter((each) => each.step === step).length;
      const elsewhere = edit.scene === game.scenes.viewed?.id ? "" : game.scenes.get(edit.scene)?.name;
      const name = moveName(move);
      const label = { ...labelled("end", undefined, step), spoken: t("Effects.end", { move: name }) };
      const note = [plural(`Effects.${edit.kind as TemporaryEdit}`, count), elsewhere]
        .filter(Boolean)
        .join(" · ");
      return { name, note, end: viewer.button(label, { type: "endEffect", step }) };
    });
}

export function directorChoices(viewer: ScreamViewer): DirectorChoices {
  const restore = viewer.button(labelled("restoreScene", "undo"), {
    type: "restoreScene",
    scene: game.scenes.viewed?.id,
  });
  return {
    waiting: queueOf(viewer),
    ending: suggestsEnding(viewer.state),
    seat: seatChoices(viewer, GM_SEAT),
    cast: Object.fromEntries(castOf(viewer.state).map((each) => [each.id, castChoices(viewer, each)])),
    askAll: askButtons(viewer),
    effects: temporaryEffects(viewer),
    restore: !restore.why && restore,
  };
}

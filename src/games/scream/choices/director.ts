// What the GM can do now.
import { t } from "../../../foundry/i18n.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { suggestsEnding } from "../../../rules/scream/fate.ts";
import { GM_SEAT } from "../../../rules/scream/seats.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import type { Button } from "../../../ui/buttons.ts";
import { skillName } from "../names.ts";
import type { CastChoices, DirectorChoices, ScreamViewer } from "../types.ts";
import { queueOf } from "./queue.ts";
import { seatChoices } from "./seat.ts";

/** With no Character, they ask the whole cast. */
export function askButtons(viewer: ScreamViewer, character?: Character): Button[] {
  return SKILLS.map((skill) => {
    const details = { skill: skillName(skill), name: character?.name ?? "" };
    const spoken = t(character ? "Ask.one" : "Ask.all", details);
    const label = {
      name: `ask-${skill}-${character?.id ?? "all"}`,
      label: details.skill,
      icon: skill,
      spoken,
    };
    return viewer.button(label, { type: "askRoll", skill, actors: character && [character.id] });
  });
}

export function castChoices(viewer: ScreamViewer, character: Character): CastChoices {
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
    spare: !standing && viewer.button(spare, { type: "setDead", actor, dead: false }),
  };
}

export function directorChoices(viewer: ScreamViewer): DirectorChoices {
  return {
    waiting: queueOf(viewer),
    ending: suggestsEnding(viewer.state),
    seat: seatChoices(viewer, GM_SEAT),
  };
}

import type { Button } from "../../../ui/buttons.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import { castMember, extrasOf } from "../../../night/board.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { tallyOf } from "../../../rules/shared/film.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { usedBy } from "../../../rules/scream/hope-costs.ts";
import { HOPE_MOVES } from "../../../rules/scream/hope.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import type { Order } from "../play/commands.ts";
import { conditionsOf, tracksOf } from "./character.ts";
import { hopeMoveName, initialOf, skillName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

function askButtons(viewer: Viewer, character?: Character): object[] {
  return SKILLS.map((skill) => {
    const details = { skill: skillName(skill), name: character?.name ?? "" };
    const label = {
      name: `ask-${skill}-${character?.id ?? "all"}`,
      label: t(character ? "Ask.one" : "Ask.all", details),
    };
    const order: Order = { type: "askRoll", skill, actors: character && [character.id] };
    return { ...viewer.button(label, order), letter: initialOf(details.skill) };
  });
}

function gmView(viewer: Viewer, character: Character, standing: boolean): object {
  const { state } = viewer;
  const { id: actor, name } = character;
  const tool = (key: string, icon: string, order: Order): Button =>
    viewer.button({ name: `${key}-${actor}`, label: t(key, { name }), icon }, order);
  const left = HOPE_MOVES.filter((move) => !usedBy(state, character, move));
  const { targeted } = tallyOf(state.night, actor);
  return {
    tracks: tracksOf(character).map((track) => ({
      ...track,
      less: tool(`Adjust.${track.resource}Down`, "", {
        type: "adjust",
        actor,
        resource: track.resource,
        by: -1,
      }),
      more: tool(`Adjust.${track.resource}Up`, "", {
        type: "adjust",
        actor,
        resource: track.resource,
        by: 1,
      }),
    })),
    movesLeft: {
      count: left.length,
      label: t("Night.movesLeft", { moves: left.map(hopeMoveName).join(", ") }),
    },
    targeted: { count: targeted, label: plural("Night.targeted", targeted) },
    asks: standing && askButtons(viewer, character),
    spare:
      !standing &&
      viewer.button(
        { name: `spare-${actor}`, label: t("Night.spare") },
        { type: "setDead", actor, dead: false },
      ),
  };
}

function castRow(viewer: Viewer, character: Character): object {
  const state = isDying(character) ? "dying" : character.side === "living" ? null : character.side;
  return {
    ...castMember(character),
    state,
    stateLabel: state && t(`Status.${state}`),
    conditions: conditionsOf(viewer, character),
    tracks: tracksOf(character),
    ...(viewer.sender.isGM && gmView(viewer, character, state === null)),
  };
}

export function castView(viewer: Viewer): object {
  const { state, sender } = viewer;
  return {
    directing: sender.isGM,
    rows: castOf(state).map((character) => castRow(viewer, character)),
    askAll: sender.isGM && askButtons(viewer),
    extras: extrasOf(state),
  };
}

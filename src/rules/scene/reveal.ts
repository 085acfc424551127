// A Horror or a monster is a secret until the GM, an act or a Move shows it to the whole table.
import { requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import { showsMenace, type MapEffect } from "./effects.ts";
import type { Menace, SceneTurn } from "./scenes.ts";
import type { Edit } from "./types.ts";

/** The first time only. */
export function revealMenace({ state, events }: SceneTurn, menace: Menace | undefined): void {
  if (!menace || state.night.revealed.includes(menace.id)) return;
  state.night.revealed.push(menace.id);
  events.push({ type: "reveal", actor: menace.id, name: menace.name });
}

/** With no `actor`, it is the night's chief menace. */
export function reveal(turn: SceneTurn, { actor }: { actor?: string | null | undefined }): void {
  requireGM(turn.sender);
  const { menaces = [], night } = turn.state;
  const menace = menaces.find(({ id }) => id === (actor ?? id)) ?? refuse("noMenace");
  if (night.revealed.includes(menace.id)) refuse("stale");
  revealMenace(turn, menace);
}

/** After a Move that everyone sees: those whose tokens it has shown or, if it names none, the chief menace. */
export function revealByMove(turn: SceneTurn, effect: MapEffect | undefined, edits: readonly Edit[]): void {
  if (!showsMenace(effect)) return;
  const { menaces = [], scenes } = turn.state;
  const actors = edits.map(
    ({ scene, id }) => scenes?.get(scene)?.tokens.find((each) => each.id === id)?.actor,
  );
  const shown = menaces.filter(({ id }) => actors.includes(id));
  for (const menace of shown.length > 0 ? shown : menaces.slice(0, 1)) revealMenace(turn, menace);
}

// An extra's death that the living do not learn of until the body is found.
import type { Edit } from "../scene/types.ts";
import { tokenOf } from "../scene/whereabouts.ts";
import { findCharacter, inCast, requireGM } from "../shared/cast.ts";
import { own, refuse } from "../shared/rules.ts";
import { putOnSide } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { Turn } from "./events.ts";
import type { Character, ScreamState, Unfound } from "./state.ts";

/** Less any that the GM has since deleted, or brought back by hand. */
export function unfoundIn({ night, characters }: ScreamState): Unfound[] {
  return night.unfound.filter(({ actor }) => own(characters, actor)?.side === "horror");
}

export function isUnfound(state: ScreamState, { id }: { id: string }): boolean {
  return unfoundIn(state).some(({ actor }) => actor === id);
}

function hiding({ scene, token: id }: Unfound, before: boolean, after: boolean): Edit[] {
  return id ? [{ kind: "hidden", scene, id, before, after }] : [];
}

function uncover({ state, events }: Turn, { id, name }: Character, change: "found" | "spared"): void {
  const body = unfoundIn(state).find(({ actor }) => actor === id) ?? refuse("noBody", { name });
  state.night.unfound = state.night.unfound.filter(({ actor }) => actor !== id);
  events.push({
    type: "offScreen",
    change,
    name,
    edits: hiding(body, true, change === "spared" && body.wasHidden),
  });
}

/** Their token is hidden. Any other of theirs goes on looking alive. */
export function dieOffScreen({ state, events }: Turn, extra: Character): void {
  const { id: actor, name } = extra;
  if (inCast(state, extra)) refuse("extrasOnly", { name });
  const scene = state.scenes?.holding(actor);
  const token = scene && tokenOf(scene, extra);
  const body = { actor, scene: scene?.id ?? "", token: token?.id ?? "", wasHidden: token?.hidden ?? false };
  putOnSide(extra, "horror");
  state.night.unfound = [...state.night.unfound.filter((each) => each.actor !== actor), body];
  events.push({ type: "offScreen", change: "died", name, edits: hiding(body, body.wasHidden, true) });
}

/** Nobody knew that they were dead, so nobody is told that they are not. */
export function spareOffScreen(turn: Turn, extra: Character): void {
  uncover(turn, extra, "spared");
  putOnSide(extra, "living");
}

/** Only now does the death count in the story. */
export function discover(turn: Turn, { actor }: Parsed<"discover">): void {
  requireGM(turn.sender);
  const extra = findCharacter(turn.state, actor);
  uncover(turn, extra, "found");
  const death = { kind: "death", actor, name: extra.name, cause: "", lastWords: "" } as const;
  turn.state.night.milestones.push(death);
  turn.events.push({ type: "fate", ...death, column: null, inCast: false, found: true });
}

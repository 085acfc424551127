// An extra's death that the living do not learn of until the body is found.
import type { Edit } from "../scene/types.ts";
import { tokenOf } from "../scene/whereabouts.ts";
import { findCharacter, inCast, requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import type { Parsed } from "./commands.ts";
import type { OffScreenEvent, Turn } from "./events.ts";
import { noConditions, type Character } from "./state.ts";

function report({ state, events }: Turn, extra: Character, change: OffScreenEvent["change"]): void {
  const scene = state.scenes?.holding(extra.id);
  const token = scene && tokenOf(scene, extra);
  const edits: Edit[] = token
    ? [{ kind: "hidden", scene: scene.id, id: token.id, before: token.hidden, after: change === "died" }]
    : [];
  events.push({ type: "offScreen", change, name: extra.name, edits });
}

function uncover(turn: Turn, extra: Character, change: "found" | "spared"): void {
  const { night } = turn.state;
  if (!night.unfound.includes(extra.id)) refuse("noBody", { name: extra.name });
  night.unfound = night.unfound.filter((id) => id !== extra.id);
  report(turn, extra, change);
}

export function dieOffScreen(turn: Turn, extra: Character): void {
  if (inCast(turn.state, extra)) refuse("extrasOnly", { name: extra.name });
  Object.assign(extra, { side: "horror", killed: false, conditions: noConditions() });
  turn.state.night.unfound.push(extra.id);
  report(turn, extra, "died");
}

/** Nobody knew that they were dead, so nobody is told that they are not. */
export function spareOffScreen(turn: Turn, extra: Character): void {
  uncover(turn, extra, "spared");
  extra.side = "living";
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

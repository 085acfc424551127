// An extra's death that the living do not learn of until the body is found.
import { findCharacter, inCast, requireGM, type CastState, type Role } from "../shared/cast.ts";
import type { Milestone, Unfound } from "../shared/film.ts";
import { own, refuse } from "../shared/rules.ts";
import type { SceneTurn } from "./scenes.ts";
import type { Edit } from "./types.ts";
import { tokenOf } from "./whereabouts.ts";

/** A character of either game, as far as it can die. */
export type IsDead<Member> = (member: Member) => boolean;

/** Less any that the GM has since deleted, or brought back by hand. */
export function unfoundIn<Member extends Role>(
  { night, characters }: CastState<Member>,
  isDead: IsDead<Member>,
): Unfound[] {
  return night.unfound.filter(({ actor }) => {
    const extra = own(characters, actor);
    return extra !== undefined && isDead(extra);
  });
}

export function isUnfound<Member extends Role>(
  state: CastState<Member>,
  id: string,
  isDead: IsDead<Member>,
): boolean {
  return unfoundIn(state, isDead).some(({ actor }) => actor === id);
}

function hiding({ scene, token: id }: Unfound, before: boolean, after: boolean): Edit[] {
  return id ? [{ kind: "hidden", scene, id, before, after }] : [];
}

/** Their token is hidden. Any other of theirs goes on looking alive. */
export function hideBody({ state, events }: SceneTurn, extra: Role): void {
  const { id: actor, name } = extra;
  if (inCast(state, extra)) refuse("extrasOnly", { name });
  const scene = state.scenes?.holding(actor);
  const token = scene && tokenOf(scene, extra);
  const body = { actor, scene: scene?.id ?? "", token: token?.id ?? "", wasHidden: token?.hidden ?? false };
  state.night.unfound = [...state.night.unfound.filter((each) => each.actor !== actor), body];
  events.push({ type: "offScreen", change: "died", name, edits: hiding(body, body.wasHidden, true) });
}

/** Nobody knew that one who is `spared` was dead, so nobody is told that they are not. */
export function uncoverBody<Member extends Role>(
  { state, events }: SceneTurn & { state: CastState<Member> },
  { id, name }: Member,
  change: "found" | "spared",
  isDead: IsDead<Member>,
): void {
  const body =
    unfoundIn<Member>(state, isDead).find(({ actor }) => actor === id) ?? refuse("noBody", { name });
  state.night.unfound = state.night.unfound.filter(({ actor }) => actor !== id);
  events.push({
    type: "offScreen",
    change,
    name,
    edits: hiding(body, true, change === "spared" && body.wasHidden),
  });
}

/** Only now does the death count in the story. */
export function findBody<Member extends Role>(
  turn: SceneTurn & { state: CastState<Member> },
  actor: string,
  isDead: IsDead<Member>,
): Milestone {
  requireGM(turn.sender);
  const extra = findCharacter<Member>(turn.state, actor);
  uncoverBody(turn, extra, "found", isDead);
  const death = { kind: "death", actor, name: extra.name, cause: "", lastWords: "" } as const;
  turn.state.night.milestones.push(death);
  return death;
}

import { findCharacter, requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import type { SceneTurn } from "./scenes.ts";

/** The host moves the tokens, so the step has only its event. */
export function sendTo(
  { state, sender, events }: SceneTurn,
  { actors, scene }: { actors: string[]; scene: string },
): void {
  requireGM(sender);
  if (actors.length === 0) refuse("needsTarget");
  if (!state.scenes?.get(scene)) refuse("noScene");
  const travellers = [...new Set(actors)].map((actor) => ({ actor, name: findCharacter(state, actor).name }));
  events.push({ type: "travel", travellers, scene });
}

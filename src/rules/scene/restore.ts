// Taking back what Moves have done to the map.
import { requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import { endingOf, remember, reversed, stands } from "./hauntings.ts";
import type { MapState, SceneTurn } from "./scenes.ts";
import type { Edit } from "./types.ts";

export function endEffect(turn: SceneTurn, { step }: { step: string }): void {
  requireGM(turn.sender);
  const { night, scenes } = turn.state;
  const ended = night.hauntings.filter((haunting) => haunting.step === step && haunting.ending);
  const [first] = ended;
  if (!first) refuse("stale");
  for (const haunting of ended) {
    night.hauntings = remember(night.hauntings, { ...haunting, edit: endingOf(haunting), ending: null });
  }
  // A door that someone has since unlocked by hand is left as they left it.
  const untouched = ended.filter(({ edit }) => {
    const scene = edit.kind === "door" ? scenes?.get(edit.scene) : undefined;
    return !scene || stands(scene, edit);
  });
  turn.events.push({ type: "stage", ended: first.move, edits: untouched.map(endingOf) });
}

/** A body stays where it fell. */
function movesBody({ scenes }: MapState, { kind, scene, id }: Edit): boolean {
  return kind === "position" && (scenes?.get(scene)?.tokens.find((each) => each.id === id)?.body ?? false);
}

/** Puts back all that Moves have changed on one scene, or on every scene, and brings back the music. */
export function liftHauntings({ state, events }: SceneTurn, scene?: string | null): boolean {
  const { night, scenes } = state;
  const lifted = night.hauntings.filter(({ edit }) => !scene || [scene, ""].includes(edit.scene));
  const inherited = scenes?.get(scene ?? "")?.inherited ?? [];
  if (lifted.length + inherited.length === 0) return false;
  night.hauntings = night.hauntings.filter((haunting) => !lifted.includes(haunting));
  const edits = [...lifted.map(({ edit }) => edit), ...inherited].filter((edit) => !movesBody(state, edit));
  events.push({ type: "stage", ended: null, edits: edits.map(reversed) });
  return true;
}

export function restoreScene(turn: SceneTurn, { scene }: { scene?: string | null | undefined }): void {
  requireGM(turn.sender);
  if (!liftHauntings(turn, scene)) refuse("nothingToRestore");
}

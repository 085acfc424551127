// Whether a Character has just walked off alone. It is only an offer, so each client keeps its own count.
import { onRedraw, requestRedraw } from "../../../foundry/redraw.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { isAlone, whereIs } from "../../../rules/scene/whereabouts.ts";
import { inPlay } from "../../../rules/scream/seats.ts";

/** Where each was last seen, and how far their present spell alone has got. */
const seen = new Map<string, { room: string; spell: "none" | "offered" | "answered" }>();

export function watchForLoners(): void {
  onRedraw(() => {
    const { state } = viewerOf("scream");
    const cast = inPlay(state);
    for (const character of cast) {
      const where = whereIs(state, character);
      const [room, was] = [where ? where.scene.id + where.room.id : "", seen.get(character.id)];
      // Someone whom the others have left behind has not walked off.
      const hasWalked = was?.room && was.room !== room && was.spell === "none";
      const spell = !isAlone(state, character, cast)
        ? "none"
        : hasWalked
          ? "offered"
          : (was?.spell ?? "none");
      seen.set(character.id, { room, spell });
      if (spell !== (was?.spell ?? "none")) requestRedraw();
    }
  });
}

export function hasWalkedOff(actor: string): boolean {
  return seen.get(actor)?.spell === "offered";
}

export function answerLoner(actor: string): void {
  const was = seen.get(actor);
  if (was) was.spell = "answered";
  requestRedraw();
}

// The turns of the story, which every screen cuts away to.
import { portraitOf } from "../foundry/documents.ts";
import { t } from "../foundry/i18n.ts";
import { soundFile, type SoundFile } from "../rules/shared/sounds.ts";

export interface Moment {
  kind: "title" | "act" | "reveal" | "death" | "found" | "comeback" | "shown" | "recap" | "stinger";
  kicker: string;
  title: string;
  /** A tagline, last words or the like. */
  words: string;
  img: string;
  /** A handout's text. */
  paragraphs?: string[];
  sounds: SoundFile[];
}

const STINGS = { death: "death", found: "body-found", comeback: "comeback" } as const;

export function fateMoment(
  kind: keyof typeof STINGS,
  { actor, name }: { actor: string | null; name: string },
  words = "",
): Moment {
  return {
    kind,
    kicker: t(`Cutaway.${kind}`),
    title: name,
    words,
    img: portraitOf(actor ?? ""),
    sounds: [soundFile(STINGS[kind])],
  };
}

declare module "../ui/actions.ts" {
  interface Actions {
    /** On this client alone. */
    moments: { type: "cutAway"; moment: Moment };
  }
}

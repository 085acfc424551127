// What the system keeps in the flags of Foundry's own documents.
import type { Point } from "../rules/scene/types.ts";
import type { SoundFile } from "../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";

interface SceneFlags {
  /** Where the cast's tokens first stand. */
  start?: Point;
  /** The scene's picture, for `restorePicture`. */
  background?: string;
  /** What is heard by whoever is looking at it. */
  ambience?: SoundFile;
  /** Not blank while Moves have the scene changed. */
  haunting?: string;
  /** What Moves have done to it: each an edit as JSON. A copy of the scene keeps them. */
  haunts?: Record<string, string>;
  /** The tokens that a step took away, as JSON, for its Undo. */
  removed?: Record<string, string>;
}

interface TokenFlags {
  apparition?: boolean;
  /** On a dead Character's token: how it looked in life, as JSON. */
  body?: string;
  /** While it carries lit gear: the kind of light, and its own as JSON. */
  light?: string;
  ownLight?: string;
}

export interface Claim {
  step: string;
  /** The id of the character that the user was assigned before it, if any. */
  former: string;
}

interface UserFlags {
  claims?: Claim[];
  /** For a player who has no part, and has asked to see what the cast sees. */
  watching?: boolean;
}

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    Scene: { [SYSTEM_ID]: SceneFlags };
    Token: { [SYSTEM_ID]: TokenFlags };
    User: { [SYSTEM_ID]: UserFlags };
    /** `speaker` is the line of lang/ that names a speaker such as the GM. */
    ChatMessage: { [SYSTEM_ID]: { speaker?: string } };
    /** `face` is what the portrait builder last saved, as JSON. */
    Actor: { [SYSTEM_ID]: { face?: string } };
    /** `ownFilm` marks the notes of a film that its GM is building. */
    JournalEntry: { [SYSTEM_ID]: { ownFilm?: boolean } };
    /** `sound` is the id of the bundled sound that it stands for. */
    PlaylistSound: { [SYSTEM_ID]: { sound?: string } };
    /** `pitch` names the line of a pitch that the table fills. */
    RollTable: { [SYSTEM_ID]: { pitch?: string } };
  }
}

export function sceneFlags(scene: Scene): SceneFlags {
  return scene.flags[SYSTEM_ID] ?? {};
}

export function tokenFlags(token: TokenDocument): TokenFlags {
  return token.flags[SYSTEM_ID] ?? {};
}

export function isWatching(user: User): boolean {
  return user.flags[SYSTEM_ID]?.watching ?? false;
}

// Every difference between Foundry 13 and 14. The typings describe 13, hence the casts.
import { own } from "../rules/shared/rules.ts";
import { t, warn } from "./i18n.ts";

declare const _del: unknown;

export type RollPrivacy = "public" | "gm" | "blind" | "self";

interface Level {
  id: string;
  background: { src: string | null };
  update(changes: object): Promise<unknown>;
}

const FIRST_SUPPORTED_14 = 366;

const PRIVACIES: Record<string, RollPrivacy> = {
  publicroll: "public",
  gmroll: "gm",
  blindroll: "blind",
  selfroll: "self",
  public: "public",
  ic: "public",
  gm: "gm",
  blind: "blind",
  self: "self",
};

export function is14(): boolean {
  return game.release.generation >= 14;
}

/** One compatibility range cannot exclude the early builds of 14. */
export function warnOfEarlyBuild(): void {
  if (game.release.generation === 14 && game.release.build < FIRST_SUPPORTED_14) {
    warn(t("EarlyBuild", { build: FIRST_SUPPORTED_14 }));
  }
}

export function rollModes(): string[] {
  return Object.keys(
    is14() ? (CONFIG.ChatMessage as unknown as { modes: object }).modes : CONFIG.Dice.rollModes,
  );
}

/** The mode chosen under the chat log. */
export function chosenRollMode(): string {
  return String(game.settings.get("core", (is14() ? "messageMode" : "rollMode") as "rollMode"));
}

export function privacyOf(mode: string): RollPrivacy | undefined {
  return own(PRIVACIES, mode);
}

/** A mode that a module added is taken as private, never as public. */
export function chosenRollPrivacy(): RollPrivacy {
  return privacyOf(chosenRollMode()) ?? "gm";
}

/** The entry that, in an update, deletes a key from its object. */
export function deleteKey(key: string): Record<string, unknown> {
  return is14() ? { [key]: _del } : { [`-=${key}`]: null };
}

function groundLevel(scene: Scene): Level | undefined {
  if (!is14()) return undefined;
  const { levels, _source } = scene as unknown as {
    levels: Collection<Level>;
    _source: { initialLevel?: string | null };
  };
  return levels.get(_source.initialLevel ?? "") ?? levels.contents[0];
}

/** What a new token needs in order to stand on the scene's first level. */
export function tokenLevel(scene: Scene): { level?: string } {
  const level = groundLevel(scene);
  return level ? { level: level.id } : {};
}

/** Foundry 14 keeps the picture on a Level, and may drop it from a scene written for 13. */
export async function repairPicture(scene: Scene, src: string): Promise<void> {
  const level = groundLevel(scene);
  if (level && !level.background.src) await level.update({ background: { src } });
}

/** A plain update would walk the tokens there, and stop them at the first wall. */
export async function teleportTokens(
  scene: Scene,
  moves: { _id: string; x: number; y: number }[],
): Promise<void> {
  const constrainOptions = { ignoreWalls: true, ignoreCost: true };
  const movement = Object.fromEntries(moves.map(({ _id }) => [_id, { constrainOptions, showRuler: false }]));
  const options = { animate: false, ...(is14() ? { constrainOptions } : { movement }) };
  await scene.updateEmbeddedDocuments("Token", moves, options);
}

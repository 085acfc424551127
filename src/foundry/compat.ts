// Every difference between Foundry 13 and 14. The typings describe 13, hence the casts.
import { own } from "../rules/shared/rules.ts";
import { sceneFlags } from "./flags.ts";
import { t, warn } from "./i18n.ts";

declare const _del: unknown;
declare const _replace: (value: object) => unknown;

type Application = foundry.applications.api.ApplicationV2;

interface Parent {
  renderChild?: (child: Application, options: object) => Promise<unknown>;
}

export type RollPrivacy = "public" | "gm" | "blind" | "self";

/** Foundry 13 keeps a scene's picture on the scene, and 14 on a Level. */
interface Backdrop {
  background?: { src?: string | null };
}

interface SceneSource extends Backdrop {
  levels?: (Backdrop & { _id: string; name: string })[];
  initialLevel?: string | null;
}

const FIRST_SUPPORTED_14 = 366;
const DEFAULT_LEVEL = "defaultLevel0000";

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
  const { modes } = CONFIG.ChatMessage as { modes?: object };
  return Object.keys((is14() && modes) || CONFIG.Dice.rollModes);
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

/**
 * The part of an update that gives users these levels, or for `null` takes their entry away. It writes the
 * whole map, because Foundry 14 refuses a deletion in it.
 */
export function ownershipUpdate(
  { ownership }: { ownership: object },
  levels: Record<string, number | null>,
): Record<string, unknown> {
  const whole = Object.fromEntries(
    Object.entries({ ...ownership, ...levels }).filter(([, level]) => level !== null),
  );
  return is14() ? { ownership: _replace(whole) } : { "==ownership": whole };
}

/** The part of an update that deletes these keys from an object. */
export function deletions(keys: string[]): Record<string, never> {
  const entries = keys.map((key): [string, unknown] => (is14() ? [key, _del] : [`-=${key}`, null]));
  return Object.fromEntries(entries) as Record<string, never>;
}

/** Foundry 14 can detach a window, and another follows it there only as its child. */
export async function renderBeside(parent: Application | undefined, child: Application): Promise<void> {
  const host = parent as Parent | undefined;
  await (host?.renderChild?.(child, { force: true }) ?? child.render({ force: true }));
}

function groundLevel(scene: Scene): NonNullable<SceneSource["levels"]>[number] | undefined {
  const { levels = [], initialLevel } = scene._source as SceneSource;
  return is14() ? (levels.find(({ _id }) => _id === initialLevel) ?? levels[0]) : undefined;
}

/** What a new token needs in order to stand on the scene's first level. */
export function tokenLevel(scene: Scene): { level?: string } {
  const level = groundLevel(scene);
  return level ? { level: level._id } : {};
}

/** What a new scene needs in order to show a picture. */
export function pictureData(name: string, src: string): SceneSource {
  const background = { src };
  return is14()
    ? { levels: [{ _id: DEFAULT_LEVEL, name, background }], initialLevel: DEFAULT_LEVEL }
    : { background };
}

export function pictureOf(scene: Scene): string | null {
  return (is14() ? groundLevel(scene) : (scene._source as SceneSource))?.background?.src ?? null;
}

/** Foundry 14 may drop the picture from a scene written for 13, so a flag keeps a copy of its path. */
export async function restorePicture(scene: Scene): Promise<void> {
  const [level, src] = [groundLevel(scene), sceneFlags(scene).background];
  if (!level || !src || pictureOf(scene)) return;
  const { levels } = scene as Scene & { levels: Collection<{ update(changes: Backdrop): Promise<unknown> }> };
  await levels.get(level._id)?.update({ background: { src } });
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

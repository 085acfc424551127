// Moves on the map. With no scene, or nothing pointed at, a Move plays as narration.
import { endingOf, hauntingOf, remember, reversed, stands } from "../scene/hauntings.ts";
import { findDoor, findLight, requireOnMap } from "../scene/targets.ts";
import type { DoorState, Edit, Haunting, Mood, Point, SceneState } from "../scene/types.ts";
import { findCharacter, requireGM } from "../shared/cast.ts";
import { isSame, own, refuse } from "../shared/rules.ts";
import { requireLiving } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { Turn } from "./events.ts";
import { appearAt, appearBehind, dragTo, reveal, vanish } from "./haunt-tokens.ts";
import { POINTS_AT, type MapEffect, type Move } from "./moves.ts";

type Aimed = Parsed<"horrorMove" | "freeMove">;

const DEEPEST_DARK = 0.95;
/** Sick green, bruise violet, blood red. */
const TINTS = {
  1: { hue: 0.3, intensity: 0.15 },
  2: { hue: 0.76, intensity: 0.3 },
  3: { hue: 0, intensity: 0.5 },
};

function deepen(hauntings: Haunting[], scene: SceneState, step: 1 | 2 | 3): Edit[] {
  const key = { kind: "mood", scene: scene.id, id: scene.id } as const;
  const earlier = hauntingOf(hauntings, key)?.edit as Edit<"mood"> | undefined;
  const tint = TINTS[step];
  if (earlier && earlier.after.dark.intensity >= tint.intensity) return [];
  const { darknessLevel: original } = earlier?.before ?? scene.mood;
  const deeper = Math.round(100 * (original + ((DEEPEST_DARK - original) * step) / 3)) / 100;
  const after: Mood = { darknessLevel: Math.max(deeper, scene.mood.darknessLevel), base: tint, dark: tint };
  return [{ ...key, before: scene.mood, after }];
}

function swing(
  { state, sender }: Turn,
  scene: SceneState,
  uuid: string,
  after: DoorState,
  forGood: boolean,
): Edit[] {
  const { id, door } = findDoor(scene, uuid, sender.isGM);
  const edit: Edit = { kind: "door", scene: scene.id, id, before: door ?? "closed", after };
  if (door !== "locked") return [edit];
  // Only the GM lifts what a Move has blocked; a lock of the map's own is no bar to The Horror.
  if (after === "open" && hauntingOf(state.night.hauntings, edit)?.edit.after === "locked")
    refuse("doorBlocked");
  if (after === "locked" && !forGood) refuse("lockedAlready");
  return after === "closed" ? [] : [edit];
}

function moveCharacters(turn: Turn, scene: SceneState, actors: string[], [point, ...more]: Point[]): Edit[] {
  if (!point) return [];
  if (more.length > 0) refuse("onePlace");
  if (actors.length === 0) refuse("needsTarget");
  const characters = [...new Set(actors)].map((id) => findCharacter(turn.state, id));
  characters.forEach(requireLiving);
  return dragTo(scene, characters, point);
}

function appear(turn: Turn, scene: SceneState, points: Point[], fewest: number, most: number): Edit[] {
  if (points.length === 0) return [];
  if (points.length < fewest) refuse("morePlaces", { fewest });
  if (points.length > most) refuse(most === 1 ? "onePlace" : "fewerPlaces", { most });
  if (!turn.scenes?.hasHorror) refuse("noHorror");
  return appearAt(scene, points, turn.id);
}

function editsFor(turn: Turn, scene: SceneState, effect: MapEffect, command: Aimed): Edit[] {
  const { doors, points, target } = command;
  const { hauntings } = turn.state.night;

  const swingAll = (to: DoorState, forGood = false): Edit[] =>
    [...new Set(doors)].flatMap((uuid) => swing(turn, scene, uuid, to, forGood));
  const lights = [...new Set(command.lights)].map((uuid) => findLight(scene, uuid));
  requireOnMap(scene, points);

  switch (effect.does) {
    case "douse":
      return lights.map(({ id, off }) => ({
        kind: "lampOff",
        scene: scene.id,
        id,
        before: off,
        after: true,
      }));
    case "flicker":
      return lights.map(({ id }) => {
        const key = { kind: "flicker", scene: scene.id, id } as const;
        return { ...key, before: hauntingOf(hauntings, key) !== undefined, after: true };
      });
    case "slam":
      return swingAll("closed");
    case "open":
      return swingAll("open");
    case "lock":
      return swingAll("locked", effect.duration === "permanent");
    case "deepen":
      return deepen(hauntings, scene, effect.step);
    case "vanish":
      return vanish(scene);
    case "reveal":
      return points.length > 0 ? appear(turn, scene, points, 1, 1) : reveal(scene);
    case "appear":
      return appear(turn, scene, points, effect.fewest, effect.most);
    case "behind":
      return target && turn.scenes?.hasHorror
        ? appearBehind(scene, findCharacter(turn.state, target), turn.id)
        : [];
    case "drag":
    case "separate":
      return moveCharacters(turn, scene, [...(target ? [target] : []), ...command.group], points);
    case "hush":
      return [];
  }
}

function endingFor(edit: Edit, effect: MapEffect): Haunting["ending"] {
  if (effect.does === "lock") return effect.duration === "temporary" ? { value: "closed" } : null;
  const passes =
    ["lampOff", "flicker", "playing"].includes(edit.kind) || (edit.kind === "apparition" && edit.after);
  return passes ? { value: edit.before } : null;
}

function plan(turn: Turn, effect: MapEffect, command: Aimed, pointed: boolean): Edit[] {
  const { scenes } = turn;
  if (effect.does === "hush") {
    return (scenes?.music() ?? []).map((id) => ({
      kind: "playing",
      scene: "",
      id,
      before: true,
      after: false,
    }));
  }
  const scene = scenes?.get(command.scene ?? scenes.active ?? "");
  if (!scene && pointed) refuse("noScene");
  if (scene && !turn.sender.isGM && !scenes?.isOpenTo(scene.id, turn.sender.id)) refuse("noScene");
  return scene ? editsFor(turn, scene, effect, command) : [];
}

/** The edits that a Move makes, which the Night then remembers. */
export function haunt(turn: Turn, { map: effect }: Move, command: Aimed): Edit[] {
  const given = (["doors", "lights", "points"] as const).filter((kind) => command[kind].length > 0);
  const wrong = given.find((kind) => kind !== (effect && POINTS_AT[effect.does]));
  if (wrong) refuse(`takesNo.${wrong}`);
  if (command.group.length > 0 && effect?.does !== "separate") refuse("takesNo.group");
  if (!effect) return [];

  const { night } = turn.state;

  const edits = plan(turn, effect, command, given.length > 0).filter(
    (edit) => effect.does === "lock" || !isSame(edit.before, edit.after),
  );
  for (const edit of edits) {
    const haunting = { edit, step: turn.id, move: command.move, ending: endingFor(edit, effect) };
    night.hauntings = remember(night.hauntings, haunting);
  }
  return edits;
}

export function endEffect(turn: Turn, { step }: Parsed<"endEffect">): void {
  requireGM(turn.sender);
  const { night } = turn.state;
  const ended = night.hauntings.filter((haunting) => haunting.step === step && haunting.ending);
  const [first] = ended;
  if (!first) refuse("stale");
  for (const haunting of ended) {
    night.hauntings = remember(night.hauntings, { ...haunting, edit: endingOf(haunting), ending: null });
  }
  // A door that someone has since unlocked by hand is left as they left it.
  const untouched = ended.filter(({ edit }) => {
    const scene = edit.kind === "door" ? turn.scenes?.get(edit.scene) : undefined;
    return !scene || stands(scene, edit);
  });
  turn.events.push({ type: "stage", ended: first.move, edits: untouched.map(endingOf) });
}

/** A body stays where it fell. */
function movesBody({ state, scenes }: Turn, { kind, scene, id }: Edit): boolean {
  const token = kind === "position" ? scenes?.get(scene)?.tokens.find((each) => each.id === id) : undefined;
  return own(state.characters, token?.actor ?? "")?.side === "horror";
}

/** Puts back all that Moves have changed on one scene, or on every scene, and brings back the music. */
export function liftHauntings(turn: Turn, scene?: string | null): boolean {
  const { night } = turn.state;
  const lifted = night.hauntings.filter(({ edit }) => !scene || [scene, ""].includes(edit.scene));
  const inherited = turn.scenes?.get(scene ?? "")?.inherited ?? [];
  if (lifted.length + inherited.length === 0) return false;
  night.hauntings = night.hauntings.filter((haunting) => !lifted.includes(haunting));
  const edits = [...lifted.map(({ edit }) => edit), ...inherited].filter((edit) => !movesBody(turn, edit));
  turn.events.push({ type: "stage", ended: null, edits: edits.map(reversed) });
  return true;
}

export function restoreScene(turn: Turn, { scene }: Parsed<"restoreScene">): void {
  requireGM(turn.sender);
  if (!liftHauntings(turn, scene)) refuse("nothingToRestore");
}

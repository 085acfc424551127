// Moves on the map. With no scene, or nothing pointed at, a Move plays as narration.
import { findCharacter, requireGM } from "../shared/cast.ts";
import { isSame, refuse } from "../shared/rules.ts";
import { endingOf, hauntingOf, remember, reversed } from "../scene/hauntings.ts";
import { findDoor, findLight, requireOnMap } from "../scene/targets.ts";
import type { DoorState, Edit, Haunting, Mood, Point, SceneState } from "../scene/types.ts";
import { requireLiving } from "./characters.ts";
import type { CommandOf } from "./commands.ts";
import type { Turn } from "./events.ts";
import { appearAt, appearBehind, dragTo, reveal, vanish } from "./haunt-tokens.ts";
import { propOf, stagingOf, type StageAction } from "./stagings.ts";

type Aimed = CommandOf<"horrorMove" | "freeMove">;

const DEEPEST_DARK = 0.95;
/** Sick green, bruise violet, blood red. */
const TINTS = {
  1: { hue: 0.3, intensity: 0.15 },
  2: { hue: 0.76, intensity: 0.3 },
  3: { hue: 0, intensity: 0.5 },
};

function deepen(hauntings: Haunting[], stage: SceneState, step: 1 | 2 | 3): Edit[] {
  const key = { kind: "mood", scene: stage.id, id: stage.id } as const;
  const earlier = hauntingOf(hauntings, key)?.edit as Edit<"mood"> | undefined;
  const tint = TINTS[step];
  if (earlier && earlier.after.dark.intensity >= tint.intensity) return [];
  const { darknessLevel: original } = earlier?.before ?? stage.mood;
  const deeper = Math.round(100 * (original + ((DEEPEST_DARK - original) * step) / 3)) / 100;
  const after: Mood = { darknessLevel: Math.max(deeper, stage.mood.darknessLevel), base: tint, dark: tint };
  return [{ ...key, before: stage.mood, after }];
}

function swing(
  { state, sender }: Turn,
  stage: SceneState,
  uuid: string,
  after: DoorState,
  forGood: boolean,
): Edit[] {
  const { id, door } = findDoor(stage, uuid, sender.isGM);
  const edit: Edit = { kind: "door", scene: stage.id, id, before: door ?? "closed", after };
  if (door !== "locked") return [edit];
  // Only the GM lifts what a Move has blocked; a lock of the map's own is no bar to The Horror.
  if (after === "open" && hauntingOf(state.night.hauntings, edit)?.edit.after === "locked")
    refuse("doorBlocked");
  if (after === "locked" && !forGood) refuse("lockedAlready");
  return after === "closed" ? [] : [edit];
}

function moveCharacters(turn: Turn, stage: SceneState, actors: string[], [point, ...more]: Point[]): Edit[] {
  if (!point) return [];
  if (more.length > 0) refuse("onePlace");
  if (actors.length === 0) refuse("needsTarget");
  const characters = [...new Set(actors)].map((id) => findCharacter(turn.state, id));
  characters.forEach(requireLiving);
  return dragTo(stage, characters, point);
}

function appear(turn: Turn, stage: SceneState, points: Point[], fewest: number, most: number): Edit[] {
  if (points.length === 0) return [];
  if (points.length < fewest) refuse("morePlaces", { fewest });
  if (points.length > most) refuse(most === 1 ? "onePlace" : "fewerPlaces", { most });
  if (!turn.scenes?.hasHorror) refuse("noHorror");
  return appearAt(stage, points, turn.id);
}

function editsFor(turn: Turn, stage: SceneState, action: StageAction, command: Aimed): Edit[] {
  const { doors, lights, points, target } = command;
  const { hauntings } = turn.state.night;
  const scene = stage.id;
  const swingAll = (to: DoorState, forGood = false): Edit[] =>
    [...new Set(doors)].flatMap((uuid) => swing(turn, stage, uuid, to, forGood));
  const lamps = [...new Set(lights)].map((uuid) => findLight(stage, uuid));
  requireOnMap(stage, points);

  switch (action.does) {
    case "douse":
      return lamps.map(({ id, off }) => ({ kind: "lampOff", scene, id, before: off, after: true }));
    case "flicker":
      return lamps.map(({ id }) => {
        const before = hauntingOf(hauntings, { kind: "flicker", scene, id }) !== undefined;
        return { kind: "flicker", scene, id, before, after: true };
      });
    case "slam":
      return swingAll("closed");
    case "open":
      return swingAll("open");
    case "lock":
      return swingAll("locked", action.duration === "permanent");
    case "deepen":
      return deepen(hauntings, stage, action.step);
    case "vanish":
      return vanish(stage);
    case "reveal":
      return points.length > 0 ? appear(turn, stage, points, 1, 1) : reveal(stage);
    case "appear":
      return appear(turn, stage, points, action.fewest, action.most);
    case "behind":
      return target && turn.scenes?.hasHorror
        ? appearBehind(stage, findCharacter(turn.state, target), turn.id)
        : [];
    case "drag":
    case "separate":
      return moveCharacters(turn, stage, [...(target ? [target] : []), ...command.group], points);
    case "hush":
      return [];
  }
}

function endingFor(edit: Edit, action: StageAction): Haunting["ending"] {
  if (action.does === "lock") return action.duration === "temporary" ? { value: "closed" } : null;
  const passes =
    ["lampOff", "flicker", "playing"].includes(edit.kind) || (edit.kind === "apparition" && edit.after);
  return passes ? { value: edit.before } : null;
}

function plan(turn: Turn, action: StageAction, command: Aimed, pointed: boolean): Edit[] {
  const { scenes } = turn;
  if (action.does === "hush") {
    return (scenes?.music() ?? []).map((id) => ({
      kind: "playing",
      scene: "",
      id,
      before: true,
      after: false,
    }));
  }
  const stage = scenes?.get(command.scene ?? scenes.active ?? "");
  if (!stage && pointed) refuse("noScene");
  return stage ? editsFor(turn, stage, action, command) : [];
}

/** The edits that a Move makes, which the Night then remembers. */
export function haunt(turn: Turn, command: Aimed): Edit[] {
  const { action } = stagingOf(command.move);
  const given = (["doors", "lights", "points"] as const).filter((prop) => command[prop].length > 0);
  const wrong = given.find((prop) => prop !== propOf(action));
  if (wrong) refuse(`takesNo.${wrong}`);
  if (command.group.length > 0 && action?.does !== "separate") refuse("takesNo.group");
  if (!action) return [];

  const { night } = turn.state;

  const edits = plan(turn, action, command, given.length > 0).filter(
    (edit) => action.does === "lock" || !isSame(edit.before, edit.after),
  );
  for (const edit of edits) {
    const haunting = { edit, step: turn.id, move: command.move, ending: endingFor(edit, action) };
    night.hauntings = remember(night.hauntings, haunting);
  }
  return edits;
}

export function endEffect(turn: Turn, { step }: CommandOf<"endEffect">): void {
  requireGM(turn.sender);
  const { night } = turn.state;
  const ended = night.hauntings.filter((haunting) => haunting.step === step && haunting.ending);
  const [first] = ended;
  if (!first) refuse("stale");
  for (const haunting of ended) {
    night.hauntings = remember(night.hauntings, { ...haunting, edit: endingOf(haunting), ending: null });
  }
  turn.events.push({ type: "stage", ended: first.move, edits: ended.map(endingOf) });
}

/** Puts back all that Moves have changed on one scene, or on every scene, and brings back the music. */
export function liftHauntings(turn: Turn, scene?: string | null): boolean {
  const { night } = turn.state;
  const lifted = night.hauntings.filter(({ edit }) => !scene || [scene, ""].includes(edit.scene));
  if (lifted.length === 0) return false;
  night.hauntings = night.hauntings.filter((haunting) => !lifted.includes(haunting));
  turn.events.push({ type: "stage", ended: null, edits: lifted.map(({ edit }) => reversed(edit)) });
  return true;
}

export function restoreScene(turn: Turn, { scene }: CommandOf<"restoreScene">): void {
  requireGM(turn.sender);
  if (!liftHauntings(turn, scene)) refuse("nothingToRestore");
}

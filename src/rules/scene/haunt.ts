// Moves on the map. With no scene, or nothing pointed at, a Move plays as narration.
import { findCharacter } from "../shared/cast.ts";
import { isSame, objection, refuse } from "../shared/rules.ts";
import type { Aim } from "./commands.ts";
import { POINTS_AT, type MapEffect } from "./effects.ts";
import { blackOut, deepen, outlastingBlackout } from "./haunt-mood.ts";
import { appearAt, appearBehind, dragTo, unhide, vanish } from "./haunt-tokens.ts";
import { hauntingOf, remember } from "./hauntings.ts";
import type { Scenes, SceneTurn } from "./scenes.ts";
import { findDoor, findLight, findRoom, requireOnMap } from "./targets.ts";
import type { Edit, Haunting, LightState, Point, SceneState, WallState } from "./types.ts";
import { doorsOf, lightsIn } from "./whereabouts.ts";

/** An aim, once its rooms stand for what is in them. */
interface Aimed extends Pick<Aim, "target" | "group" | "points"> {
  doors: WallState[];
  lights: LightState[];
  blacksOut: boolean;
}

/** The edit that an effect makes to one door, or why it cannot. */
export function swing(
  hauntings: readonly Haunting[],
  scene: SceneState,
  { id, door }: WallState,
  effect: MapEffect,
): Edit[] {
  const after = effect.does === "lock" ? "locked" : effect.does === "open" ? "open" : "closed";
  const edit: Edit = { kind: "door", scene: scene.id, id, before: door ?? "closed", after };
  if (door !== "locked") return [edit];
  // Only the GM lifts what a Move has blocked; a lock of the map's own is no bar to The Horror.
  if (after === "open" && hauntingOf(hauntings, edit)?.edit.after === "locked") refuse("doorBlocked");
  if (effect.does === "lock" && effect.duration === "temporary") refuse("lockedAlready");
  return after === "closed" ? [] : [edit];
}

function resolve(
  { state, sender }: SceneTurn,
  scenes: Scenes,
  scene: SceneState,
  effect: MapEffect,
  aim: Aim,
): Aimed {
  requireOnMap(scene, aim.points);
  const doors = aim.doors.map((uuid) => findDoor(scene, uuid, sender.isGM));
  const lights = aim.lights.map((uuid) => findLight(scene, uuid));
  const named = { ...aim, doors: [...new Set(doors)], lights: [...new Set(lights)], blacksOut: false };
  if (aim.rooms.length === 0 && !aim.everywhere) return named;

  const rooms = scenes.roomsOf(scene);
  const picked = aim.rooms.map((id) => findRoom(rooms, id));
  const chosen = aim.everywhere ? rooms.all : picked;
  // One door that will not move does not keep the rest of its room from doing so.
  const movable = doorsOf(scene, rooms, chosen).filter(
    (door) => !objection(() => swing(state.night.hauntings, scene, door, effect)),
  );
  if (effect.does === "lock" && doors.length + movable.length === 0) refuse("noDoors");
  return {
    ...aim,
    doors: [...new Set([...doors, ...movable])],
    lights: [...new Set([...lights, ...(aim.everywhere ? scene.lights : lightsIn(scene, rooms, chosen))])],
    points: [...aim.points, ...picked.map(({ spot }) => spot)],
    blacksOut: scene.lights.length === 0 || (aim.everywhere && scene.daylight),
  };
}

function moveCharacters({ state }: SceneTurn, scene: SceneState, { target, group, points }: Aimed): Edit[] {
  const [point, ...more] = points;
  const actors = [...new Set([...(target ? [target] : []), ...group])];
  if (!point) return [];
  if (more.length > 0) refuse("onePlace");
  if (actors.length === 0) refuse("needsTarget");
  return dragTo(
    scene,
    actors.map((id) => findCharacter(state, id)),
    point,
  );
}

function appear(turn: SceneTurn, scene: SceneState, points: Point[], fewest: number, most: number): Edit[] {
  if (points.length === 0) return [];
  if (points.length < fewest) refuse("morePlaces", { fewest });
  if (points.length > most) refuse(most === 1 ? "onePlace" : "fewerPlaces", { most });
  if (!turn.state.scenes?.hasHorror) refuse("noHorror");
  return appearAt(scene, points, turn.id);
}

function editsFor(turn: SceneTurn, scene: SceneState, effect: MapEffect, aimed: Aimed): Edit[] {
  const { doors, lights, points, target } = aimed;
  const { hauntings } = turn.state.night;

  switch (effect.does) {
    case "douse":
      return [
        ...lights.map(({ id, off }): Edit => ({
          kind: "lampOff",
          scene: scene.id,
          id,
          before: off,
          after: true,
        })),
        ...(aimed.blacksOut ? blackOut(scene) : []),
      ];
    case "flicker":
      return lights.map(({ id }) => {
        const key = { kind: "flicker", scene: scene.id, id } as const;
        return { ...key, before: hauntingOf(hauntings, key) !== undefined, after: true };
      });
    case "slam":
    case "open":
    case "lock":
      return doors.flatMap((door) => swing(hauntings, scene, door, effect));
    case "deepen":
      return deepen(hauntings, scene, effect.step);
    case "vanish":
      return vanish(scene);
    case "reveal":
      return points.length > 0 ? appear(turn, scene, points, 1, 1) : unhide(scene);
    case "appear":
      return appear(turn, scene, points, effect.fewest, effect.most);
    case "behind":
      return target && turn.state.scenes?.hasHorror
        ? appearBehind(scene, findCharacter(turn.state, target), turn.id)
        : [];
    case "drag":
    case "separate":
      return moveCharacters(turn, scene, aimed);
    case "hush":
      return [];
  }
}

function endingFor(edit: Edit, effect: MapEffect): Haunting["ending"] {
  if (effect.does === "lock") return effect.duration === "temporary" ? { value: "closed" } : null;
  const passes =
    ["douse", "flicker", "hush"].includes(effect.does) || (edit.kind === "apparition" && edit.after);
  return passes ? { value: edit.before } : null;
}

function plan(turn: SceneTurn, effect: MapEffect, aim: Aim, pointed: boolean): Edit[] {
  const { scenes } = turn.state;
  if (effect.does === "hush") {
    return (scenes?.music() ?? []).map((id) => ({
      kind: "playing",
      scene: "",
      id,
      before: true,
      after: false,
    }));
  }
  const scene = scenes?.get(aim.scene ?? scenes.active ?? "");
  if (!scenes || !scene) return pointed ? refuse("noScene") : [];
  if (!turn.sender.isGM && !scenes.isOpenTo(scene.id, turn.sender.id)) refuse("noScene");
  return editsFor(turn, scene, effect, resolve(turn, scenes, scene, effect, aim));
}

/** The edits that a Move makes, which the Night then remembers. */
export function haunt(turn: SceneTurn, effect: MapEffect | undefined, aim: Aim & { move: string }): Edit[] {
  const takes = effect && POINTS_AT[effect.does];
  const given = (["doors", "lights", "points"] as const).filter((kind) => aim[kind].length > 0);
  const wrong = given.find((kind) => kind !== takes);
  if (wrong) refuse(`takesNo.${wrong}`);
  if (aim.group.length > 0 && effect?.does !== "separate") refuse("takesNo.group");
  if (aim.everywhere && takes !== "doors" && takes !== "lights") refuse("takesNo.everywhere");
  if (!effect) return [];

  const { night } = turn.state;
  const pointed = given.length + aim.rooms.length > 0 || aim.everywhere;
  const edits = plan(turn, effect, aim, pointed).filter(
    (edit) => effect.does === "lock" || !isSame(edit.before, edit.after),
  );
  for (const edit of edits) {
    const shared =
      effect.does === "deepen" ? outlastingBlackout(night.hauntings, edit, effect.step) : undefined;
    const haunting = shared ?? { edit, step: turn.id, move: aim.move, ending: endingFor(edit, effect) };
    night.hauntings = remember(night.hauntings, haunting);
  }
  return edits;
}

// The edits that move The Horror and the Characters about a scene.
import type { Role } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import { cornerAt, spotBehind, spotNear } from "./geometry.ts";
import type { Box, Edit, Point, SceneState, TokenState } from "./types.ts";
import { tokenOf } from "./whereabouts.ts";

function show(scene: SceneState, { id, hidden }: TokenState, shown: boolean): Edit {
  return { kind: "hidden", scene: scene.id, id, before: hidden, after: !shown };
}

function move(scene: SceneState, token: TokenState, spot: Point): Edit {
  const { id, x, y } = token;
  return { kind: "position", scene: scene.id, id, before: { x, y }, after: cornerAt(spot, token) };
}

function dispel(scene: SceneState): Edit[] {
  return scene.tokens
    .filter(({ apparition }) => apparition)
    .map(({ id, x, y }) => ({ kind: "apparition", scene: scene.id, id, before: { x, y }, after: null }));
}

/** A horde has several tokens. One that is out of sight is the first to be sent. */
function horrorsOn(scene: SceneState): TokenState[] {
  return scene.tokens
    .filter(({ isHorror, apparition }) => isHorror && !apparition)
    .sort((a, b) => Number(b.hidden) - Number(a.hidden));
}

function freeSpots(scene: SceneState, points: readonly Point[], leaving: readonly TokenState[]): Point[] {
  const { gridSize: width } = scene;
  const taken: Box[] = scene.tokens.filter((token) => !leaving.includes(token));
  return points.map((point) => {
    const spot = spotNear(scene, point, taken) ?? refuse("noRoom");
    taken.push({ ...cornerAt(spot, { width, height: width }), width, height: width });
    return spot;
  });
}

function leavers(scene: SceneState): TokenState[] {
  return [...horrorsOn(scene).slice(0, 1), ...scene.tokens.filter(({ apparition }) => apparition)];
}

/** The Horror's token goes to the first spot, and a copy to each other. `step` gives the copies their ids. */
function standAt(scene: SceneState, spots: Point[], step: string): Edit[] {
  const [horror] = horrorsOn(scene);
  const size = horror ?? { width: scene.gridSize, height: scene.gridSize };
  const arrivals = spots.flatMap((spot, index): Edit[] => {
    if (horror && index === 0) return [move(scene, horror, spot), show(scene, horror, true)];
    const id = step.slice(0, -1) + String(index);
    return [{ kind: "apparition", scene: scene.id, id, before: null, after: cornerAt(spot, size) }];
  });
  return [...dispel(scene), ...arrivals];
}

export function appearAt(scene: SceneState, points: readonly Point[], step: string): Edit[] {
  return standAt(scene, freeSpots(scene, points, leavers(scene)), step);
}

export function appearBehind(scene: SceneState, character: Role, step: string): Edit[] {
  // A map with nobody on it is only a backdrop.
  if (scene.tokens.every(({ actor, isHorror }) => !actor || isHorror)) return [];
  const token = tokenOf(scene, character) ?? refuse("notOnScene", { name: character.name });
  const others = scene.tokens.filter((each) => !leavers(scene).includes(each));
  const spot = spotBehind(scene, token, others) ?? refuse("noRoomBehind", { name: character.name });
  return standAt(scene, [spot], step);
}

export function unhide(scene: SceneState): Edit[] {
  return horrorsOn(scene).map((horror) => show(scene, horror, true));
}

export function vanish(scene: SceneState): Edit[] {
  return [...dispel(scene), ...horrorsOn(scene).map((horror) => show(scene, horror, false))];
}

export function dragTo(scene: SceneState, characters: readonly Role[], point: Point): Edit[] {
  const tokens = characters.map((each) => tokenOf(scene, each) ?? refuse("notOnScene", { name: each.name }));
  const spots = freeSpots(
    scene,
    tokens.map(() => point),
    tokens,
  );
  return tokens.map((token, index) => move(scene, token, spots[index] ?? point));
}

// The edits that move The Horror and the Characters about a scene.
import { refuse } from "../game.ts";
import { cornerAt, spotBehind, spotNear } from "../stage/geometry.ts";
import type { Box, Edit, Figure, Point, Stage } from "../stage/types.ts";
import type { Character } from "./table.ts";

function show(stage: Stage, { id, hidden }: Figure, shown: boolean): Edit {
  return { kind: "hidden", scene: stage.id, id, before: hidden, after: !shown };
}

function move(stage: Stage, figure: Figure, spot: Point): Edit {
  const { id, x, y } = figure;
  return { kind: "position", scene: stage.id, id, before: { x, y }, after: cornerAt(spot, figure) };
}

function dispel(stage: Stage): Edit[] {
  return stage.figures
    .filter(({ apparition }) => apparition)
    .map(({ id, x, y }) => ({ kind: "apparition", scene: stage.id, id, before: { x, y }, after: null }));
}

/** A horde has several tokens. One that is out of sight is the first to be sent. */
function horrorsOn(stage: Stage): Figure[] {
  return stage.figures
    .filter(({ isHorror, apparition }) => isHorror && !apparition)
    .sort((a, b) => Number(b.hidden) - Number(a.hidden));
}

export function figureOf(stage: Stage, { id }: Pick<Character, "id">): Figure | undefined {
  return stage.figures.find(({ actor }) => actor === id);
}

function freeSpots(stage: Stage, points: readonly Point[], leaving: readonly Figure[]): Point[] {
  const { gridSize: width } = stage;
  const taken: Box[] = stage.figures.filter((figure) => !leaving.includes(figure));
  return points.map((point) => {
    const spot = spotNear(stage, point, taken) ?? refuse("noRoom");
    taken.push({ ...cornerAt(spot, { width, height: width }), width, height: width });
    return spot;
  });
}

function leavers(stage: Stage): Figure[] {
  return [...horrorsOn(stage).slice(0, 1), ...stage.figures.filter(({ apparition }) => apparition)];
}

/** The Horror's token goes to the first spot, and a copy to each other. `step` gives the copies their ids. */
function standAt(stage: Stage, spots: Point[], step: string): Edit[] {
  const [horror] = horrorsOn(stage);
  const size = horror ?? { width: stage.gridSize, height: stage.gridSize };
  const arrivals = spots.flatMap((spot, index): Edit[] => {
    if (horror && index === 0) return [move(stage, horror, spot), show(stage, horror, true)];
    const id = step.slice(0, -1) + String(index);
    return [{ kind: "apparition", scene: stage.id, id, before: null, after: cornerAt(spot, size) }];
  });
  return [...dispel(stage), ...arrivals];
}

export function appearAt(stage: Stage, points: readonly Point[], step: string): Edit[] {
  return standAt(stage, freeSpots(stage, points, leavers(stage)), step);
}

export function appearBehind(stage: Stage, character: Character, step: string): Edit[] {
  const figure = figureOf(stage, character);
  if (!figure) return [];
  const others = stage.figures.filter((each) => !leavers(stage).includes(each));
  const spot = spotBehind(stage, figure, others) ?? refuse("noRoomBehind", { name: character.name });
  return standAt(stage, [spot], step);
}

export function reveal(stage: Stage): Edit[] {
  return horrorsOn(stage).map((horror) => show(stage, horror, true));
}

export function vanish(stage: Stage): Edit[] {
  return [...dispel(stage), ...horrorsOn(stage).map((horror) => show(stage, horror, false))];
}

export function dragTo(stage: Stage, characters: readonly Character[], point: Point): Edit[] {
  const figures = characters.map(
    (each) => figureOf(stage, each) ?? refuse("notOnScene", { name: each.name }),
  );
  const spots = freeSpots(
    stage,
    figures.map(() => point),
    figures,
  );
  return figures.map((figure, index) => move(stage, figure, spots[index] ?? point));
}

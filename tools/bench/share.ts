import { gatherer } from "../../src/content/scenario/gather.ts";
import { withoutPlay, type PlayContext } from "../../src/content/scenario/strip.ts";
import { sceneWith } from "./big-scenario.ts";

const WALLS = 500;
const RUNS = 9;

const CONTEXT: PlayContext = {
  modelOf: () => undefined,
  actorType: () => undefined,
  isPlayer: () => false,
  stamp: {},
};

/** Gathers after each tick, as the window does. */
function timeTicks(count: number): number {
  const scenes = Array.from({ length: count }, (_, number) => sceneWith(WALLS, number));
  const world = new Map(scenes.map((scene) => [scene._id, scene]));
  const gather = gatherer((id) => {
    const source = structuredClone(world.get(id));
    return source && { kind: "scenes", source: withoutPlay({ kind: "scenes", source }, CONTEXT) };
  });
  const picked: string[] = [];
  const start = process.cpuUsage();
  for (const { _id } of scenes) {
    picked.push(_id);
    gather(picked);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function median(count: number): number {
  return Array.from({ length: RUNS }, () => timeTicks(count)).sort((a, b) => a - b)[(RUNS - 1) / 2] ?? 0;
}

export function benchShare(): void {
  // The larger goes first, so that the smaller is not slowed by cold code.
  const [many, few] = [median(30), median(3)];
  console.log(`Ticking scenes of ${WALLS} walls one by one: processor time, median of ${RUNS} runs.`);
  console.log(
    `3: ${few.toFixed(0)} ms. 30: ${many.toFixed(0)} ms. ${(many / few).toFixed(1)}× (linear is 10×).`,
  );
}

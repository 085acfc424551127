import { odds } from "../../src/rules/frights/contest.ts";

const DICE = 20;
const TARGET_MS = 50;

/** The first call, before the engine has warmed to it, since that is the one that a player waits for. */
export function benchOdds(): void {
  const start = performance.now();
  const { win } = odds(DICE, DICE, DICE);
  const milliseconds = performance.now() - start;
  console.log(
    `${DICE} dice against ${DICE} win ${(win * 100).toFixed(1)}%: ${milliseconds.toFixed(1)} ms (target ${TARGET_MS}).`,
  );
}

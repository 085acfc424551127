import { expect, it, vi } from "vitest";
import { config } from "../core/config.ts";
import { session } from "../core/session.ts";
import { modeOption, withMode } from "./modes.ts";
import { Roll } from "./roll.ts";

it("maps randomness to faces as Foundry does, and survives JSON", async () => {
  config.Dice.rolls.push(Roll);
  vi.spyOn(config.Dice, "randomUniform").mockReturnValueOnce(0).mockReturnValueOnce(0.95);
  const roll = Roll.fromJSON(JSON.stringify(await new Roll("2d10 + -2").evaluate()));
  expect([roll.dice[0]?.values, roll.total]).toEqual([[10, 1], 9]);
  await expect(roll.evaluate()).rejects.toThrow(/already/);
});

it("refuses formulas that it cannot roll", () => {
  for (const formula of ["", "2d6kh", "1d6 +", "1d0"]) expect(() => new Roll(formula)).toThrow();
});

it.each([
  [13, "blindroll", "blind", { messageMode: "blind" }],
  [14, "blind", "blindroll", { rollMode: "blindroll" }],
] as const)("knows only the modes of v%i", (generation, own, other, otherOption) => {
  session.generation = generation;
  expect(withMode({ whisper: ["gm"] }, own)).toEqual({ whisper: ["gm"], blind: true });
  expect(() => withMode({}, other)).toThrow();
  expect(() => modeOption(otherOption)).toThrow();
});

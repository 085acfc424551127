import { expect, it } from "vitest";
import { strict } from "./strict.ts";

const game = strict<Record<string, unknown>>("game", { ready: false }, ["dice3d"]);

it("throws for a member that is not implemented", () => {
  expect(() => game.combat).toThrow(/game\.combat/);
});

it("leaves undefined what Foundry does, and can be awaited and added to", async () => {
  expect(game.dice3d).toBeUndefined();
  game.own = 1;
  expect((await Promise.resolve(game)).own).toBe(1);
});

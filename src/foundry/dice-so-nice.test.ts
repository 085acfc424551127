import { afterEach, expect, test, vi } from "vitest";
import { showOnLanding, watchDice } from "./dice-so-nice.ts";

afterEach(() => vi.unstubAllGlobals());

test("a copy of a card outside Foundry's logs is shown when its dice land, and not before", async () => {
  let land;
  const landing = new Promise((resolve) => (land = resolve));
  vi.stubGlobal("game", { dice3d: { waitFor3DAnimationByMessageID: () => landing } });
  const [card, roll] = [new Set(["dsn-hide"]), new Set(["dsn-hide"])];
  const elementOf = (classes) => ({ classList: { remove: (name) => classes.delete(name) } });

  watchDice({ id: "roll", isRoll: true, isContentVisible: true, rolls: [{ dice: [{}] }] });
  const shown = showOnLanding("roll", { ...elementOf(card), querySelectorAll: () => [elementOf(roll)] });
  await new Promise((resolve) => setTimeout(resolve, 5));
  expect([...card, ...roll]).toHaveLength(2);
  land();
  await shown;
  expect([...card, ...roll]).toEqual([]);
});

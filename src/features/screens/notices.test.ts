import { afterEach, expect, test, vi } from "vitest";
import { isAboutScreen } from "./notices.ts";

afterEach(() => vi.unstubAllGlobals());

const speak = (lines) =>
  vi.stubGlobal("game", { i18n: { has: (key) => key in lines, localize: (key) => lines[key] ?? key } });

test("a notice about the screen is known in the reader's language, whatever fills its placeholders", () => {
  speak({
    "ERROR.RESOLUTION.Scale": "<p>Das Fenster ist kleiner als {reqWidth} mal <b>{reqHeight}</b>.</p>",
    "INFO.SceneViewCanvasDisabled": "{name}は表示されません。",
  });
  expect(isAboutScreen("Das Fenster ist kleiner als 1024 mal 768.")).toBe(true);
  expect(isAboutScreen("リンクは表示されません。")).toBe(true);
  expect(isAboutScreen("Die Verbindung ist weg.")).toBe(false);
});

test("a line that Foundry lacks, or that has no words, hides no other notice", () => {
  speak({ "ERROR.RESOLUTION.Window": "{reqWidth} {reqHeight}" });
  expect(isAboutScreen("No GM is connected.")).toBe(false);
  expect(isAboutScreen("ERROR.RESOLUTION.Screen")).toBe(false);
});

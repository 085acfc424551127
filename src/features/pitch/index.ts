// "Pitch a movie": a three-act outline drawn from our B-movie tables.
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../night/game.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { PITCH_LINE, pitchMovie, rerollLine } from "./pitch.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    pitch: { type: "pitch" } | { type: "rerollPitch"; page: string; line: string };
  }
}

function enrichLine(
  [, line = "", words = ""]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement {
  const shown = element("span", { textContent: `${words} ` });
  const page = options?.relativeTo;
  if (!(page instanceof JournalEntryPage) || !game.user.isGM) return shown;
  const again = inlineButton({ type: "rerollPitch", page: page.uuid, line }, "dice", t("Pitch.again"));
  again.ariaLabel = t("Pitch.againFor", { words });
  shown.append(again);
  return shown;
}

export const pitch: Feature = {
  actions: { pitch: pitchMovie, rerollPitch: ({ page, line }) => rerollLine(page, line) },
  init() {
    registerEnricher("pitch", PITCH_LINE, enrichLine);
  },
};

// A line of a pitch is `[[/pitch place]]{its text}`: plain enough to survive the editor, and to be edited in it.
import type { Intent } from "../../ui/buttons.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { t } from "../../foundry/i18n.ts";

export const PITCH_LINE = /\[\[\/pitch +(\w+) *]]{([^}]*)}/g;

function enrichLine(
  [, line = "", words = ""]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement {
  const element = Object.assign(document.createElement("span"), { textContent: `${words} ` });
  const page = options?.relativeTo;
  if (!(page instanceof JournalEntryPage) || !game.user.isGM) return element;
  const again = inlineButton(
    { type: "rerollPitch", page: page.uuid, line } as Intent,
    "dice",
    t("Pitch.again"),
  );
  again.ariaLabel = t("Pitch.againFor", { words });
  element.append(again);
  return element;
}

export function registerPitchLines(): void {
  registerEnricher("pitch", PITCH_LINE, enrichLine);
}

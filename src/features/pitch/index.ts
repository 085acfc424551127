// "Pitch a movie": a three-act outline drawn from our B-movie tables.
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../night/game.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    pitch: { type: "pitch" } | { type: "rerollPitch"; page: string; line: string };
  }
}

/** An enricher sees one run of text at a time, so a line with emphasis in it ends in a later one. */
const LINE_START = /\[\[\/pitch +(\w+) *]]{([^}]*)(})?/g;

/** Takes the closing brace out of the text that follows, and puts the button in its place. */
function closeLine(enriched: HTMLElement): void {
  const open = enriched.querySelector<HTMLElement>("[data-open]");
  for (let node = open && enriched.nextSibling; open && node; node = node.nextSibling) {
    const brace = node.nodeType === Node.TEXT_NODE ? (node.textContent ?? "").indexOf("}") : -1;
    if (brace < 0) continue;
    const rest = (node as Text).splitText(brace);
    rest.deleteData(0, 1);
    rest.before(" ", ...open.children);
    delete open.dataset.open;
    return;
  }
}

function enrichLine(
  [, line = "", words = "", closed]: RegExpMatchArray,
  options?: { relativeTo?: unknown },
): HTMLElement {
  const shown = element("span", { textContent: closed ? `${words} ` : words });
  if (!closed) shown.dataset.open = "";
  const page = options?.relativeTo;
  if (!(page instanceof JournalEntryPage) || !game.user.isGM) return shown;
  const again = inlineButton({ type: "rerollPitch", page: page.uuid, line }, "dice", t("Pitch.again"));
  again.ariaLabel = t("Pitch.againFor", { words });
  shown.append(again);
  return shown;
}

export const pitch: Feature = {
  actions: {
    pitch: async () => (await import("./pitch.ts")).pitchMovie(),
    rerollPitch: async ({ page, line }) => (await import("./pitch.ts")).rerollLine(page, line),
  },
  init() {
    registerEnricher("pitch", LINE_START, enrichLine, closeLine);
  },
};

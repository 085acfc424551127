// Foundry's own windows and cards show the compendia's English. This puts the reader's words in its place, on screen
// only. It goes by the words, so it needs nothing of Foundry's markup, and a line that a GM has edited stays theirs.
import { GUIDES, writeGuide } from "../../content/reference/guides.ts";
import { block, type Say, sayFrom } from "../../content/reference/markup.ts";
import { tableWords } from "../../content/reference/tables.ts";
import { fetchJson } from "../../foundry/files.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Words } from "../../rules/shared/words.ts";

const LINES = "h2, p, li, th, td";
/** What is shown here could be saved. */
const EDITORS = "prose-mirror, [contenteditable], textarea";

let english: Promise<Say> | undefined;

async function fetchEnglish(): Promise<Say> {
  return sayFrom(((await fetchJson(`systems/${SYSTEM_ID}/lang/en.json`)) as { SCREAM: Words }).SCREAM);
}

/** Every line of a guide, or else of the tables, in an order that is the same in each language. */
function linesOf(reference: string, say: Say): Element[] {
  const id = GUIDES.find((each) => each === reference);
  const guide = id && writeGuide(id, say);
  const plain = guide
    ? [guide, ...guide.pages].map(({ title }) => title)
    : Object.values(tableWords(say)).flatMap(({ name, description, rows }) => [
        name,
        description,
        ...rows.flatMap((row) => [row.name, row.text]),
      ]);
  const html = [...plain.map((line) => block("p", line)), ...(guide?.pages ?? []).map((page) => page.html)];
  return [...element("div", { innerHTML: html.join("") }).querySelectorAll(LINES)];
}

function textsIn(root: HTMLElement): Text[] {
  const [walker, texts] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), [] as Text[]];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

function wordsOf({ textContent }: Node): string {
  return (textContent ?? "").replace(/\s+/g, " ").trim();
}

function copyOf(line: Element): Node[] {
  return [...line.cloneNode(true).childNodes];
}

export async function translateInPlace(root: HTMLElement, reference: string): Promise<void> {
  const say = await (english ??= fetchEnglish()).catch((error: unknown) => {
    english = undefined;
    throw error;
  });
  const own = linesOf(reference, t);
  const lines = new Map(linesOf(reference, say).map((line, index) => [wordsOf(line), own[index]]));

  for (const text of textsIn(root)) {
    const parent = text.parentElement;
    if (!parent || !wordsOf(text) || !root.contains(text) || parent.closest(EDITORS)) continue;
    // A line with emphasis is several texts, and is replaced whole.
    const whole = parent.closest(LINES);
    const [alone, together] = [lines.get(wordsOf(text)), whole && lines.get(wordsOf(whole))];
    if (whole && together && together !== alone) whole.replaceChildren(...copyOf(together));
    else if (alone) text.replaceWith(...copyOf(alone));
  }
}

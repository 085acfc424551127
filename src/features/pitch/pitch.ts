// Draws a pitch's lines, and writes them in a journal.
import { random } from "../../foundry/dice.ts";
import { freeName } from "../../foundry/documents.ts";
import { escapeHTML, paragraph, plainText } from "../../foundry/html.ts";
import { isKey, t, warn } from "../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { openSheet } from "../../ui/windows.ts";

/** A line of a pitch is `[[/pitch place]]{its text}`: plain enough to survive the editor, and to be edited in it. */
const PITCH_LINE = /\[\[\/pitch +(\w+) *]]{([^}]*)}/g;

const TABLES = `${SYSTEM_ID}.pitch-tables`;

/** Each act's lines. A digit tells apart two lines from one table. */
const ACTS = [
  ["act1", ["place", "cast", "warning"]],
  ["act2", ["menace", "complication", "complication2"]],
  ["act3", ["falseVictory", "lastShot"]],
] as const;

function tableOf(line: string): string {
  return line.replace(/\d+$/, "");
}

/** A GM may have typed a line of their own. */
function headingOf(line: string): string {
  const key = `Pitch.line.${tableOf(line)}`;
  return isKey(key) ? t(key) : line;
}

/** Tables are found by their flag, so renaming or translating one does no harm. One in the world comes first. */
async function findTable(line: string): Promise<RollTable | undefined> {
  const shipped = ((await game.packs.get(TABLES)?.getDocuments()) ?? []) as RollTable[];

  return [...game.tables.contents, ...shipped].find(
    (table) => table.flags[SYSTEM_ID]?.pitch === tableOf(line) && table.results.size > 0,
  );
}

/** Any result that is not on the page already, each as likely as its range is wide. */
async function drawLine(line: string, page: string): Promise<string | undefined> {
  const results = (await findTable(line))?.results.contents ?? [];
  const rows = results.flatMap(({ name, description, range }) => {
    const [low = 1, high = 1] = range.flat();
    const words = (name || plainText(description)).replace(/[{}]/g, "");
    return new Array<string>(Math.max(1, high - low + 1)).fill(words);
  });
  const shown = plainText(page);
  const fresh = rows.filter((words) => !shown.includes(words));
  const pool = fresh.length > 0 ? fresh : rows;
  const words = pool[Math.floor(random() * pool.length)];
  if (words === undefined) warn(t("Pitch.noTable", { table: headingOf(line) }));
  return words && `[[/pitch ${line}]]{${escapeHTML(words)}}`;
}

export async function pitchMovie(): Promise<void> {
  let content = paragraph(t("Pitch.intro"));
  for (const [act, lines] of ACTS) {
    content += `<h2>${escapeHTML(t(`Pitch.${act}`))}</h2>`;
    for (const line of lines) {
      const drawn = await drawLine(line, content);
      if (!drawn) return;
      content += `<p><strong>${escapeHTML(headingOf(line))}</strong> ${drawn}</p>`;
    }
  }
  const name = freeName(game.journal, (number) => t("Pitch.name", { number }));
  await openSheet(
    await JournalEntry.implementation.create({ name, pages: [{ name, type: "text", text: { content } }] }),
  );
}

export async function rerollLine(uuid: string, line: string): Promise<void> {
  const page = await fromUuid<JournalEntryPage.Implementation>(uuid);
  const drawn = page && (await drawLine(line, page.text.content ?? ""));
  if (!drawn) return;
  const content = (page.text.content ?? "").replace(PITCH_LINE, (whole, each: string) =>
    each === line ? drawn : whole,
  );
  await page.update({ text: { content } });
}

// The GM's notes, as the Markdown of a scenario's journal.md.
import { SKILLS } from "../../../rules/scream/skills.ts";
import { slugify } from "../../documents/document.ts";
import { table } from "../../documents/inserts.ts";
import type { Catalogue } from "../../documents/items.ts";
import { SLOT, type Slot } from "../parts/frame.ts";
import type { Room } from "../script/rooms.ts";
import type { Act, Clue, Script } from "../script/script.ts";
import type { Shoot } from "../shoot.ts";
import type { Studio } from "../studio.ts";
import { escaped, joined, paragraphs } from "../text.ts";

export const MAP = "map";

const ACT_NUMBERS = ["one", "two", "three"];
const SKILL = new RegExp(`\\b(${SKILLS.join("|").toUpperCase()})\\b`, "g");

/** Advice, in which a skill in capitals becomes the button that calls for it. */
function advice(text: string): string {
  return escaped(text).replace(SKILL, (skill) => `[[/check ${skill.toLowerCase()}]]`);
}

function link(label: string, target: string): string {
  return `[${escaped(label)}](${target})`;
}

function bullets(lines: string[]): string {
  return lines.map((line) => `- ${line}`).join("\n");
}

function quoted(text: string): string {
  return escaped(text).replace(/^/gm, "> ");
}

export function handoutOf({ name, handout }: Clue): string | undefined {
  return handout && paragraphs(`# ${handout.title}`, `## ${name}`, quoted(handout.text));
}

function clueName({ name, handout }: Clue): string {
  return handout ? link(name, `handout:${slugify(name)}`) : `**${escaped(name)}**`;
}

function cast({ parts, recall }: Script, { recipe }: Shoot): string {
  const rows = parts.map(({ person, secret, trace, question }) => [
    link(person.name, `actor:${person.slug}`),
    ...[secret.told, trace, question].map(escaped),
  ]);
  const head = [
    recipe.game === "scream" ? "Character" : "Who",
    "Their part in it",
    "If nobody plays them",
    "Ask their player",
  ];
  return paragraphs(recall && escaped(recall.seats), table(head, rows));
}

function extras(script: Script): string {
  return bullets(
    script.extras.map(({ person: { name, slug, role }, where, knows }) => {
      const tagline = role.tagline.replace(/^(The|An?) /, (article) => article.toLowerCase());
      return `${link(name, `actor:${slug}`)}, ${escaped(`${tagline}, knows ${knows}. Starts ${where}.`)}`;
    }),
  );
}

function acts({ acts: all, pitch }: Script): string {
  const asides = [
    "",
    `**If it drags,** add this. ${escaped(pitch.complication)}`,
    pitch.falseVictory && `**If they win too soon,** take it back like this. ${escaped(pitch.falseVictory)}`,
  ];
  const section = (act: Act, index: number): string =>
    paragraphs(
      `### Act ${ACT_NUMBERS[index] ?? ""}: ${escaped(act.title)}`,
      `_${escaped(act.line)}_`,
      index > 0 && quoted(act.text),
      advice(act.advice),
      asides[index],
      act.until && `**End the act** when ${escaped(act.until)}.`,
    );
  return paragraphs(...all.map(section));
}

function clues(script: Script): string {
  return paragraphs(
    table(
      ["Clue", "Where", "What it is for"],
      script.clues.map((clue) => [clueName(clue), escaped(clue.room.heading), advice(clue.advice)]),
    ),
    "### Clocks",
    bullets(script.clocks.map((clock) => `**${escaped(clock.name)}.** ${advice(clock.advice)}`)),
  );
}

function roomPage(room: Room, script: Script): string {
  const { heading, text, temptation, reward, scare, check } = room;
  return paragraphs(
    `### ${heading}`,
    escaped(text),
    bullets([
      joined([`**Temptation:** ${escaped(temptation)}`, reward && `[[/hope ${reward}]]`]),
      joined([reward ? "**Scare:**" : "**Situation:**", escaped(scare), check && `[[/check ${check}]]`]),
      ...script.clues
        .filter((clue) => clue.room.id === room.id)
        .map((clue) => `**Clue:** ${clueName(clue)}. ${escaped(clue.text)}`),
    ]),
  );
}

function endings(script: Script, stock: Catalogue): string {
  const rows = script.gear.map(({ slug, item, room, hidden }) => [
    escaped((item ?? stock.get(slug))?.name ?? slug),
    joined([escaped(room.heading), hidden && "_hidden_"], ", "),
  ]);
  return paragraphs(
    rows.length > 0 && table(["To be found", "Where"], rows),
    script.recall && escaped(script.recall.learned),
    ...script.endings.flatMap(({ name, text }) => [`### ${escaped(name)}`, advice(text)]),
    "### Sequel hook",
    escaped(script.hook),
    `**Or end on this.** ${escaped(script.pitch.lastShot)}`,
  );
}

export function filledNotes(title: string, template: string, slots: Partial<Record<Slot, string>>): string {
  return paragraphs(
    `# ${title}: GM Notes`,
    template.replace(SLOT, (_, slot: Slot) => slots[slot] ?? ""),
  );
}

export function notesOf(studio: Studio, shoot: Shoot, script: Script): string {
  const slots: Record<Slot, string> = {
    place: link(shoot.placeName, `scene:${MAP}`),
    horror: link(script.horror, "actor:horror"),
    happened: paragraphs(...script.happened.map(escaped)),
    rules: bullets(script.rules.map(advice)),
    night: script.acts
      .map(({ title, line }, index) => `${index + 1}. **${escaped(title)}.** ${escaped(line)}`)
      .join("\n"),
    cast: cast(script, shoot),
    extras: extras(script),
    "cold-open": quoted(script.acts[0]?.text ?? ""),
    errands: escaped(script.errands),
    acts: acts(script),
    clues: clues(script),
    rooms: paragraphs(...script.rooms.map((room) => roomPage(room, script))),
    endings: endings(script, studio.gear),
    content: escaped(script.content),
    soften: escaped(script.soften),
  };
  return filledNotes(script.title, studio.frame.notes[shoot.recipe.game], slots);
}

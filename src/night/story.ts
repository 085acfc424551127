// The whole story of a night. The Night's own log holds only the latest steps, so that a command never gets dearer.
// Earlier ones are kept in chapters, as the pages of a journal entry that shares the Night's id.
import { uniqueName } from "../foundry/documents.ts";
import { paragraph } from "../foundry/html.ts";
import { t } from "../foundry/i18n.ts";
import { lastUndoable, LOG_LENGTH, standingSteps, type Step } from "../referee/steps.ts";
import { stepsOf } from "../referee/stored-log.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { readLog, type NightActor } from "./current.ts";
import type { NightEvent } from "./game.ts";

/** Half the log, so that a chapter that fails to be written has many more chances. */
const CHAPTER_LENGTH = LOG_LENGTH / 2;

declare module "fvtt-types/configuration" {
  interface FlagConfig {
    /** A chapter's steps, as JSON. */
    JournalEntryPage: { [SYSTEM_ID]: { steps?: string } };
  }
}

function chapterId(chapter: number): string {
  return `chapter${String(chapter).padStart(9, "0")}`;
}

function chapterOf(step: Step<unknown> | undefined): number {
  return Math.ceil((step?.number ?? 0) / CHAPTER_LENGTH);
}

function stepsIn(chapter: JournalEntryPage | undefined): Step<NightEvent>[] {
  return JSON.parse(chapter?.flags[SYSTEM_ID]?.steps ?? "[]") as Step<NightEvent>[];
}

/**
 * The steps of a Night's latest film or, if `isOver`, of the one that its last step has ended. That is the film
 * that a past Night keeps. It reads no earlier film's chapters.
 */
export function filmOf({ system }: NightActor, isOver = system.number === 0): Step<NightEvent>[] {
  let steps = stepsOf<NightEvent>(system);
  if (isOver && steps.slice(-1).every(beginsFilm)) steps.pop();
  for (let chapter = chapterOf(steps[0]); chapter > 0 && !standingSteps(steps).some(beginsFilm); chapter--) {
    const first = steps[0]?.number ?? 0;
    steps = [
      ...stepsIn(game.journal.get(system.origin)?.pages.get(chapterId(chapter))).filter(
        ({ number }) => number < first,
      ),
      ...steps,
    ];
  }
  return latestFilm(steps);
}

export function beginsFilm({ undoes, events: [first] }: Step<NightEvent>): boolean {
  return !undoes && (first?.type === "sequel" || (first?.type === "note" && first.note === "night"));
}

/** Back to the step that began the latest film, which is the whole story if no other has been played. */
export function latestFilm(story: Step<NightEvent>[]): Step<NightEvent>[] {
  const first = standingSteps(story).findLast(beginsFilm);
  return first ? story.slice(story.indexOf(first)) : story;
}

/** Whether anything has happened but casting and the GM's corrections. */
export function hasPlay(steps: Step<NightEvent>[]): boolean {
  return steps.some(({ events: [first] }) => first?.type !== "note" && first?.type !== "sequel");
}

/** Whether the credits are the last thing to have happened. */
export function hasEnded(): boolean {
  return lastUndoable(readLog())?.events.some(({ type }) => type === "credits") ?? false;
}

/** For the referee. Safe to repeat. */
export async function keepChapters({ id, system }: NightActor): Promise<void> {
  const log = stepsOf(system);

  const finished = Math.floor((log.at(-1)?.number ?? 0) / CHAPTER_LENGTH);
  const pages = [...new Set(log.map(chapterOf))]
    .filter((chapter) => chapter <= finished && !game.journal.get(id)?.pages.has(chapterId(chapter)))
    .map((chapter) => ({
      _id: chapterId(chapter),
      name: t("Story.chapter", { chapter }),
      type: "text" as const,
      sort: chapter,
      text: { content: paragraph(t("Story.explanation")) },
      flags: {
        [SYSTEM_ID]: {
          steps: JSON.stringify(
            log.filter((step) => chapterOf(step) === chapter).map((step) => ({ ...step, changes: [] })),
          ),
        },
      },
    }));
  if (pages.length === 0) return;
  const entry = game.journal.get(id);
  if (entry) await entry.createEmbeddedDocuments("JournalEntryPage", pages, { keepId: true });
  else {
    const name = uniqueName(game.journal, t("Story.name", { title: system.title || t("Night.name") }));
    await JournalEntry.implementation.create({ _id: id, name, pages }, { keepId: true });
  }
}

// What a booklet reads of a scenario.
import * as v from "valibot";
import { AnyText, record, rows, whole } from "../../../night/paper.ts";
import { MAX_CLOCK } from "../../../rules/outline/outline.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";

const amount = (otherwise = 0) => v.fallback(v.pipe(v.number(), v.finite()), otherwise);
const length = (otherwise: number) => v.fallback(v.pipe(v.number(), v.minValue(1)), otherwise);

const named = { _id: AnyText, name: AnyText, sort: amount() };
const point = { x: amount(), y: amount() };
const Backdrop = record({ src: AnyText, offsetX: amount(), offsetY: amount() });

export const Scenario = record({
  ...named,
  img: AnyText,
  caption: AnyText,
  description: AnyText,
  flags: record({ [SYSTEM_ID]: record({ journal: AnyText }) }),
  actors: rows(named),
  journal: rows({
    ...named,
    pages: rows({
      ...named,
      src: AnyText,
      title: record({ level: whole(1, 6, 1) }),
      text: record({ content: AnyText }),
    }),
  }),
  scenes: rows({
    ...named,
    // What Foundry gives a scene that does not say.
    width: length(4000),
    height: length(3000),
    padding: amount(0.25),
    grid: record({ size: length(100) }),
    shiftX: amount(),
    shiftY: amount(),
    background: Backdrop,
    levels: rows({ background: Backdrop }),
    flags: record({ [SYSTEM_ID]: record({ background: AnyText }) }),
    walls: rows({
      c: v.fallback(v.tuple([amount(), amount(), amount(), amount()]), [0, 0, 0, 0]),
      door: amount(),
      sight: amount(20),
    }),
    notes: rows({ ...point, text: AnyText, entryId: AnyText, pageId: AnyText }),
  }),
  items: rows({
    ...named,
    type: AnyText,
    system: record({
      description: AnyText,
      place: record({ ...point, scene: AnyText }),
      tagline: AnyText,
      acts: rows({ title: AnyText, line: AnyText, text: AnyText, advice: AnyText, handout: AnyText }),
      clocks: rows({ name: AnyText, size: whole(0, MAX_CLOCK, 0), advice: AnyText }),
      clues: rows({ name: AnyText, text: AnyText, advice: AnyText, handout: AnyText }),
      endings: rows({ name: AnyText, advice: AnyText, conditions: rows({ text: AnyText }) }),
      secrets: rows({ actor: AnyText, text: AnyText }),
      locations: rows({
        ...point,
        scene: AnyText,
        temptation: AnyText,
        reward: AnyText,
        scare: AnyText,
        check: AnyText,
      }),
    }),
  }),
});

export type Scenario = v.InferOutput<typeof Scenario>;
export type SceneSource = Scenario["scenes"][number];
export type JournalSource = Scenario["journal"][number];
export type OutlineSource = Scenario["items"][number]["system"];

export function inOrder<Each extends { sort: number }>(documents: Each[]): Each[] {
  return documents.toSorted((a, b) => a.sort - b.sort);
}

export function outlineOf({ items }: Scenario): OutlineSource | undefined {
  return items.find(({ type }) => type === "outline")?.system;
}

/** By id. */
export function namesIn({ actors, items, journal, scenes }: Scenario): Map<string, string> {
  const all = [...actors, ...items, ...journal, ...journal.flatMap(({ pages }) => pages), ...scenes];
  return new Map(all.map(({ _id, name }) => [_id, name]));
}

/** The GM's notes are the entry that the scenario names, and any that a pin opens. The rest are handouts. */
export function journalsOf({
  journal,
  scenes,
  flags,
}: Scenario): Record<"notes" | "handouts", JournalSource[]> {
  const ids = new Set([
    flags[SYSTEM_ID].journal,
    ...scenes.flatMap(({ notes }) => notes.map(({ entryId }) => entryId)),
  ]);
  const entries = inOrder(journal);
  return {
    notes: entries.filter(({ _id }) => ids.has(_id)),
    handouts: entries.filter(({ _id }) => !ids.has(_id)),
  };
}

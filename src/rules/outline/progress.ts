// Clocks, ticks, clues and the scratch line. Only the GM changes any of them.
import { requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import { NO_SOUND } from "../shared/sounds.ts";
import type { Checked } from "./commands.ts";
import { outlineOf, type OutlineTurn } from "./events.ts";
import { beatId, BEATS, readClock, type Outline } from "./outline.ts";

/** Each jotting writes the whole list, so the list must stay short. */
const MOST_JOTTINGS = 40;

function withId(ids: readonly string[], id: string, wanted: boolean): string[] {
  return [...ids.filter((each) => each !== id), ...(wanted ? [id] : [])];
}

/** Everything that can be ticked off, and its words. */
function marksOf({ clues, endings, secrets, locations }: Outline): { id: string; text: string }[] {
  return [
    ...clues.map(({ id, name }) => ({ id, text: name })),
    ...endings.flatMap(({ conditions }) => conditions),
    ...secrets,
    ...locations.flatMap((location) =>
      BEATS.map((beat) => ({ id: beatId(location, beat), text: location[beat] })),
    ),
  ];
}

function setClock({ state, sender, events }: OutlineTurn, { clock: id, value }: Checked<"setClock">): void {
  requireGM(sender);
  const { night } = state;
  const clock = outlineOf(state).clocks.find((each) => each.id === id) ?? refuse("notInStory");
  const { name, size, secret, sound } = clock;
  const was = readClock(night, clock);
  if (size > 0 && value > size) refuse("outOfRange", { max: size });
  if (value === was) refuse("stale");
  night.clocks = [...night.clocks.filter((each) => each.id !== id), { id, value }];
  events.push({ type: "clock", name, size, secret, value, sound: { ...(value > was ? sound : NO_SOUND) } });
}

function tick({ state, sender, events }: OutlineTurn, { mark, ticked }: Checked<"tick">): void {
  requireGM(sender);
  const { night } = state;
  const { text } = marksOf(outlineOf(state)).find(({ id }) => id === mark) ?? refuse("notInStory");
  if (night.ticked.includes(mark) === ticked) refuse("stale");
  night.ticked = withId(night.ticked, mark, ticked);
  if (!ticked) night.shown = withId(night.shown, mark, false);
  events.push({ type: "tick", deed: ticked ? "ticked" : "unticked", text });
}

function showClue({ state, sender, events }: OutlineTurn, { clue }: Checked<"showClue">): void {
  requireGM(sender);
  const { night } = state;
  const { name, text, handout } =
    outlineOf(state).clues.find(({ id }) => id === clue) ?? refuse("notInStory");
  night.ticked = withId(night.ticked, clue, true);
  night.shown = withId(night.shown, clue, true);
  events.push({ type: "shown", title: name, text, handout, img: "" });
}

function show({ sender, events }: OutlineTurn, { title, handout, img }: Checked<"show">): void {
  requireGM(sender);
  if (!handout && !img) refuse("nothingToShow");
  events.push({ type: "shown", title, text: "", handout, img });
}

function jot({ id, state: { night }, sender, events }: OutlineTurn, { text }: Checked<"jot">): void {
  requireGM(sender);
  if (night.jottings.length >= MOST_JOTTINGS) refuse("tooManyJottings", { limit: MOST_JOTTINGS });
  night.jottings.push({ id, text });
  events.push({ type: "tick", deed: "jotted", text });
}

function erase({ state: { night }, sender, events }: OutlineTurn, { jotting }: Checked<"erase">): void {
  requireGM(sender);
  const { text } = night.jottings.find(({ id }) => id === jotting) ?? refuse("stale");
  night.jottings = night.jottings.filter(({ id }) => id !== jotting);
  events.push({ type: "tick", deed: "erased", text });
}

export const PROGRESS_RULES = { setClock, tick, showClue, show, jot, erase };

// A film's words, with every placeholder filled. All of it is plain text.
import type { Frame } from "../parts/frame.ts";
import type { Menace } from "../parts/menace.ts";
import type { MadeRoom } from "../places/index.ts";
import { dealt, nth } from "../rolls.ts";
import { roomAt, type Shoot } from "../shoot.ts";
import { tellerFor, type Tell } from "../teller.ts";
import { joined, oneLine, paragraphs } from "../text.ts";
import { endingsOf, type Ending } from "./endings.ts";
import { extrasOf, rolesOf, type ExtraPart, type Part } from "./people.ts";
import { recallOf, sequelTitle, type Recall } from "./recall.ts";
import { gearOf, roomsOf, type PlacedGear, type Room } from "./rooms.ts";

type Story = Menace["story"];

export interface Act extends Omit<Story["acts"][0], "until"> {
  text: string;
  /** Ends "End the act when". The last act has none. */
  until: string;
}

export interface Clue extends Omit<Story["clues"][number], "room"> {
  room: MadeRoom;
}

export interface Script {
  title: string;
  /** As a sentence has it. */
  horror: string;
  tagline: string;
  blurb: string;
  /** For the GM, a paragraph each. */
  happened: string[];
  rules: string[];
  errands: string;
  acts: Act[];
  pitch: Record<keyof Menace["pitch"], string>;
  clocks: Story["clocks"];
  clues: Clue[];
  rooms: Room[];
  gear: PlacedGear[];
  endings: Ending[];
  hook: string;
  parts: Part[];
  extras: ExtraPart[];
  recall: Recall | undefined;
  content: string;
  soften: string;
}

function cluesOf(shoot: Shoot, tell: Tell): Clue[] {
  return shoot.menace.story.clues.map(({ name, room, text, advice, handout }) => ({
    name,
    room: roomAt(shoot, room),
    text: tell(text),
    advice: tell(advice),
    handout: handout && { title: handout.title, text: tell(handout.text) },
  }));
}

export function scriptFor(shoot: Shoot, frame: Frame): Script {
  const { recipe, menace } = shoot;
  const { game, seed, sequel } = recipe;
  const [{ story }, place] = [menace, shoot.setting.story];
  const roll = recipe.rolls?.story ?? 0;
  const pick = <T>(deck: string, options: T[]): T => dealt(options, roll, seed, deck);
  const tell = tellerFor(shoot);
  const recall = sequel && recallOf(sequel, frame.sequel, tell);

  // A monster brings its own occasion. A Horror's past is on the sheets, and is not spoken of.
  const occasion = game === "scream" ? pick("occasion", place.occasions) : { blurb: "", text: story.past };
  const year = String(pick("year", frame[game].years));
  const coldOpen = tell(
    paragraphs(
      `<when> ${pick("opening", place.openings)}`,
      occasion.text,
      recall && "<arrival>",
      pick("omen", story.omens),
    ),
    {
      when: recall?.dateline ?? tell(pick("dateline", frame.datelines), { year }),
      arrival: recall?.arrival ?? "",
    },
  );
  const titles = story.titles.map((_, step) => dealt(story.titles, roll + step, seed, "title"));

  return {
    title: oneLine(recipe.title ?? "") || (sequel ? sequelTitle(sequel, titles) : nth(titles, 0)),
    horror: tell("<horror>"),
    tagline: pick("tagline", story.taglines),
    blurb: joined([
      !recall && `${year}.`,
      tell(joined([place.bond, occasion.blurb, story.teaser])),
      recall?.blurb,
    ]),
    happened: [
      recall?.previously ?? "",
      tell(joined([story.legend, sequel?.horror && story.returns])),
      tell(pick("origin", story.origins)),
    ].filter(Boolean),
    rules: story.rules.map((rule) => tell(rule)),
    errands: tell(joined([place.errands, frame.lair])),
    acts: story.acts.map((act) => ({
      ...act,
      text: "text" in act ? tell(act.text) : coldOpen,
      advice: tell(act.advice),
      until: "until" in act ? tell(act.until) : "",
    })),
    pitch: {
      complication: pick("complication", menace.pitch.complication),
      falseVictory: story.pitch.falseVictory ? pick("falseVictory", menace.pitch.falseVictory) : "",
      lastShot: pick("lastShot", menace.pitch.lastShot),
    },
    clocks: story.clocks.map((clock) => ({ ...clock, advice: tell(clock.advice) })),
    clues: cluesOf(shoot, tell),
    rooms: roomsOf(shoot, frame[game].prompt, tell),
    gear: game === "scream" ? gearOf(shoot) : [],
    endings: endingsOf(shoot, frame[game], tell),
    hook: tell(story.hook),
    parts: rolesOf(shoot, tell),
    extras: extrasOf(shoot, tell),
    recall,
    content: joined([tell(story.content), tell(place.content)]),
    soften: tell(story.soften),
  };
}

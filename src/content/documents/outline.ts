// A scenario's `story.yaml`, as the item that holds its outline.
import * as v from "valibot";
import { ACT_EFFECTS, MAX_CLOCK, MAX_PASSAGE, type Outline } from "../../rules/outline/outline.ts";
import { HOPE_TRIGGERS } from "../../rules/scream/hope.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import { between } from "../../rules/shared/commands.ts";
import { asset } from "../../rules/shared/system.ts";
import { SourceError, Text } from "../files/sources.ts";
import type { CastContext } from "./actors.ts";
import { idFor, slugify, type PackDocument } from "./document.ts";
import { item } from "./items.ts";
import { lookUp } from "./journal.ts";
import { pinnedSpot } from "./pinned-spot.ts";
import { SoundSource } from "./playlists.ts";

const Passage = v.pipe(Text, v.maxLength(MAX_PASSAGE, `must be at most ${String(MAX_PASSAGE)} characters`));
const Optional = v.optional(Passage);
const Flag = v.optional(v.boolean(), false);

function rows<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.OptionalSchema<v.ArraySchema<v.StrictObjectSchema<Entries, undefined>, undefined>, []> {
  return v.optional(v.array(v.strictObject(entries)), []);
}

export const ClockSize = v.message(
  between(1, MAX_CLOCK),
  `must be a whole number from 1 to ${String(MAX_CLOCK)}`,
);

const StorySource = v.strictObject({
  tagline: v.optional(Text),
  acts: rows({
    title: Text,
    line: Optional,
    text: Passage,
    advice: Passage,
    sound: SoundSource,
    effect: v.optional(v.picklist(ACT_EFFECTS), "none"),
    map: Optional,
    handout: Optional,
    reveals: Flag,
    restores: Flag,
  }),
  clocks: rows({
    name: Text,
    size: v.optional(ClockSize),
    secret: Flag,
    advice: Passage,
    sound: SoundSource,
  }),
  clues: rows({ name: Text, text: Passage, advice: Passage, handout: Optional }),
  endings: rows({ name: Text, advice: Passage, conditions: v.array(Text) }),
  secrets: v.optional(v.record(v.string(), Passage), {}),
  locations: rows({
    map: Text,
    room: Text,
    temptation: Optional,
    reward: v.optional(v.picklist(HOPE_TRIGGERS)),
    scare: Optional,
    check: v.optional(v.picklist(SKILLS)),
    monster: Optional,
  }),
});

export interface OutlineContext extends Pick<CastContext, "sources" | "adventure"> {
  name: string;
  /** The UUID for each name such as `actor:dee-whitlock`. */
  links: Record<string, string>;
  /** By the name of their floor plan. The first opens the film. */
  scenes: Map<string, PackDocument>;
}

/** A source wraps its lines. Only a blank one ends a paragraph. */
export function unwrapped(text = ""): string {
  return text.trim().replace(/(?<!\n)\n(?!\n)/g, " ");
}

export function loadOutline({ sources, adventure, name, links, scenes }: OutlineContext): PackDocument {
  const file = `packs/${adventure}/story.yaml`;
  const source = sources.data(file, StorySource);
  const link = (kind: string, slug: string | undefined): string =>
    slug ? lookUp(file, "link", links, `${kind}:${slug}`) : "";
  const ids = new Set<string>();
  const idOf = (...names: string[]): string => {
    const id = idFor(`${adventure}/story/${names.map(slugify).join("/")}`);
    if (ids.has(id)) throw new SourceError(file, `"${names.join(": ")}" is there twice`);
    ids.add(id);
    return id;
  };

  const outline: Outline = {
    tagline: source.tagline ?? "",
    acts: source.acts.map(({ map, ...act }) => ({
      ...act,
      id: idOf("act", act.title),
      line: unwrapped(act.line),
      text: unwrapped(act.text),
      advice: unwrapped(act.advice),
      scene: link("scene", map).replace("Scene.", ""),
      handout: link("handout", act.handout),
    })),
    clocks: source.clocks.map((clock) => ({
      ...clock,
      id: idOf("clock", clock.name),
      size: clock.size ?? 0,
      advice: unwrapped(clock.advice),
    })),
    clues: source.clues.map((clue) => ({
      id: idOf("clue", clue.name),
      name: clue.name,
      text: unwrapped(clue.text),
      advice: unwrapped(clue.advice),
      handout: link("handout", clue.handout),
    })),
    endings: source.endings.map((ending) => ({
      id: idOf("ending", ending.name),
      name: ending.name,
      advice: unwrapped(ending.advice),
      conditions: ending.conditions.map((text) => ({ id: idOf("ending", ending.name, text), text })),
    })),
    secrets: Object.entries(source.secrets).map(([slug, text]) => ({
      id: idOf("secret", slug),
      actor: link("actor", slug),
      text: unwrapped(text),
    })),
    locations: source.locations.map(({ map, room, temptation, reward = "", scare, check, monster }) => ({
      id: idOf("location", map, room),
      ...pinnedSpot(file, scenes, map, room),
      temptation: unwrapped(temptation),
      reward,
      scare: unwrapped(scare),
      check: check ?? link("actor", monster),
    })),
  };
  const [opening] = scenes.values();
  return item(`${adventure}/story`, {
    name,
    type: "outline",
    img: asset("defaults/outline.webp"),
    system: { ...outline, scene: opening?._id },
  });
}

// A scenario's outline, with boxes to tick in pencil.
import { t } from "../../../foundry/i18n.ts";
import type { Choice } from "../../../ui/fields.ts";
import type { MapView } from "./map.ts";
import type { OutlineSource } from "./source.ts";

/** A tally has no end, but its boxes must. */
const TALLY_BOXES = 10;

interface Line {
  label?: string;
  /** It is for the players' ears. */
  aloud?: true;
  tick?: true;
  text: string;
  tag?: string | undefined;
}

interface Passage {
  kicker?: string;
  title: string;
  boxes?: number;
  lines: Line[];
}

export interface StorySection {
  title: string;
  passages: (Omit<Passage, "boxes"> & { boxes: true[] })[];
}

interface Terms {
  names: ReadonlyMap<string, string>;
  /** The game's words for what a temptation earns and a scare calls for. */
  choices: Choice[];
}

export function storyOf(outline: OutlineSource, maps: MapView[], { names, choices }: Terms): StorySection[] {
  const nameOf = (uuid: string): string => names.get(uuid.slice(uuid.lastIndexOf(".") + 1)) ?? "";
  const termFor = (id: string): string => choices.find(({ value }) => value === id)?.label ?? nameOf(id);
  const handout = (uuid: string): Line => ({ label: t("Outline.field.handout"), text: nameOf(uuid) });
  const sections = {
    acts: outline.acts.map((act, index): Passage => ({
      kicker: t("Outline.kicker.act", { act: index + 1 }),
      title: act.title,
      lines: [
        { text: act.line },
        { text: act.text, aloud: true },
        { label: t("Outline.passage.actAdvice.label"), text: act.advice },
        handout(act.handout),
      ],
    })),
    locations: maps
      .flatMap(({ key }) => key)
      .filter(({ beats }) => beats.length > 0)
      .map(({ number, name, beats }): Passage => ({
        kicker: number,
        title: name,
        lines: beats.flatMap(({ temptation, reward, scare, check }) => [
          { label: t("Outline.passage.temptation.label"), text: temptation, tag: termFor(reward) },
          { label: t("Outline.passage.scare.label"), text: scare, tag: termFor(check) },
        ]),
      })),
    clocks: outline.clocks.map(({ name, size, advice }): Passage => ({
      title: name,
      boxes: size || TALLY_BOXES,
      lines: [{ text: size ? "" : t("Outline.tally") }, { text: advice }],
    })),
    clues: outline.clues.map((clue): Passage => ({
      title: clue.name,
      boxes: 1,
      lines: [{ text: clue.text, aloud: true }, { text: clue.advice }, handout(clue.handout)],
    })),
    endings: outline.endings.map(({ name, conditions, advice }): Passage => ({
      title: name,
      lines: [...conditions.map(({ text }): Line => ({ text, tick: true })), { text: advice }],
    })),
    secrets: outline.secrets.map(({ actor, text }): Passage => ({ title: nameOf(actor), lines: [{ text }] })),
  };
  return (Object.keys(sections) as (keyof typeof sections)[])
    .filter((id) => sections[id].length > 0)
    .map((id) => ({
      title: t(`Outline.section.${id}`),
      passages: sections[id].map(({ boxes = 0, lines, ...passage }) => ({
        ...passage,
        boxes: Array.from({ length: boxes }, () => true),
        lines: lines.filter(({ text }) => text),
      })),
    }));
}

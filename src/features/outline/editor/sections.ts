// Each list of an outline, as the editor shows it: a blank entry, its name in the list, and its fields.
import { isMap } from "../../../foundry/active-map.ts";
import { t } from "../../../foundry/i18n.ts";
import { roomsOn } from "../../../foundry/scene/layout.ts";
import { roomName } from "../../../foundry/scene/places.ts";
import { currentGame, isShelved } from "../../../night/current.ts";
import { placeName, sceneInView } from "../../../night/rooms.ts";
import { currentViewer } from "../../../night/viewer.ts";
import { MAX_JOTTING } from "../../../rules/outline/commands.ts";
import {
  ACT_EFFECTS,
  MAX_CLOCK,
  MAX_PASSAGE,
  type Location,
  type Outline,
} from "../../../rules/outline/outline.ts";
import type { Point } from "../../../rules/scene/types.ts";
import { placeAt, type Whereabouts } from "../../../rules/scene/whereabouts.ts";
import { MAX_NAME } from "../../../rules/shared/commands.ts";
import { NO_SOUND, type SoundFile } from "../../../rules/shared/sounds.ts";
import type { Words } from "../../../rules/shared/words.ts";
import { byLabel, selectField, type Choice, type FieldValues, type FieldView } from "../../../ui/fields.ts";
import { soundName } from "../../../ui/sound-picker.ts";
import { actorAt } from "../links.ts";

export type SectionName = Exclude<keyof Outline, "tagline">;
export type Entry<Name extends SectionName = SectionName> = Outline[Name][number];

export interface Section<Row extends Entry = Entry> {
  blank(): Omit<Row, "id">;
  nameOf(row: Row): string;
  fields(row: Row): FieldView[];
  /** For the fields whose value is not stored as it is shown. */
  show?(row: Row): FieldValues;
  store?(row: Row, field: string, value: string): Partial<Row> | undefined;
}

type FieldName = keyof Words["Outline"]["field"];

const labelOf = (name: FieldName): string => t(`Outline.field.${name}`);
const line = (name: FieldName, limit = MAX_NAME): FieldView => ({
  kind: "line",
  name,
  label: labelOf(name),
  limit,
});
const box = (name: FieldName): FieldView => ({ kind: "flag", name, label: labelOf(name) });

function passage(name: string, words: keyof Words["Outline"]["passage"]): FieldView {
  return {
    kind: "passage",
    name,
    label: t(`Outline.passage.${words}.label`),
    hint: t(`Outline.passage.${words}.hint`),
    limit: MAX_PASSAGE,
  };
}

/** Left out where the game has nothing to offer. */
function optional(name: FieldName, choices: Choice[], none = t("Outline.none")): FieldView[] {
  return choices.length > 0
    ? [selectField(name, labelOf(name), [{ value: "", label: none }, ...choices])]
    : [];
}

function handoutField(): FieldView[] {
  return optional("handout", byLabel(game.journal.map(({ uuid, name }) => ({ value: uuid, label: name }))));
}

function soundField({ sound }: { sound: SoundFile }): FieldView {
  return { kind: "sound", name: "sound", label: labelOf("sound"), chosen: soundName(sound) };
}

export function mapChoices(): Choice[] {
  return byLabel(game.scenes.filter(isMap).map(({ id, name }) => ({ value: id, label: name })));
}

function roomOf(location: Location): Whereabouts | undefined {
  return placeAt(currentViewer().state, location.scene, location);
}

function roomChoices({ scene: id }: Location): (Choice & { spot: Point })[] {
  const scene = currentViewer().state.scenes?.get(id);
  const rooms = scene && roomsOn(scene);
  return rooms?.all.map((room) => ({ value: room.id, label: roomName(rooms, room), spot: room.spot })) ?? [];
}

function inRoom(location: Location, room?: string): Pick<Location, "scene" | "x" | "y"> {
  const choices = roomChoices(location);
  const { x = 0, y = 0 } = (choices.find(({ value }) => value === room) ?? choices[0])?.spot ?? {};
  return { scene: location.scene, x: Math.round(x), y: Math.round(y) };
}

export const SECTIONS: { [Name in SectionName]: Section<Entry<Name>> } = {
  acts: {
    blank: () => ({
      title: "",
      line: "",
      text: "",
      advice: "",
      sound: NO_SOUND,
      effect: "none",
      scene: "",
      handout: "",
      reveals: false,
      restores: false,
    }),
    nameOf: ({ title }) => title,
    fields: (act) => [
      line("title"),
      line("line", MAX_JOTTING),
      passage("text", "aloud"),
      passage("advice", "actAdvice"),
      selectField(
        "effect",
        labelOf("effect"),
        ACT_EFFECTS.map((value) => ({ value, label: t(`Outline.effect.${value}`) })),
      ),
      ...(act.effect === "none" ? [] : optional("scene", mapChoices(), t("Travel.inView"))),
      soundField(act),
      ...handoutField(),
      box("reveals"),
      ...(currentGame().outlineTerms().restores || act.restores ? [box("restores")] : []),
    ],
  },
  locations: {
    blank() {
      const blank = {
        id: "",
        scene: sceneInView()?.id ?? "",
        x: 0,
        y: 0,
        temptation: "",
        reward: "",
        scare: "",
        check: "",
      };
      return { ...blank, ...inRoom(blank) };
    },
    nameOf(location) {
      const where = roomOf(location);
      return where ? placeName(where) : "";
    },
    fields: (location) => [
      ...optional("scene", mapChoices()),
      selectField(
        "room",
        labelOf("room"),
        byLabel(roomChoices(location).map(({ value, label }) => ({ value, label }))),
      ),
      passage("temptation", "temptation"),
      passage("scare", "scare"),
      ...optional("reward", currentGame().outlineTerms().rewards),
      ...optional("check", currentGame().outlineTerms().checks),
    ],
    show: (location) => ({ room: roomOf(location)?.room.id ?? "" }),
    store(location, field, value) {
      if (field === "scene") return inRoom({ ...location, scene: value });
      return field === "room" ? inRoom(location, value) : undefined;
    },
  },
  clocks: {
    blank: () => ({ name: "", size: 4, secret: false, advice: "", sound: NO_SOUND }),
    nameOf: ({ name }) => name,
    fields: (clock) => [
      line("name"),
      selectField(
        "size",
        labelOf("size"),
        Array.from({ length: MAX_CLOCK + 1 }, (_, size) => ({
          value: String(size),
          label: size > 0 ? String(size) : t("Outline.tally"),
        })),
      ),
      passage("advice", "clockAdvice"),
      soundField(clock),
      box("secret"),
    ],
    show: ({ size }) => ({ size: String(size) }),
    store: (_clock, field, value) => (field === "size" ? { size: Number(value) } : undefined),
  },
  clues: {
    blank: () => ({ name: "", text: "", advice: "", handout: "" }),
    nameOf: ({ name }) => name,
    fields: () => [line("name"), ...handoutField(), passage("text", "clue"), passage("advice", "clueAdvice")],
  },
  endings: {
    blank: () => ({ name: "", advice: "", conditions: [] }),
    nameOf: ({ name }) => name,
    fields: () => [line("name"), passage("conditions", "conditions"), passage("advice", "endingAdvice")],
    show: ({ conditions }) => ({ conditions: conditions.map(({ text }) => text).join("\n") }),
    // A line that is left as it was keeps its tick.
    store(ending, field, value) {
      if (field !== "conditions") return undefined;
      const lines = new Set(
        value
          .split("\n")
          .map((each) => each.trim())
          .filter(Boolean),
      );
      return {
        conditions: [...lines].map(
          (text) =>
            ending.conditions.find((each) => each.text === text) ?? { id: foundry.utils.randomID(), text },
        ),
      };
    },
  },
  secrets: {
    blank: () => ({ actor: "", text: "" }),
    nameOf: ({ actor }) => actorAt(actor)?.name ?? "",
    fields(secret) {
      const actors = game.actors.filter(
        (each) =>
          each.uuid === secret.actor || (each.type === currentGame().characterType && !isShelved(each)),
      );
      return [
        ...optional("actor", byLabel(actors.map(({ uuid, name }) => ({ value: uuid, label: name })))),
        passage("text", "secret"),
      ];
    },
  },
};

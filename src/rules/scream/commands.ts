import * as v from "valibot";
import { CommandId } from "../game.ts";
import { HOPE_MOVES, HOPE_TRIGGERS, MAX_HOPE } from "./hope.ts";
import { CONDITIONS, FREE_MOVES } from "./moves.ts";
import { DIE_FACES, SKILLS } from "./skills.ts";

export const MAX_NARRATION = 1000;
export const MAX_LAST_WORDS = 200;
export const MAX_NAME = 60;
const MAX_LIST = 100;

const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const optionalId = v.nullish(id);
const ids = v.pipe(v.array(id), v.maxLength(MAX_LIST));
const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const die = between(1, DIE_FACES);
const text = (limit: number): v.NullishSchema<v.GenericSchema<string>, ""> =>
  v.nullish(v.pipe(v.string(), v.maxLength(limit), v.trim()), "");
const flag = v.optional(v.boolean(), false);

const uuids = v.nullish(v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(MAX_LIST)), []);
const pixel = v.pipe(v.number(), v.finite());

/** What any Move may be aimed at, and what its player says. */
const aim = {
  target: optionalId,
  group: v.nullish(ids, []),
  scene: optionalId,
  doors: uuids,
  lights: uuids,
  points: v.nullish(v.pipe(v.array(v.object({ x: pixel, y: pixel })), v.maxLength(MAX_LIST)), []),
  narration: text(MAX_NARRATION),
};

function command<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined>; id: typeof CommandId } & Entries, undefined> {
  return v.object({ type: v.literal(type), id: CommandId, ...entries });
}

export const CommandSchema = v.variant("type", [
  command("startNight", { game: v.optional(v.literal("scream")), cast: v.nullish(ids) }),
  command("seat", { actor: id, seated: v.boolean() }),
  command("claim", { actor: id }),
  command("newCharacter", { name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME)) }),
  command("roll", {
    actor: id,
    skill: v.picklist(SKILLS),
    dice: v.pipe(v.array(die), v.length(2)),
    target: optionalId,
    gear: optionalId,
    audience: v.optional(ids, []),
    blind: flag,
  }),
  command("acceptRoll", { roll: id }),
  command("revealRoll", { roll: id }),
  command("earnHope", { actor: id, trigger: v.picklist(HOPE_TRIGGERS) }),
  command("spendHope", {
    actor: id,
    move: v.picklist(HOPE_MOVES),
    roll: optionalId,
    hit: optionalId,
    die: v.nullish(die),
    offer: optionalId,
    escapee: optionalId,
    pays: v.nullish(between(1, MAX_HOPE)),
  }),
  command("declineEscape", { offer: id }),
  command("acceptDeath", { actor: id, lastWords: text(MAX_LAST_WORDS) }),
  command("setDead", { actor: id, dead: v.boolean() }),
  command("setCondition", { actor: id, condition: v.picklist(CONDITIONS), active: v.boolean() }),
  command("horrorMove", {
    move: id,
    seat: optionalId,
    owed: optionalId,
    gear: optionalId,
    wounds: v.nullish(v.record(id, between(0, 99))),
    stops: flag,
    ...aim,
  }),
  command("freeMove", { move: v.picklist(FREE_MOVES), ...aim }),
  command("endEffect", { step: id }),
  command("restoreScene", { scene: optionalId }),
  command("askRoll", { actors: v.nullish(ids), skill: v.picklist(SKILLS) }),
  command("dropAsk", { ask: id }),
  command("adjust", { actor: id, resource: v.picklist(["wounds", "hope"]), by: v.picklist([1, -1]) }),
  command("changeSkill", { roll: id, skill: v.picklist(SKILLS) }),
  command("rollCredits", { title: text(MAX_NAME) }),
  command("sequel", {}),
  command("pass", { seat: optionalId, owed: optionalId }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;

/** A command as its sender writes it. */
export type Request = WithoutId<v.InferInput<typeof CommandSchema>> | { type: "undo"; step?: string };

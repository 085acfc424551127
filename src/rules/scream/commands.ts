import * as v from "valibot";
import {
  between,
  command,
  FILM_COMMANDS,
  flag,
  id,
  ids,
  MAX_LIST,
  MAX_NARRATION,
  optionalId,
  text,
  type Written,
} from "../shared/commands.ts";
import { HOPE_MOVES, HOPE_TRIGGERS, MAX_HOPE } from "./hope.ts";
import { CONDITIONS, FREE_MOVES } from "./moves.ts";
import { DIE_FACES, SKILLS } from "./skills.ts";

export const MAX_LAST_WORDS = 200;

const die = between(1, DIE_FACES);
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

export const CommandSchema = v.variant("type", [
  ...FILM_COMMANDS,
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
  command("pass", { seat: optionalId, owed: optionalId }),
]);

export type ScreamCommand = Written<typeof CommandSchema>;

type Any = v.InferOutput<typeof CommandSchema>;

/** A command once it has been checked, with its id and its defaults. */
export type Parsed<Type extends Any["type"] = Any["type"]> = Extract<Any, { type: Type }>;

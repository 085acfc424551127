import * as v from "valibot";
import { OUTLINE_COMMANDS } from "../outline/commands.ts";
import { AIM, SCENE_COMMANDS } from "../scene/commands.ts";
import {
  between,
  command,
  FILM_COMMANDS,
  flag,
  id,
  ids,
  optionalId,
  text,
  type Written,
} from "../shared/commands.ts";
import { HOPE_MOVES, HOPE_TRIGGERS, MAX_HOPE } from "./hope.ts";
import { CONDITIONS } from "./moves.ts";
import { DIE_FACES, SKILLS } from "./skills.ts";

export const MAX_LAST_WORDS = 200;

const die = between(1, DIE_FACES);
/** What a Move takes from its victims. */
const harm = { gear: optionalId, wounds: v.nullish(v.record(id, between(0, 99))) };

export const CommandSchema = v.variant("type", [
  ...FILM_COMMANDS,
  ...SCENE_COMMANDS,
  ...OUTLINE_COMMANDS,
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
  command("setDead", { actor: id, dead: v.boolean(), offScreen: flag }),

  command("setCondition", { actor: id, condition: v.picklist(CONDITIONS), active: v.boolean() }),
  command("horrorMove", {
    move: id,
    seat: optionalId,
    owed: optionalId,
    stops: flag,
    ...harm,
    ...AIM,
  }),
  command("freeMove", { move: id, ...harm, ...AIM }),
  command("switchGear", { actor: id, gear: id, on: v.boolean() }),
  command("giveGear", { actor: id, gear: id, to: id }),
  command("dropGear", { actor: id, gear: id }),
  command("findGear", { actor: id, gear: id, from: optionalId }),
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

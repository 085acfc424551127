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
  MAX_LIST,
  MAX_NARRATION,
  optionalId,
  text,
  type Written,
} from "../shared/commands.ts";
import { FACES } from "./contest.ts";
import { SCARE_IDS } from "./scares.ts";
import { POOLS } from "./state.ts";

export const MAX_FATE = 200;

const dice = v.pipe(v.array(between(1, FACES)), v.maxLength(MAX_LIST));

const answer = {
  pool: v.picklist(POOLS),
  specialty: v.nullish(v.pipe(v.string(), v.maxLength(MAX_FATE))),
  dice: v.nullish(v.object({ character: dice, monster: dice })),
  audience: v.optional(ids, []),
};

const OWN_COMMANDS = [
  ...SCENE_COMMANDS,
  ...OUTLINE_COMMANDS,
  command("freeMove", { move: v.picklist(SCARE_IDS), ...AIM }),
  command("threaten", { monster: id, actors: ids, narration: text(MAX_NARRATION) }),
  command("situation", { actor: id, monster: id, chase: optionalId, ...answer }),
  command("push", { chase: id, after: optionalId, forPlayer: flag, ...answer }),
  command("breakAway", { chase: id, after: optionalId }),

  command("restorePools", { actor: optionalId }),
  command("writeOut", {
    actor: id,
    out: v.optional(v.boolean(), true),
    fate: text(MAX_FATE),
    offScreen: flag,
  }),
] as const;

export const FrightsSchema = v.variant("type", [...FILM_COMMANDS, ...OWN_COMMANDS]);

export type FrightsCommand = Written<(typeof OWN_COMMANDS)[number]>;

type Any = v.InferOutput<typeof FrightsSchema>;

/** A command once it has been checked, with its id and its defaults. */
export type Parsed<Type extends Any["type"] = Any["type"]> = Extract<Any, { type: Type }>;

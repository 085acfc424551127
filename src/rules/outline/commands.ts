import * as v from "valibot";
import { AIM } from "../scene/commands.ts";
import {
  between,
  command,
  id,
  MAX_LIST,
  MAX_NAME,
  optionalId,
  text,
  type Written,
} from "../shared/commands.ts";
import { BEATS } from "./outline.ts";

export const MAX_JOTTING = 200;
const MAX_PATH = 1000;

export const OUTLINE_COMMANDS = [
  command("setAct", { act: between(1, MAX_LIST), scene: optionalId }),
  command("setClock", { clock: id, value: between(0, 99) }),
  command("tick", { mark: id, ticked: v.optional(v.boolean(), true) }),
  command("showClue", { clue: id }),
  command("show", { title: text(MAX_NAME), handout: text(MAX_NAME), img: text(MAX_PATH) }),
  command("playBeat", { location: id, beat: v.picklist(BEATS), narration: AIM.narration, only: AIM.only }),
  command("jot", { text: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_JOTTING)) }),
  command("erase", { jotting: id }),
] as const;

type Schema = (typeof OUTLINE_COMMANDS)[number];

export type OutlineCommand = Written<Schema>;

/** A command once it has been checked. */
export type Checked<Type extends OutlineCommand["type"]> = Extract<v.InferOutput<Schema>, { type: Type }>;

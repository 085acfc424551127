// What commands are made of, and the commands that both games have.
import * as v from "valibot";
import { VERDICTS } from "./film.ts";
import { Production } from "./production.ts";
import { CommandId } from "./rules.ts";

export const MAX_NARRATION = 1000;
export const MAX_RECAP_DRAFT = 8000;
export const MAX_NAME = 60;
export const MAX_LIST = 100;
export const id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
export const optionalId = v.nullish(id);
export const ids = v.pipe(v.array(id), v.maxLength(MAX_LIST));

export const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const text = (limit: number): v.NullishSchema<v.GenericSchema<string>, ""> =>
  v.nullish(v.pipe(v.string(), v.maxLength(limit), v.trim()), "");
export const flag = v.optional(v.boolean(), false);

export function command<const Type extends string, const Entries extends v.ObjectEntries>(
  type: Type,
  entries: Entries,
): v.ObjectSchema<{ type: v.LiteralSchema<Type, undefined>; id: typeof CommandId } & Entries, undefined> {
  return v.object({ type: v.literal(type), id: CommandId, ...entries });
}

export const MAX_EPILOGUE = 300;

export const FILM_COMMANDS = [
  command("startNight", { game: v.optional(v.string()), cast: v.nullish(ids) }),
  command("seat", { actor: id, seated: v.boolean() }),
  command("claim", { actor: id }),
  command("newCharacter", { name: v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(MAX_NAME)) }),
  command("askEnding", { open: v.optional(v.boolean(), true) }),
  command("vote", { verdict: v.picklist(VERDICTS) }),
  command("epilogue", { actor: id, text: text(MAX_EPILOGUE) }),
  command("rollCredits", {
    title: text(MAX_NAME),
    verdict: v.nullish(v.picklist(VERDICTS)),
    stinger: text(MAX_EPILOGUE),
  }),
  command("sequel", {
    film: v.nullish(v.string()),
    title: text(MAX_NAME),
    returning: v.nullish(ids),
    scars: flag,
    seasoned: flag,
    stoppedBy: text(MAX_EPILOGUE),
    newMove: text(MAX_NAME),
    relocation: v.optional(v.object({ from: Production, to: Production })),
  }),
  command("recap", { text: text(MAX_NARRATION), draft: text(MAX_RECAP_DRAFT) }),
] as const;

type WithoutId<T> = T extends unknown ? Omit<T, "id"> : never;

/** A schema's commands as their sender writes them: with no id, and with defaults left out. */
export type Written<Schema extends v.GenericSchema> = WithoutId<v.InferInput<Schema>>;

export type FilmCommand =
  Written<(typeof FILM_COMMANDS)[number]> | { type: "undo"; step?: string | undefined };

/** One of those, once it has been checked. */
export type CheckedFilm<Type extends FilmCommand["type"]> = Extract<
  v.InferOutput<(typeof FILM_COMMANDS)[number]>,
  { type: Type }
>;

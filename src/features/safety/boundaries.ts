// Lines and veils. They pass the log by, so that no step records who sent one.
import * as v from "valibot";
import type { CommandHandlers } from "../../night/game.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { Written } from "../../rules/shared/commands.ts";
import { attempt, CommandId, parse, refuse, type Sender } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";

export const KINDS = ["line", "veil"] as const;
export const MAX_TEXT = 200;
const MAX_BOUNDARIES = 200;

export interface Boundary {
  id: string;
  kind: (typeof KINDS)[number];
  text: string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.boundaries": Boundary[];
  }
}

declare module "../../night/game.ts" {
  interface Commands {
    boundaries: Written<typeof BoundarySchema>;
  }
}

const BoundarySchema = v.variant("type", [
  v.object({
    type: v.literal("addBoundary"),
    id: CommandId,
    kind: v.picklist(KINDS),
    text: v.pipe(v.string(), v.trim(), v.maxLength(MAX_TEXT)),
  }),
  v.object({ type: v.literal("removeBoundary"), id: CommandId, boundary: v.string() }),
]);

export function readBoundaries(): Boundary[] {
  return game.settings.get(SYSTEM_ID, "boundaries");
}

function edited(command: v.InferOutput<typeof BoundarySchema>, sender: Sender): Boundary[] {
  if (command.type === "removeBoundary") {
    if (!sender.isGM) refuse("gmOnly");
    return readBoundaries().filter(({ id }) => id !== command.boundary);
  }
  const { id, kind, text } = command;
  const others = readBoundaries().filter((each) => each.id !== id);
  if (!text) refuse("emptyText");
  if (others.length >= MAX_BOUNDARIES) refuse("tooManyBoundaries", { limit: MAX_BOUNDARIES });
  // Sorted, so that not even the order tells who added what.
  return [...others, { id, kind, text }].sort((a, b) => a.text.localeCompare(b.text));
}

async function serve(input: unknown, sender: Sender): Promise<Outcome> {
  const result = attempt(() => {
    const command = parse(BoundarySchema, input);
    // The outcome names the line or veil, since a removal leaves nothing of its own behind.
    return {
      id: command.type === "addBoundary" ? command.id : command.boundary,
      boundaries: edited(command, sender),
    };
  });
  if ("reason" in result) return result;
  await game.settings.set(SYSTEM_ID, "boundaries", result.boundaries);
  return { ok: true, id: result.id };
}

export const BOUNDARY_COMMANDS: CommandHandlers = {
  addBoundary: { serve, isSaved: (id) => readBoundaries().some((boundary) => boundary.id === id) },
  removeBoundary: { serve },
};

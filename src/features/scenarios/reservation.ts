// The referee lets one tab at a time import a scenario.
import * as v from "valibot";
import type { Outcome } from "../../referee/referee.ts";
import { requireGM } from "../../rules/shared/cast.ts";
import type { Written } from "../../rules/shared/commands.ts";
import { attempt, CommandId, parse, refuse, type Sender } from "../../rules/shared/rules.ts";

/** Longer than an import takes, and short enough to wait out if its tab has closed. */
const RESERVATION_MS = 30_000;

const ReserveSchema = v.object({
  type: v.literal("reserveShelf"),
  id: CommandId,
  /** The reservation to give up. */
  release: v.nullish(v.string()),
});

declare module "../../night/game.ts" {
  interface Commands {
    reservation: Written<typeof ReserveSchema>;
  }
}

let held: { id: string; until: number } | undefined;

function reserve(sent: unknown, sender: Sender): Outcome {
  requireGM(sender);
  const { id, release } = parse(ReserveSchema, sent);
  if (!release) {
    if (held && held.id !== id && Date.now() < held.until) refuse("shelfInUse");
    held = { id, until: Date.now() + RESERVATION_MS };
  } else if (held?.id === release) held = undefined;
  return { ok: true, id };
}

export function serveReservation(sent: unknown, sender: Sender): Promise<Outcome> {
  return Promise.resolve(attempt(() => reserve(sent, sender)));
}

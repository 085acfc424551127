import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { tokenFlags } from "../flags.ts";
import { t } from "../i18n.ts";
import { linkedTokens } from "./tokens.ts";

const BLOODED = "#c04a44";

/** How a token looked in life. `name` is there only if it was not its actor's, so that a renaming is followed. */
interface Look {
  name?: string;
}

function lookOf({ _source: { name, locked, displayBars, texture } }: TokenDocument, usualName: string): Look {
  const look = { locked, displayBars, texture: { tint: texture.tint } };
  return name === usualName ? (look as Look) : { ...look, name };
}

/** Turns an actor's tokens into bodies that stay where they fell, or back. Safe to repeat. */
export async function markBodies(actor: Actor, dead: boolean): Promise<void> {
  const usualName = actor.prototypeToken.name || actor.name;
  for (const token of linkedTokens(actor)) {
    const { body } = tokenFlags(token);
    const alive = body ? (JSON.parse(body) as Look) : lookOf(token, usualName);
    const name = dead ? t("Body", { name: alive.name ?? usualName }) : (alive.name ?? usualName);
    if (dead ? body && token.name === name : !body) continue;
    const look = dead
      ? { locked: true, displayBars: CONST.TOKEN_DISPLAY_MODES.NONE, texture: { tint: BLOODED } }
      : alive;
    await token.update({
      ...look,
      name,
      flags: { [SYSTEM_ID]: { body: dead ? JSON.stringify(alive) : "" } },
    });
  }
}

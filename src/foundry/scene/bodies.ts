import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { tokenFlags } from "../flags.ts";
import { t } from "../i18n.ts";
import { linkedTokens } from "./tokens.ts";

const BLOODED = "#c04a44";

async function restyle(token: TokenDocument, look: object, body: string): Promise<void> {
  await token.update({ ...look, flags: { [SYSTEM_ID]: { body } } });
}

/** Turns an actor's tokens into bodies that stay where they fell, or back. Safe to repeat. */
export async function markBodies(actor: Actor, dead: boolean): Promise<void> {
  for (const token of linkedTokens(actor)) {
    const { body } = tokenFlags(token);
    if (dead && !body) {
      const { name, locked, displayBars, texture } = token._source;
      const alive = { name, locked, displayBars, texture: { tint: texture.tint } };
      const look = { name: t("Body", { name }), locked: true, displayBars: CONST.TOKEN_DISPLAY_MODES.NONE };
      await restyle(token, { ...look, texture: { tint: BLOODED } }, JSON.stringify(alive));
    } else if (!dead && body) await restyle(token, JSON.parse(body) as object, "");
  }
}

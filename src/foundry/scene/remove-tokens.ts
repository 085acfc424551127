import type { Step } from "../../referee/steps.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { sceneFlags } from "../flags.ts";
import { linkedTokens } from "./tokens.ts";

/** Takes tokens off their maps as part of a step, or puts them back for its Undo. Safe to repeat. */
export async function removeTokens(tokens: TokenDocument[], { id, undoes }: Step<unknown>): Promise<void> {
  for (const scene of game.scenes.contents) {
    const kept = sceneFlags(scene).removed?.[undoes ?? id];
    if (undoes && kept) {
      const missing = (JSON.parse(kept) as { _id: string }[]).filter(({ _id }) => !scene.tokens.has(_id));
      await scene.createEmbeddedDocuments("Token", missing, { keepId: true });
    }
    const here = undoes ? [] : tokens.filter(({ parent }) => parent === scene);
    if (here.length === 0) continue;
    const json = JSON.stringify(here.map((token) => token.toObject()));
    await scene.update({ flags: { [SYSTEM_ID]: { removed: { [id]: json } } } });
    await scene.deleteEmbeddedDocuments(
      "Token",
      here.map((token) => token.id ?? ""),
    );
  }
}

export function tokensOf(actors: readonly string[]): TokenDocument[] {
  return actors.flatMap((id) => {
    const actor = game.actors.get(id);
    return actor ? linkedTokens(actor) : [];
  });
}

// What an ending leaves behind: the credits as a journal entry, and the night as an actor of its own.
import { renderTemplate } from "../../foundry/templates.ts";
import { t } from "../../foundry/text.ts";
import type { Step } from "../../referee/steps.ts";
import type { Credits, GameEvent } from "../../rules/scream/events.ts";
import { currentNight } from "../play/world.ts";
import { creditsView, filmTitle } from "../views/credits.ts";

const READABLE = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };

async function writeJournal(_id: string, credits: Credits): Promise<void> {
  const view = creditsView(credits);
  const content = await renderTemplate("ending/journal", view);
  const pages = [{ name: view.title, type: "text" as const, text: { content } }];
  const name = t("Credits.journal", { title: view.title });
  await JournalEntry.implementation.create({ _id, name, ownership: READABLE, pages }, { keepId: true });
}

/** The copy's `number` is 0, so play stays on the current Night. */
async function archiveNight(_id: string, credits: Credits): Promise<void> {
  const system = { credits: [structuredClone(credits)], log: { ...currentNight()?.system.log } };
  await Actor.implementation.create(
    { _id, name: filmTitle(credits), type: "night", ownership: READABLE, system },
    { keepId: true },
  );
}

export async function record({ id, undoes, events }: Step<GameEvent>): Promise<void> {
  for (const event of events) {
    if (event.type !== "credits" && event.type !== "sequel") continue;
    const kept = (event.type === "credits" ? game.journal : game.actors).get(undoes ?? id);
    if (undoes) await kept?.delete();
    else if (!kept)
      await (event.type === "credits" ? writeJournal(id, event) : archiveNight(id, event.credits));
  }
}

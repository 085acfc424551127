// What an ending leaves behind: the credits as a journal entry, and the night as an actor of its own.
import { showCard, type CardData } from "../../ui/cards.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { paragraph, t } from "../../foundry/i18n.ts";
import type { Step } from "../../referee/steps.ts";
import type { Credits, CreditsEvent } from "../../rules/shared/film.ts";
import type { NightEvent } from "../../rules/games.ts";
import { currentGame, currentNight } from "../../night/world.ts";
import { creditsView, filmTitle } from "./view.ts";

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
  const system = {
    game: currentGame(),
    credits: [structuredClone(credits)],
    log: { ...currentNight()?.system.log },
  };
  await Actor.implementation.create(
    { _id, name: filmTitle(credits), type: "night", ownership: READABLE, system },
    { keepId: true },
  );
}

function creditsCard(_id: string, { type, ...system }: CreditsEvent): CardData {
  return { _id, type, system, speaker: { alias: t("TheGM") }, content: paragraph(t("Log.credits")) };
}

export async function record({ id, undoes, events }: Step<NightEvent>): Promise<void> {
  for (const event of events) {
    if (event.type !== "credits" && event.type !== "sequel") continue;
    if (event.type === "credits") await showCard(undoes !== null, creditsCard(undoes ?? id, event));
    const kept = (event.type === "credits" ? game.journal : game.actors).get(undoes ?? id);
    if (undoes) await kept?.delete();
    else if (!kept)
      await (event.type === "credits" ? writeJournal(id, event) : archiveNight(id, event.credits));
  }
}

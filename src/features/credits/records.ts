// What an ending leaves behind: the credits as a card and a journal entry, and the night as an actor of its own.
import { paragraph } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { creditsView } from "../../night/credits.ts";
import { currentGame, currentNight, filmTitle } from "../../night/current.ts";
import type { NightEvent } from "../../night/game.ts";
import type { Step } from "../../referee/steps.ts";
import type { CreditsEvent, SequelEvent } from "../../rules/shared/film.ts";
import { showCard } from "../../ui/cards.ts";
import { renderTemplate } from "../../ui/templates.ts";

const READABLE = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER };

export async function recordCredits(
  { type, ...ended }: CreditsEvent,
  { id, undoes }: Step<NightEvent>,
): Promise<void> {
  const _id = undoes ?? id;
  const card = {
    _id,
    type,
    system: ended,
    speaker: { alias: t("TheGM") },
    content: paragraph(t("Log.credits")),
  };
  await showCard(undoes !== null, card);
  if (undoes) await game.journal.get(_id)?.delete();
  if (undoes || game.journal.has(_id)) return;

  const view = creditsView(ended);
  const content = await renderTemplate("credits/journal", view);
  const pages = [{ name: view.title, type: "text" as const, text: { content } }];
  const name = t("Credits.journal", { title: view.title });
  await JournalEntry.implementation.create({ _id, name, ownership: READABLE, pages }, { keepId: true });
}

/** The copy's `number` is 0, so play stays on the current Night. */
export async function archiveNight(
  { credits }: SequelEvent,
  { id, undoes }: Step<NightEvent>,
): Promise<void> {
  if (undoes) await game.actors.get(undoes)?.delete();
  if (undoes || game.actors.has(id)) return;
  const system = {
    game: currentGame().id,
    credits: [structuredClone(credits)],
    log: { ...currentNight()?.system.log },
  };
  await Actor.implementation.create(
    { _id: id, name: filmTitle(credits), type: "night", ownership: READABLE, system },
    { keepId: true },
  );
}

// What an ending leaves behind: the credits as a card and a journal entry, and the night as an actor of its own.
import { uniqueName } from "../../foundry/documents.ts";
import { paragraph, withoutLinks } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { creditsView } from "../../night/credits.ts";
import {
  currentGame,
  currentNight,
  filmTitle,
  type NightActor,
  unfinishedName,
} from "../../night/current.ts";
import { creditsIn } from "../../night/films.ts";
import type { NightEvent } from "../../night/game.ts";
import type { NightModel } from "../../night/model.ts";
import { gameNamed } from "../../night/registry.ts";
import { filmOf, hasPlay } from "../../night/story.ts";
import type { Step } from "../../referee/steps.ts";
import type { Credits, CreditsEvent, SequelEvent } from "../../rules/shared/film.ts";
import { NIGHT_FACTS, own } from "../../rules/shared/rules.ts";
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
    system: { ...ended, game: currentGame().id },
    speaker: "TheGM" as const,
    content: paragraph(t("Log.credits")),
  };
  await showCard(undoes !== null, card);
  if (undoes) await game.journal.get(_id)?.delete();
  if (undoes || game.journal.has(_id)) return;

  const view = creditsView(ended);
  const content = withoutLinks(await renderTemplate("credits/journal", view));
  const pages = [{ name: view.title, type: "text" as const, text: { content } }];
  const name = uniqueName(game.journal, t("Credits.journal", { title: view.title }));
  await JournalEntry.implementation.create({ _id, name, ownership: READABLE, pages }, { keepId: true });
}

/** The Night's values as they were before the step that began another film. */
function filmBefore({ system }: NightActor, { changes }: Step<NightEvent>): NightModel {
  const earlier = changes.flatMap(({ document, field, before }) =>
    document === NIGHT_FACTS ? [[field, before] as const] : [],
  );
  return { ...system.toObject(), ...Object.fromEntries(earlier) } as NightModel;
}

/** An actor that was deleted after the credits had rolled was still in the film. */
function withTheDeleted(now: Credits, rolled: Credits | undefined): Credits {
  const restored = <Billed extends { actor: string }>(present: Billed[], then: Billed[] = []): Billed[] => [
    ...present,
    ...then.filter(({ actor }) => !game.actors.has(actor) && !present.some((each) => each.actor === actor)),
  ];
  return {
    ...now,
    cast: restored(now.cast, rolled?.cast),
    survivors: restored(now.survivors, rolled?.survivors),
    epilogues: restored(now.epilogues, rolled?.epilogues),
  };
}

/** Keeps the film that a step has ended, unless nothing happened in it, and clears the maps of those who do not stay there. */
export async function closeFilm(step: Step<NightEvent>, sequel?: SequelEvent): Promise<void> {
  const [{ id, undoes }, night] = [step, currentNight()];
  if (!night) return;
  const ended = filmBefore(night, step);
  const film = filmOf(night, true);
  const rolled = creditsIn(film);
  const credits = [sequel ? withTheDeleted(sequel.credits, rolled) : (rolled ?? [])].flat();
  const played = gameNamed(ended.game);
  const { characters } = played.readState(Date.now());
  const gone = [...ended.milestones, ...credits.flatMap(({ fallen }) => fallen)]
    .flatMap(({ actor }) => own(characters, actor) ?? [])
    .filter((each) => !played.isPresent(each));
  const { from, to } = sequel?.relocation ?? {};
  const leaving = (sequel?.credits.survivors ?? [])
    .map(({ actor }) => actor)
    .filter((actor) => from?.scene !== to?.scene || !night.system.cast.includes(actor));
  const tokens = tokensOf([...new Set([...gone.map((each) => each.id), ...leaving])]);
  // A referee who takes over must not take away those who have arrived already.
  await removeTokens(
    tokens.filter(({ parent }) => from?.scene === to?.scene || parent?.id !== to?.scene),
    step,
  );

  if (undoes) await game.actors.get(undoes)?.delete();
  if (undoes || game.actors.has(id)) return;
  if (!sequel && !hasPlay(film)) return;
  // Its `number` is 0, so play stays on the current Night.
  const system = {
    game: ended.game,
    origin: night.id,
    credits: structuredClone(credits),
    log: { ...night.system.log },
    poster: from?.poster ?? night.system.poster,
    journal: from?.journal ?? night.system.journal,
    playedAt: night.system.playedAt,
  };
  const name = credits.length > 0 ? uniqueName(game.actors, filmTitle(ended)) : unfinishedName(ended);
  await Actor.implementation.create(
    { _id: id, name, type: "night", ownership: READABLE, system },
    { keepId: true },
  );
}

// What follows from each of the game's events: its line in the log, its hook and its card.
import { paragraph } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { logError } from "../../foundry/system.ts";
import type { EventHandlers } from "../../night/game.ts";
import { editMap, knowsOf } from "../../night/haunting.ts";
import { fateMoment } from "../../night/moments.ts";
import { action } from "../../night/screenplay.ts";
import { cueOf, hearsMove, soundOf } from "../../night/sounds.ts";
import { viewerOf } from "../../night/viewer.ts";
import { outcomeOf } from "../../rules/frights/rounds.ts";
import { SCARES } from "../../rules/frights/scares.ts";
import type { Chase, FrightsEvent, RoundEvent } from "../../rules/frights/state.ts";
import type { OutlineEvent } from "../../rules/outline/events.ts";
import type { SceneEvent } from "../../rules/scene/scenes.ts";
import type { FilmEvent } from "../../rules/shared/film.ts";
import { isShownTo } from "../../rules/shared/rules.ts";
import { type CardData, findCard, showCard } from "../../ui/cards.ts";
import { scareCard } from "./chat/scare.ts";
import { firstMonster } from "./state.ts";
import { disguised, disguisedForAll, isRevealedTo } from "./unrevealed.ts";
import { describeRound, describeScare, describeThreat } from "./words.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.situation": (chase: Chase) => void;
    }
  }
}

export function chaseCard({ chase }: RoundEvent): CardData {
  const { card, actor, name, monsterName, audience } = disguisedForAll(chase);
  const content = paragraph(t("Frights.faces", { name, monster: monsterName }));
  return {
    _id: card ?? "",
    type: "chase",
    system: { chase },
    speaker: { actor, alias: name },
    content,
    whisper: audience,
  };
}

function fateOf({ actor }: { actor: string | null }): string {
  return viewerOf("frights").state.night.milestones.findLast((each) => each.actor === actor)?.cause ?? "";
}

export const FRIGHTS_EVENTS: EventHandlers<Exclude<FrightsEvent, FilmEvent | SceneEvent | OutlineEvent>> = {
  scare: {
    describe: describeScare,
    script: (event) => (event.players ? [] : action(event.narration || describeScare(event))),
    quote: ({ narration }) => narration,
    isKnown: knowsOf,
    dark: true,
    sound: ({ move, noise, players, actor }) =>
      hearsMove(SCARES[move], players, actor) ? cueOf(SCARES[move], noise) : undefined,
    show: (event, step) =>
      Promise.all([
        editMap(event, step, firstMonster()).catch(logError),
        showCard(step.undoes !== null, scareCard(event, step.undoes ?? step.id)),
      ]),
  },
  threat: {
    describe: (event) => describeThreat(disguised(event)),
    script: (event) => action(event.narration || describeThreat(disguisedForAll(event))),
    quote: ({ narration }) => narration,
    dark: true,
    sound: ({ monster }) => soundOf(game.actors.get(monster)),
    show({ type, ...system }, { undoes }) {
      const told = disguisedForAll(system);
      const content = paragraph(describeThreat(told));
      return showCard(undoes !== null, {
        _id: system.threat,
        type,
        system,
        speaker: told === system ? { alias: told.monsterName } : "Frights.something",
        content,
      });
    },
  },
  round: {
    describe: describeRound,
    script({ chase }) {
      const [{ name, monsterName: monster, audience }, round] = [disguisedForAll(chase), chase.rounds.at(-1)];
      if (!round || audience.length > 0) return [];
      return action(
        t(`Script.round.${round.pool}.${outcomeOf(round).winner === "character" ? "won" : "lost"}`, {
          name,
          monster,
        }),
      );
    },
    isKnown: ({ chase }) => viewerOf("frights").sees({ ...chase, id: chase.card ?? "" }),
    announce({ chase }) {
      if (isShownTo(chase, game.user.id)) Hooks.callAll("scream.situation", disguised(chase));
    },
    async show(event, { undoes }) {
      await showCard(undoes !== null, chaseCard(event));
      await findCard(event.continues ?? "", "chase")?.update({ system: { continued: !undoes } });
    },
  },
  writtenOut: {
    script: ({ name }) => action(t("Script.writtenOut", { name })),
    moment: (event) => ({ ...fateMoment("death", event, fateOf(event)), kicker: t("Cutaway.writtenOut") }),
  },
  writtenIn: {
    script: ({ name }) => action(t("Log.writtenIn", { name })),
    moment: (event) => fateMoment("comeback", event),
  },
  found: {
    script: ({ name }) => action(t("Log.found", { name })),
    moment: (event) => fateMoment("found", event),
  },
  poolsRestored: { isKnown: ({ actor }) => isRevealedTo(actor ?? "") },
  break: {
    describe: ({ chase }) => t("Frights.parted", { name: chase.name, monster: disguised(chase).monsterName }),
    show: async ({ chase }, { undoes }) =>
      findCard(chase.card ?? "", "chase")?.update({ system: { brokenOff: !undoes } }),
  },
};

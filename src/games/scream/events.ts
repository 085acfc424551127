// What follows from each of the game's events: its line in the log, its hook, its sound, its card and the map.
import { watchActors } from "../../foundry/documents.ts";
import { listText, t } from "../../foundry/i18n.ts";
import { applyEdits } from "../../foundry/scene/edits.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { logError } from "../../foundry/system.ts";
import type { EventHandlers } from "../../night/game.ts";
import { viewerOf } from "../../night/viewer.ts";
import { isHeld } from "../../night/x-card.ts";
import type { Step } from "../../referee/steps.ts";
import { reversed } from "../../rules/scene/hauntings.ts";
import type { Edit } from "../../rules/scene/types.ts";
import type { ConditionEvent, FateEvent, MoveEvent, ScreamEvent } from "../../rules/scream/events.ts";
import { ruleOf } from "../../rules/scream/moves.ts";
import { totalOf } from "../../rules/scream/roll-total.ts";
import { horrorSeatOf } from "../../rules/scream/seats.ts";
import type { SkillRoll } from "../../rules/scream/state.ts";
import { plays } from "../../rules/shared/cast.ts";
import type { FilmEvent } from "../../rules/shared/film.ts";
import { isShownTo, own } from "../../rules/shared/rules.ts";
import { playSound } from "../../ui/sounds.ts";
import { closeOfferCard, postCard, updateRollCard } from "./chat/post.ts";
import { CharacterModel } from "./data/character.ts";
import { describeHope, describeMove, describeRoll, escapeeName } from "./describe.ts";
import { moveName, skillName } from "./names.ts";
import { currentHorror } from "./state.ts";

interface ResourceChange {
  actor: string;
  value: number;
  previous: number;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.roll": (roll: SkillRoll & { total: number }) => void;
      "scream.hope": (change: ResourceChange) => void;
      "scream.wounds": (change: ResourceChange) => void;
      "scream.move": (move: MoveEvent) => void;
      "scream.death": (fate: FateEvent) => void;
      "scream.comeback": (fate: FateEvent) => void;
      "scream.escape": (fate: FateEvent) => void;
    }
  }
}

function isHorror(): boolean {
  const { state, sender } = viewerOf("scream");
  return horrorSeatOf(state, sender) !== undefined;
}

function knowsOf({ players }: MoveEvent): boolean {
  return players === null || game.user.isGM || players.includes(game.user.id);
}

/** A secret Move is heard by its victim alone. */
function hears({ players, victims }: MoveEvent): boolean {
  const { state, sender } = viewerOf("scream");
  const victim = own(state.characters, victims[0]?.actor ?? "");
  return players === null || (victim !== undefined && plays(victim, sender));
}

function editMap({ edits }: { edits: Edit[] }, { undoes }: Step<unknown>): Promise<void> {
  return applyEdits(undoes ? edits.map(reversed) : edits, currentHorror());
}

/** A Character may have tokens on several maps. The body lies on the one that is being played. */
function leaveOneBody({ kind, actor }: FateEvent, step: Step<unknown>): Promise<void> {
  const tokens = kind === "death" ? tokensOf([actor]) : [];
  const body = tokens.find(({ parent }) => parent?.active) ?? tokens[0];
  return removeTokens(
    tokens.filter(({ parent }) => parent !== body?.parent),
    step,
  );
}

function describeCondition({ note, name, condition }: ConditionEvent): string {
  return t(`Log.${note}`, { name, condition: t(`Status.${condition}`) });
}

export const SCREAM_EVENTS: EventHandlers<Exclude<ScreamEvent, FilmEvent>> = {
  roll: {
    describe: describeRoll,
    isKnown: ({ roll }) => viewerOf("scream").sees(roll),
    announce({ roll }) {
      if (isShownTo(roll, game.user.id)) Hooks.callAll("scream.roll", { ...roll, total: totalOf(roll) });
    },
    show: updateRollCard,
  },
  hope: { describe: describeHope, show: postCard },
  ask: {
    describe: ({ skill, asked }) =>
      t("Log.ask", { skill: skillName(skill), names: listText(asked.map(({ name }) => name)) }),
    show: postCard,
  },
  move: {
    describe: describeMove,
    quote: ({ narration }) => narration,
    isKnown: knowsOf,
    dark: true,
    announce(event) {
      const { sound } = ruleOf(event.move);
      if (sound && !isHeld() && hears(event)) playSound(sound);
      if (knowsOf(event)) Hooks.callAll("scream.move", event);
    },
    show: (event, step) => Promise.all([editMap(event, step).catch(logError), postCard(event, step)]),
  },
  fate: {
    describe: ({ kind, name }) => t(`Log.${kind}`, { name }),
    quote: ({ lastWords }) => lastWords,
    dark: true,
    announce: (event) => Hooks.callAll(`scream.${event.kind}`, event),
    show: (event, step) => Promise.all([leaveOneBody(event, step).catch(logError), postCard(event, step)]),
  },
  offer: {
    describe: ({ offer }) =>
      t(`Log.offer.${offer.status}`, {
        name: offer.name,
        partner: offer.partnerName,
        escapee: escapeeName(offer),
      }),
    show: (event, step) =>
      event.offer.status === "open" ? postCard(event, step) : closeOfferCard(event, step),
  },
  // An ending would name a Move, and a pass would tell the living that a hidden roll was low.
  stage: {
    describe: ({ ended }) => (ended ? t("Log.ended", { move: moveName(ended) }) : t("Log.restored")),
    isKnown: isHorror,
    show: editMap,
  },
  pass: { isKnown: isHorror },
  conditionOn: { describe: describeCondition },
  conditionOff: { describe: describeCondition },
};

/** These two hooks come from the data rather than from events, so that edits by hand are announced too. */
export function announceResources(): void {
  watchActors(
    ({ system }) =>
      system instanceof CharacterModel && { hope: system.hope.value, wounds: system.wounds.value },
    ({ id: actor }, now, was) => {
      if (!now || !was) return;
      for (const resource of ["hope", "wounds"] as const) {
        const [value, previous] = [now[resource], was[resource]];
        if (value !== previous) Hooks.callAll(`scream.${resource}`, { actor, value, previous });
      }
    },
  );
}

// What follows from each of the game's events: its line in the log, its hook, its sound, its card and the map.
import { watchActors } from "../../foundry/documents.ts";
import { listText, t } from "../../foundry/i18n.ts";
import { removeTokens, tokensOf } from "../../foundry/scene/remove-tokens.ts";
import { logError } from "../../foundry/system.ts";
import type { EventHandler, EventHandlers } from "../../night/game.ts";
import { editMap, knowsOf } from "../../night/haunting.ts";
import { fateMoment } from "../../night/moments.ts";
import { action, speech } from "../../night/screenplay.ts";
import { hearsMove } from "../../night/sounds.ts";
import { isDarkSide, viewerOf } from "../../night/viewer.ts";
import type { Step } from "../../referee/steps.ts";
import type { OutlineEvent } from "../../rules/outline/events.ts";
import type { SceneEvent } from "../../rules/scene/scenes.ts";
import type { ConditionEvent, FateEvent, MoveEvent, ScreamEvent } from "../../rules/scream/events.ts";
import { ruleOf } from "../../rules/scream/moves.ts";
import { totalOf } from "../../rules/scream/roll-total.ts";
import type { SkillRoll } from "../../rules/scream/state.ts";
import type { FilmEvent, SequelEvent } from "../../rules/shared/film.ts";
import { isShownTo } from "../../rules/shared/rules.ts";
import { showGearCard } from "./chat/gear.ts";
import { closeOfferCard, postCard, updateRollCard } from "./chat/post.ts";
import { answerLoner } from "./choices/alone.ts";
import { CharacterModel } from "./data/character.ts";
import { describeHope, describeMove, describeRoll, escapeeName } from "./describe.ts";
import { describeGear, moveGear } from "./gear/handover.ts";
import { skillName } from "./names.ts";
import { hopeScript, moveScript } from "./script.ts";
import { moveCue } from "./sounds.ts";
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

/** The Horror's new Move is an item with the step's id, which the GM can go on to edit. */
async function teachMove({ newMove, relocation }: SequelEvent, { id, undoes }: Step<unknown>): Promise<void> {
  const horror = game.actors.get(relocation?.to.menace ?? "") ?? currentHorror();
  if (!newMove || !horror) return;
  if (undoes) await horror.items.get(undoes)?.delete();
  else if (!horror.items.has(id))
    await horror.createEmbeddedDocuments("Item", [{ _id: id, name: newMove, type: "move" }], {
      keepId: true,
    });
}

export const SCREAM_EVENTS: EventHandlers<Exclude<ScreamEvent, FilmEvent | SceneEvent | OutlineEvent>> & {
  sequel: Partial<EventHandler<SequelEvent>>;
} = {
  sequel: { show: teachMove },
  roll: {
    describe: describeRoll,
    isKnown: ({ roll }) => viewerOf("scream").sees(roll),
    announce({ roll }) {
      if (isShownTo(roll, game.user.id)) Hooks.callAll("scream.roll", { ...roll, total: totalOf(roll) });
    },
    show: updateRollCard,
  },
  hope: {
    describe: describeHope,
    script: hopeScript,
    announce({ actor, trigger }) {
      if (trigger === "alone") answerLoner(actor);
    },
    show: postCard,
  },
  gear: {
    describe: describeGear,
    script: (event) => action(describeGear(event)),
    show: (event, step) => moveGear(event, step).then(() => showGearCard(event, step)),
  },
  ask: {
    describe: ({ skill, asked }) =>
      t("Log.ask", { skill: skillName(skill), names: listText(asked.map(({ name }) => name)) }),
    show: postCard,
  },
  move: {
    describe: describeMove,
    script: moveScript,
    quote: ({ narration }) => narration,
    isKnown: knowsOf,
    dark: true,
    sound: (event) =>
      hearsMove(ruleOf(event.move), event.players, event.victims[0]?.actor) ? moveCue(event) : undefined,
    announce(event) {
      if (knowsOf(event)) Hooks.callAll("scream.move", event);
    },
    show: (event, step) =>
      Promise.all([editMap(event, step, currentHorror()).catch(logError), postCard(event, step)]),
  },
  fate: {
    describe: ({ kind, name, found }) => t(`Log.${found ? "found" : kind}`, { name }),
    quote: ({ lastWords }) => lastWords,
    script: ({ kind, name, found, lastWords }) => [
      ...speech(name, lastWords),
      ...action(t(`Log.${found ? "found" : kind}`, { name })),
    ],
    dark: true,
    moment: (event) =>
      event.kind === "escape"
        ? undefined
        : fateMoment(
            event.found ? "found" : event.kind,
            event,
            event.lastWords && t("Credits.quote", { words: event.lastWords }),
          ),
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
  // A pass would tell the living that a hidden roll was low.
  pass: { isKnown: isDarkSide },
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

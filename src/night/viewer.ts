import { isRolling } from "../foundry/dice-so-nice.ts";
import { isWatching } from "../foundry/flags.ts";
import { explain } from "../foundry/i18n.ts";
import { requestRedraw } from "../foundry/redraw.ts";
import { hasReferee, me } from "../foundry/socket.ts";
import { stepToUndo } from "../referee/steps.ts";
import {
  castOf,
  involvedIn,
  mayPlay,
  namedIn,
  plays,
  type CastState,
  type Role,
} from "../rules/shared/cast.ts";
import type { NightState } from "../rules/shared/games.ts";
import { isShownTo, objection, own, refusal, type Decision, type Refusal } from "../rules/shared/rules.ts";
import { currentGame, currentNight, isShelved, readLog } from "./current.ts";
import type { Command, Game, GameId, Games, NightEvent, Viewer } from "./game.ts";
import { commandHandler, gameNamed } from "./registry.ts";
import { nightRules, readState } from "./state.ts";

export const TRIAL_ID = "0000000000000000";

type Memo = <Value>(key: string, workOut: () => Value) => Value;

function memo(): Memo {
  const known = new Map<string, unknown>();
  return <Value>(key: string, workOut: () => Value) => {
    if (!known.has(key)) known.set(key, workOut());
    return known.get(key) as Value;
  };
}

/** All the windows and cards that redraw together share one reading of the world, made when first needed. */
let moment: Memo | undefined;

function thisMoment(): Memo {
  if (!moment) queueMicrotask(() => (moment = undefined));
  return (moment ??= memo());
}

function makeViewer(played: Game, blocked: Refusal | null): Viewer {
  const [shared, once] = [thisMoment(), memo()];
  // Only the referee's clock can judge the pace of play, so a viewer's is set past every limit.
  const night = (): NightState<GameId> => shared("state", () => readState(Infinity));
  const sender = me();
  const unavailable = blocked ?? (hasReferee() ? null : refusal("noReferee"));

  /** Each button tries a command, so none of them is handed every actor in the world. */
  function trialState(command: Command): NightState<GameId> {
    const { game, states } = night();
    const state = states[game];
    const involved = shared("involved", () => involvedIn(state, null));
    return {
      game,
      states: { ...states, [game]: { ...state, characters: { ...involved, ...namedIn(state, command) } } },
    };
  }

  function foresee(command: Command): Decision<CastState, NightEvent> {
    const handler = commandHandler(command);
    const trial = { ...handler.trialDice?.(), ...(handler.complete?.(command) ?? command), id: TRIAL_ID };
    const decision = nightRules().decide(trialState(command), trial, sender);
    // The referee throws those dice when the command reaches it.
    if (!decision.ok && decision.reason !== "needsDice") return decision;
    if (unavailable && !handler.worksWithoutGM) return unavailable;
    const { state, events } = decision.ok ? decision : { state: night(), events: [] };
    return { ok: true, state: state.states[played.id], events };
  }

  const viewer: Viewer = {
    sender,
    get state() {
      return night().states[played.id];
    },
    blocked,
    unavailable,
    sees: (secret) => isShownTo(secret, sender.id) && !isRolling(secret.roll ?? secret.id),
    foresee: (command) => blocked ?? once(JSON.stringify(command), () => foresee(command)),
    whyNot(action) {
      if (action.type === "undo") return objection(() => stepToUndo(readLog(), sender, action.step));
      const decision = nightRules().commandTypes.includes(action.type) && viewer.foresee(action as Command);
      return decision && !decision.ok ? decision : null;
    },
    button: (label, action, refused = viewer.whyNot(action)) => ({
      ...label,
      action: JSON.stringify(action),
      why: refused && explain(refused),
    }),
    choicesFor: (character) => once(character.id, () => played.choicesFor(viewer, character)),
    gmChoices: () => once("gm", () => played.gmChoices(viewer)),
  };
  return viewer;
}

/** This user's view of one game, whether or not it is being played. */
export function viewerOf<Id extends GameId>(id: Id, blocked: Refusal | null = null): Viewer<Games[Id]> {
  const make = (): Viewer => makeViewer(gameNamed(id), blocked);
  return (blocked ? make() : thisMoment()(id, make)) as Viewer<Games[Id]>;
}

export function currentViewer(): Viewer {
  return viewerOf(thisMoment()("game", currentGame).id);
}

/** A GM, or a player who has changed sides. */
export function isDarkSide(): boolean {
  return game.user.isGM || (currentGame().hasJoinedGM?.(currentViewer()) ?? false);
}

/** The cast who are still in the story. */
export function presentCast(): Role[] {
  const played = currentGame();
  return thisMoment()("cast", () => castOf(currentViewer().state).filter((each) => played.isPresent(each)));
}

/** The characters that casting lists for this player, by name. */
export function rolesOnOffer({ state, sender }: Viewer): Role[] {
  const [played, night] = [currentGame(), currentNight()];
  return Object.values(state.characters)
    .filter(
      (role) =>
        played.isPresent(role) &&
        (role.owners.includes(sender.id) || role.available) &&
        !isShelved(role, night),
    )
    .sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** It is this client's alone, and lasts for one film. */
let chosen: { actor: string | null; film: string } | undefined;

export function chooseRole(actor: string | null): void {
  chosen = { actor, film: currentViewer().state.night.film };
  requestRedraw();
}

export function chosenRole(): Role | undefined {
  const { state, sender } = currentViewer();
  const role = chosen?.film === state.night.film ? own(state.characters, chosen.actor ?? "") : undefined;
  return role && mayPlay(role, sender) ? role : undefined;
}

/**
 * This player's character in the cast: one who is still in the story if they have one. The one that they have
 * chosen comes first, and then their assigned one.
 */
export function myRole(): Role | undefined {
  const present = presentCast().filter((each) => plays(each, me()));
  const mine =
    present.length > 0 ? present : castOf(currentViewer().state).filter((each) => plays(each, me()));
  return (
    mine.find(({ id }) => id === chosenRole()?.id) ??
    mine.find(({ assignedTo }) => assignedTo === game.user.id) ??
    mine[0]
  );
}

/** A player who sees through the living, because they have changed sides or have asked to watch. */
export function isOnlooker(): boolean {
  if (game.user.isGM) return false;
  return isDarkSide() || (isWatching(game.user) && !presentCast().some(({ id }) => id === myRole()?.id));
}

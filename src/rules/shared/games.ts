// Several games in one world. The Night says which is being played.
import * as v from "valibot";
import { freshCasting, type CastState } from "./cast.ts";
import { attempt, NIGHT_FACTS, parse, type Decision, type Facts, type Rules, type Sender } from "./rules.ts";

export interface NightState<Id extends string = string> {
  game: Id;
  states: Record<Id, CastState>;
}

const Heading = v.object({ type: v.string(), game: v.optional(v.unknown()) });

/** A command goes to the game being played if that game knows it, and otherwise to one that does. */
export function combineRules<Id extends string, Event extends { type: string }>(
  games: Record<Id, Rules<CastState, Event>>,
): Rules<NightState<Id>, Event> {
  type Decided = Decision<NightState<Id>, Event>;
  const ids = Object.keys(games) as Id[];

  function decideIn(id: Id, { game, states }: NightState<Id>, command: unknown, sender: Sender): Decided {
    const decision = games[id].decide(states[id], command, sender);
    return decision.ok
      ? { ...decision, state: { game, states: { ...states, [id]: decision.state } } }
      : decision;
  }

  /** The old game's open business is closed, and the new game is cast afresh. */
  function switchTo(game: Id, state: NightState<Id>, command: object, sender: Sender): Decided {
    const closed = decideIn(state.game, state, { ...command, cast: [] }, sender);
    if (!closed.ok) return closed;
    const next = state.states[game];
    const recast = { ...next, night: { ...next.night, ...freshCasting(next) } };
    const begun = decideIn(
      game,
      { game, states: { ...closed.state.states, [game]: recast } },
      command,
      sender,
    );
    const closing = closed.events.filter(({ type }) => type !== "note");
    return begun.ok ? { ...begun, events: [...begun.events, ...closing] } : begun;
  }

  return {
    commandTypes: [...new Set(ids.flatMap((id) => games[id].commandTypes))],

    decide: (state, command, sender) =>
      attempt(() => {
        const { type, game = state.game } = parse(Heading, command);
        if (type === "startNight" && game !== state.game) {
          const named = parse(v.object({ game: v.picklist(ids) }), command);
          return switchTo(named.game, state, command as object, sender);
        }
        const id = [state.game, ...ids].find((each) => games[each].commandTypes.includes(type));
        return decideIn(id ?? state.game, state, command, sender);
      }),

    facts({ game, states }) {
      const facts: Facts = {};
      // The game being played comes last, because the fields that all games keep on the Night are its own.
      for (const id of [...ids.filter((each) => each !== game), game]) {
        const added = games[id].facts(states[id]);
        Object.assign(facts, added, {
          [NIGHT_FACTS]: { ...facts[NIGHT_FACTS], ...added[NIGHT_FACTS], game },
        });
      }
      return facts;
    },
  };
}

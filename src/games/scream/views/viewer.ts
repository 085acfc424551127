import { button, type Button, type Label } from "../../../ui/buttons.ts";
import { hasReferee, me } from "../../../foundry/socket.ts";
import { isRolling } from "../../../foundry/dice-so-nice.ts";
import { explain } from "../../../foundry/i18n.ts";
import { TRIAL_ID } from "../../../night/orders.ts";
import { mayPlay, plays } from "../../../rules/shared/cast.ts";
import { isShownTo, refusal, type Decision, type Refusal } from "../../../rules/shared/rules.ts";
import { decide } from "../../../rules/scream/decide.ts";
import type { ScreamEvent, MoveEvent } from "../../../rules/scream/events.ts";
import { unstruckRows } from "../../../rules/scream/hope-moves.ts";
import { horrorSeatOf, type Seat } from "../../../rules/scream/seats.ts";
import type { Character, ScreamState } from "../../../rules/scream/state.ts";
import { ANY_DICE, inViewedScene, type Order } from "../play/commands.ts";
import { readScream } from "../state.ts";

let shared: Viewer | undefined;

/** This user's view of the table. Buttons ask it why they are disabled, and it asks the rules. */
export class Viewer {
  readonly sender = me();

  constructor(
    // Only the referee's clock can judge the pace of Free Moves, so a viewer's is set past every limit.
    readonly state: ScreamState = { ...readScream(), now: Infinity },
    /** Refuses everything, for a sheet whose actor cannot take part. */
    readonly blocked: Refusal | null = null,
  ) {}

  /** One for all the windows and cards that redraw together. */
  static now(): Viewer {
    if (!shared) queueMicrotask(() => (shared = undefined));
    return (shared ??= new Viewer());
  }

  get horrorSeat(): Seat | undefined {
    return horrorSeatOf(this.state, this.sender);
  }

  /** Why nothing that needs the referee can be done, if so. */
  get unavailable(): Refusal | null {
    return this.blocked ?? (hasReferee() ? null : refusal("noReferee"));
  }

  /** Takes a roll, or a Move owed for one. Neither is seen while its dice are still in the air. */
  sees(secret: { id: string; roll?: string; audience: string[] }): boolean {
    return isShownTo(secret, this.sender.id) && !isRolling(secret.roll ?? secret.id);
  }

  knows({ players }: MoveEvent): boolean {
    return players === null || this.sender.isGM || players.includes(this.sender.id);
  }

  mayPlay(character: Character): boolean {
    return mayPlay(character, this.sender);
  }

  plays(character: Character): boolean {
    return plays(character, this.sender);
  }

  /** Tries the order on a copy of the table, with any dice that it needs. */
  decide(order: Order): Decision<ScreamState, ScreamEvent> {
    const dice = { dice: ANY_DICE, die: unstruckRows(this.state)[0] };
    return decide(this.state, { ...dice, ...inViewedScene(order), id: TRIAL_ID }, this.sender);
  }

  /** What the order would bring about, or why it would be refused. */
  foresee(order: Order): ScreamEvent[] | Refusal {
    if (this.blocked) return this.blocked;
    const decision = this.decide(order);
    if (!decision.ok) return decision;
    return (order.type === "roll" ? null : this.unavailable) ?? decision.events;
  }

  whyNot(order: Order): Refusal | null {
    const foreseen = this.foresee(order);
    return Array.isArray(foreseen) ? null : foreseen;
  }

  button(label: Label, order: Order): Button {
    return button(label, order, this.whyNot(order));
  }
}

export function unavailableText({ unavailable }: Viewer): string | null {
  return unavailable && explain(unavailable);
}

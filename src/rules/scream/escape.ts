import { findCharacter, inCast, mayPlay } from "../shared/cast.ts";
import { objection, refuse } from "../shared/rules.ts";
import { requireLiving, requireStanding } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { Turn } from "./events.ts";
import { changeSide } from "./fate.ts";
import { pay, requireHope, requireUnused } from "./hope-costs.ts";
import { HOPE_RULES } from "./hope.ts";
import { inPlay } from "./seats.ts";
import type { Character, EscapeOffer, ScreamState } from "./state.ts";

const MOVE = "getOutOfHere";
const COST = HOPE_RULES[MOVE].cost;

export function partnerShare({ pays }: Pick<EscapeOffer, "pays">): number {
  return COST - pays;
}

/** The other of the last two alive, if the pair can afford to get one of them away. */
export function escapePartner(state: ScreamState, character: Character): Character {
  requireLiving(character);
  requireUnused(state, character, MOVE);
  if (!inCast(state, character)) refuse("notInCast", { name: character.name });
  const [partner, ...others] = inPlay(state).filter(({ id }) => id !== character.id);
  if (!partner || others.length > 0) refuse("needsTwoAlive");
  requireStanding(character);
  requireStanding(partner);
  requireUnused(state, partner, MOVE);
  const hope = character.hope + partner.hope;
  if (hope < COST) refuse("unaffordableTogether", { hope, cost: COST });
  return partner;
}

function checkOffer(state: ScreamState, offer: EscapeOffer): void {
  const proposer = findCharacter(state, offer.actor);
  const partner = escapePartner(state, proposer);
  if (partner.id !== offer.partner) refuse("offerClosed");
  if (![proposer.id, partner.id].includes(offer.escapee)) refuse("escapeeNotOfPair");
  requireHope(proposer, offer.pays);
  requireHope(partner, partnerShare(offer));
}

function close(turn: Turn, offer: EscapeOffer, status: "agreed" | "closed"): void {
  turn.state.night.offers = turn.state.night.offers.filter(({ id }) => id !== offer.id);
  turn.events.push({ type: "offer", offer: { ...offer, status } });
}

function agree(turn: Turn, offer: EscapeOffer): void {
  const { state } = turn;
  checkOffer(state, offer);
  pay(findCharacter(state, offer.actor), MOVE, offer.pays);
  pay(findCharacter(state, offer.partner), MOVE, partnerShare(offer));
  close(turn, offer, "agreed");
  changeSide(turn, findCharacter(state, offer.escapee), "escaped");
}

/** The first of the pair to use the move makes an offer; the second, by using it too, agrees. */
export function getOutOfHere(turn: Turn, character: Character, command: Parsed<"spendHope">): void {
  const { state } = turn;
  const [standing] = state.night.offers;
  if (command.offer && command.offer !== standing?.id) refuse("offerClosed");
  if (standing?.actor === character.id) refuse("awaitingAnswer", { name: standing.partnerName });
  if (standing?.partner === character.id) {
    const share = partnerShare(standing);
    const differs =
      (command.escapee ?? standing.escapee) !== standing.escapee || (command.pays ?? share) !== share;
    if (differs) refuse("otherTerms", { name: standing.name });
    agree(turn, standing);
    return;
  }

  const partner = escapePartner(state, character);
  const offer: EscapeOffer = {
    id: turn.id,
    actor: character.id,
    name: character.name,
    pays: command.pays ?? character.hope,
    partner: partner.id,
    partnerName: partner.name,
    escapee: command.escapee ?? character.id,
    status: "open",
  };
  checkOffer(state, offer);
  state.night.offers.push(offer);
  turn.events.push({ type: "offer", offer });
}

export function declineEscape(turn: Turn, command: Parsed<"declineEscape">): void {
  const { state, sender } = turn;
  const offer = state.night.offers.find(({ id }) => id === command.offer) ?? refuse("offerClosed");
  const pair = [offer.actor, offer.partner].flatMap((id) => state.characters[id] ?? []);
  if (!sender.isGM && !pair.some((each) => mayPlay(each, sender)))
    refuse("notYours", { name: offer.partnerName });
  close(turn, offer, "closed");
}

/** Follows every command: an offer that could no longer be honoured lapses. */
export function lapseOffers(turn: Turn): void {
  for (const offer of turn.state.night.offers) {
    const broken = objection(() => {
      checkOffer(turn.state, offer);
    });
    if (broken) close(turn, offer, "closed");
  }
}

export function closeOffers(turn: Turn): void {
  for (const offer of turn.state.night.offers) close(turn, offer, "closed");
}

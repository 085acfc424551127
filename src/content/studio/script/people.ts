// What is written about the cast and the extras.
import type { Person } from "../casting.ts";
import type { Archetype, ExtraRole } from "../parts/people.ts";
import { EXTRAS, PRONOUNS, type Extra, type Spot } from "../parts/prose.ts";
import type { MadeRoom } from "../places/index.ts";
import { dealt, nth } from "../rolls.ts";
import { roomAt, type Shoot } from "../shoot.ts";
import { termsFor, type Tell } from "../teller.ts";

export interface Part extends Record<"about" | "past" | "vice" | "tie" | "question", string> {
  person: Person<Archetype>;
  /** As the player reads it, and as the GM does. */
  secret: { own: string; told: string };
  /** What is found, if nobody plays them. */
  trace: string;
}

export interface ExtraPart extends Record<"about" | "knows" | "says" | "where", string> {
  who: Extra;
  person: Person<ExtraRole>;
  room: MadeRoom;
}

export function rolesOf({ recipe, cast, menace: { story } }: Shoot, tell: Tell): Part[] {
  const roll = recipe.rolls?.story ?? 0;
  return cast.map((person, seat) => {
    const { role } = person;
    const secret = dealt(story.secrets, seat, recipe.seed, "secrets", roll);
    // The ties go round in a ring, so everybody is in two of them.
    const other = nth(cast, seat + 1);
    return {
      person,
      about: tell(role.about),
      past: tell(story.past),
      vice: tell(role.vice),
      tie: tell(
        dealt(role.ties, roll, recipe.seed, "tie", seat),
        termsFor("other", { ...other, name: other.first }),
      ),
      question: tell(role.question),
      secret: { own: tell(secret.text, PRONOUNS.you), told: tell(secret.text, PRONOUNS[person.look]) },
      trace: tell(secret.trace, PRONOUNS[person.look]),
    };
  });
}

export function extrasOf(shoot: Shoot, tell: Tell): ExtraPart[] {
  const witness = shoot.menace.story.witness.room;
  // A room has one clear square to stand on, and the story says where the witness is.
  const free = (first: Spot, second: Spot): Spot =>
    roomAt(shoot, first) === roomAt(shoot, witness) ? second : first;
  const spots = { witness, keeper: free("hall", "papers"), help: free("yard", "wilds") };
  return EXTRAS.map((who) => {
    const person = shoot.extras[who];
    const { about, knows, says } = person.role;
    return {
      who,
      person,
      room: roomAt(shoot, spots[who]),
      where: tell(`<in ${spots[who]}>`),
      about: tell(about),
      knows: tell(knows),
      says: tell(says),
    };
  });
}

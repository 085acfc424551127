import type { Duration } from "../scene/effects.ts";
import { findCharacter } from "../shared/cast.ts";
import { refuse, sum } from "../shared/rules.ts";
import { hit, requireLiving, requireStanding } from "./characters.ts";
import type { MoveEvent, Turn, Victim } from "./events.ts";
import { findCarried, putOut, shining } from "./gear.ts";
import type { Move, MoveEffect } from "./moves.ts";
import type { Character, Gear, ScreamState } from "./state.ts";

export interface MoveChoices {
  target?: string | null | undefined;
  gear?: string | null | undefined;
  wounds?: Record<string, number> | null | undefined;
}

type Result = Pick<MoveEvent, "victims" | "outcome" | "gearName">;
type WoundsEffect = Extract<MoveEffect, { kind: "wounds" }>;

/** Refuses a Character whom this effect cannot touch. The dying are past wounding and killing. */
export function checkVictim(effect: MoveEffect, character: Character): void {
  if (effect.kind === "wounds" || effect.kind === "kill") requireStanding(character);
  else requireLiving(character);
}

function inflict(turn: Turn, effect: WoundsEffect, choices: MoveChoices, cause: string): Victim[] {
  const asked = choices.wounds ?? (choices.target ? { [choices.target]: effect.cap } : {});
  const shares = Object.entries(asked).filter(([, wounds]) => wounds > 0);
  const total = sum(shares.map(([, wounds]) => wounds));
  if (total === 0) refuse("needsWounds");
  if (total > effect.cap) refuse("overCap", { total, cap: effect.cap });
  if (shares.length > effect.victims) refuse("oneVictim");

  return shares.map(([actor, wounds]) => {
    const victim = findCharacter(turn.state, actor);
    checkVictim(effect, victim);
    hit(victim, { id: turn.id, by: "horror", wounds, cause });
    return { actor, name: victim.name, wounds: victim.lastHit.wounds };
  });
}

const TAKEN_GEAR = { temporary: "missing", permanent: "ruined" } as const;

export function gearToTake(state: ScreamState, target: Character, gear: string, duration: Duration): Gear {
  const item = findCarried(state, target, gear);
  if (item.state === "ruined" || item.state === TAKEN_GEAR[duration]) refuse("gearGone", { name: item.name });
  return item;
}

export function applyEffect(turn: Turn, { effect, map }: Move, choices: MoveChoices, cause: string): Result {
  const story: Result = { victims: [], outcome: "story", gearName: "" };
  if (choices.gear && effect.kind !== "takeGear") refuse("takesNoGear");
  if (effect.kind === "wounds")
    return { ...story, outcome: "wounds", victims: inflict(turn, effect, choices, cause) };
  if (Object.values(choices.wounds ?? {}).some((wounds) => wounds > 0)) refuse("dealsNoWounds");

  if (!choices.target) {
    if (effect.kind === "kill" || effect.kind === "condition" || choices.gear) refuse("needsTarget");
    return story;
  }
  const target = findCharacter(turn.state, choices.target);
  checkVictim(effect, target);
  const about = { ...story, victims: [{ actor: target.id, name: target.name, wounds: 0 }] };

  if (effect.kind === "kill") {
    target.killed = true;
    hit(target, { id: turn.id, by: "horror", wounds: 0, cause });
    return { ...about, outcome: "kill" };
  }
  if (effect.kind === "condition") {
    if (target.conditions[effect.condition] !== "permanent")
      target.conditions[effect.condition] = effect.duration;
    return { ...about, outcome: effect.condition };
  }
  if (effect.kind === "takeGear" && choices.gear) {
    const item = gearToTake(turn.state, target, choices.gear, effect.duration);
    item.state = TAKEN_GEAR[effect.duration];
    return { ...about, outcome: item.state, gearName: item.name };
  }
  if (map?.does === "douse" && shining(target).length > 0) {
    Object.values(target.gear).forEach(putOut);
    return { ...about, outcome: "doused" };
  }
  return about;
}

import { findCharacter } from "../shared/cast.ts";
import { objection, own, refuse } from "../shared/rules.ts";
import { hit, requireLiving, requireStanding } from "./characters.ts";
import type { Skill } from "./skills.ts";
import type { Character, ScreamState, SkillRoll } from "./state.ts";

const ATTACK_WOUNDS = 1;
const MENDED_WOUNDS = 1;

export function takesTarget(skill: Skill): skill is "attack" | "mend" {
  return skill === "attack" || skill === "mend";
}

export interface Aim {
  actor: string;
  skill: Skill;
  target: string;
  gear: string | null;
}

/** The Character at whom a MEND or an ATTACK is aimed, if it may be. */
export function checkAim(state: ScreamState, { actor, skill, target: id, gear }: Aim): Character {
  if (!takesTarget(skill)) refuse("takesNoTarget");
  const target = findCharacter(state, id);
  if (skill === "attack") requireStanding(target);
  else requireLiving(target);

  if (gear === null) {
    if (id === actor) refuse("notOnSelf");
    return target;
  }
  if (skill !== "mend") refuse("takesNoGear");
  const item = own(target.gear, gear) ?? refuse("noGear", { name: target.name });
  if (item.state === "ready") refuse("notBroken", { name: item.name });
  if (item.state === "ruined") refuse("ruined", { name: item.name });
  return target;
}

/** Applies a roll's wound, healing or repair. It is moot if the target has since moved beyond it. */
export function landEffect(state: ScreamState, roll: SkillRoll): "landed" | "moot" {
  const aim = { ...roll, target: roll.target ?? "" };
  if (objection(() => checkAim(state, aim))) return "moot";
  const target = findCharacter(state, aim.target);
  const item = own(target.gear, roll.gear ?? "");

  if (item) item.state = "ready";
  else if (roll.skill === "attack") {
    hit(target, { id: roll.id, by: "character", wounds: ATTACK_WOUNDS, cause: roll.name });
  } else if (target.wounds > 0) target.wounds -= MENDED_WOUNDS;
  else return "moot";
  return "landed";
}

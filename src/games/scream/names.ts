// The translated names of the game's ids.
import { plainText } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { isDarkSide } from "../../night/viewer.ts";
import { FREE_MOVES, type FreeMove } from "../../rules/scene/effects.ts";
import type { HopeMove } from "../../rules/scream/hope.ts";
import { MOVES, type StandardMove } from "../../rules/scream/moves.ts";
import { type Skill, SKILLS } from "../../rules/scream/skills.ts";
import { MoveModel } from "./data/items.ts";
import { areMoveNamesOpen } from "./settings.ts";
import { currentHorror } from "./state.ts";

export function skillName(skill: Skill): string {
  return t(`Skill.${skill}.name`);
}

export function hopeMoveName(move: HopeMove): string {
  return t(`HopeMove.${move}.name`);
}

function moveKey(id: string): `Move.${StandardMove}` | `FreeMove.${FreeMove}` | undefined {
  const [standard, free] = [MOVES.find((move) => move.id === id), FREE_MOVES.find((move) => move === id)];
  return standard ? `Move.${standard.id}` : free && `FreeMove.${free}`;
}

/** Anything that is no Move's id is already a name, such as an attacker's. */
export function moveName(idOrName: string): string {
  const key = moveKey(idOrName);
  return key ? t(`${key}.name`) : (currentHorror()?.items.get(idOrName)?.name ?? idOrName);
}

export function moveText(id: string): string {
  const key = moveKey(id);
  if (key) return t(`${key}.text`);
  const item = currentHorror()?.items.get(id);
  return item?.system instanceof MoveModel ? plainText(item.system.description) : "";
}

/** What the living notice of a Move that comes with no narration. */
export function moveSign(id: string): string {
  const [standard, free] = [MOVES.find((move) => move.id === id), FREE_MOVES.find((move) => move === id)];
  return t(standard ? `Move.${standard.id}.sign` : free ? `FreeMove.${free}.text` : "MoveCard.ownSign");
}

export function knowsMoveNames(): boolean {
  return areMoveNamesOpen() || isDarkSide();
}

export function seatName(name: string): string {
  return name || t("TheGM");
}

/** A script with no capitals has no initials. */
function initialOf(name: string): string {
  return /^\p{Lu}\p{M}*/u.exec(name)?.[0] ?? "";
}

export interface Lettered {
  initial: string;
  rest: string;
}

const lettered = new Map<string, Lettered>();

/** A skill's first letter is drawn large, unless that would make two skills look alike. Then none's is. */
export function letteredSkill(skill: Skill, form: "name" | "short"): Lettered {
  const key = `Skill.${skill}.${form}` as const;
  const known = lettered.get(key);
  if (known) return known;
  const initials = new Set(SKILLS.map((each) => initialOf(t(`Skill.${each}.${form}`)).toLowerCase()));
  const initial = initials.size === SKILLS.length ? initialOf(t(key)) : "";
  lettered.set(key, { initial, rest: t(key).slice(initial.length) });
  return letteredSkill(skill, form);
}

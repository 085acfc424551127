export const SKILLS = ["sports", "cool", "read", "escape", "attack", "mend"] as const;
export const SPREAD = [2, 1, 1, 0, 0, -1] as const;
export const CLEAN_TOTAL = 13;
export const DIE_FACES = 10;

export type Skill = (typeof SKILLS)[number];

/** A skill is null until a modifier is placed on it, and rolls as 0. */
export type Skills = Record<Skill, number | null>;

/** The chance of a clean success, in percent. */
export function cleanChance(modifier: number): number {
  let ways = 0;
  for (let first = 1; first <= DIE_FACES; first++) {
    for (let second = 1; second <= DIE_FACES; second++) {
      if (first + second + modifier >= CLEAN_TOTAL) ways++;
    }
  }
  return (100 * ways) / DIE_FACES ** 2;
}

/** The modifiers of the standard spread that no skill holds, best first. */
export function unplaced(skills: Skills): number[] {
  const left: number[] = [...SPREAD];
  for (const skill of SKILLS) {
    const index = left.findIndex((modifier) => modifier === skills[skill]);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

export function isComplete(skills: Skills): boolean {
  return SKILLS.every((skill) => skills[skill] !== null);
}

/** Puts the best modifier left on an empty skill, or takes a placed one back. */
export function togglePlacement(skills: Skills, skill: Skill): Skills {
  return { ...skills, [skill]: skills[skill] === null ? (unplaced(skills)[0] ?? 0) : null };
}

export function skillsFrom(modifiers: readonly number[]): Skills {
  return Object.fromEntries(SKILLS.map((skill, index) => [skill, modifiers[index] ?? null])) as Skills;
}

export function shuffledSkills(random: () => number): Skills {
  const left: number[] = [...SPREAD];
  return skillsFrom(SKILLS.flatMap(() => left.splice(Math.floor(random() * left.length), 1)));
}

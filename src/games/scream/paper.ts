// S.C.R.E.A.M on paper: a Character on the front, and The Horror on the back.
import * as v from "valibot";
import { listText, signed, t } from "../../foundry/i18n.ts";
import {
  AnyText,
  type Entry,
  entryOf,
  itemsOf,
  type Paper,
  type PaperActor,
  record,
  whole,
} from "../../night/paper.ts";
import { FREE_MOVES } from "../../rules/scene/effects.ts";
import { GAME_LINK } from "../../rules/scream/address.ts";
import { HOPE_MOVES, HOPE_RULES, HOPE_TRIGGERS, MAX_HOPE } from "../../rules/scream/hope.ts";
import { COLUMNS, CONDITIONS, ROWS } from "../../rules/scream/moves.ts";
import { type Skill, SKILLS, SPREAD } from "../../rules/scream/skills.ts";
import { MAX_WOUNDS } from "../../rules/scream/state.ts";
import { hopeMoveName, letteredSkill, skillName } from "./names.ts";
import { tracksOf } from "./sheets/tracks.ts";

const Played = record({
  skills: record({}),
  conditions: record({}),
  wounds: record({ value: whole(0, MAX_WOUNDS, 0) }),
  hope: record({ value: whole(0, MAX_HOPE, 0) }),
  usedMoves: v.fallback(v.array(AnyText), []),
});

const OwnMove = record({ column: whole(1, COLUMNS.length, 1) });

/** Blank for a skill that has yet to be given one. */
function modifierOf({ system }: PaperActor, skill: Skill): string {
  const modifier = v.parse(Played, system).skills[skill];
  return typeof modifier === "number" ? signed(modifier) : "";
}

function gearOf(character: PaperActor): Entry[] {
  return itemsOf(character, "gear").map((item) => {
    const { state } = item.system;
    return {
      ...entryOf(item),
      ...((state === "missing" || state === "ruined") && { tag: t(`Gear.${state}`) }),
    };
  });
}

function movesOf(horror: PaperActor): Entry[] {
  const moves = itemsOf(horror, "move").map((item) => ({
    item,
    column: item.system.free ? 0 : v.parse(OwnMove, item.system).column,
  }));
  return moves
    .sort((a, b) => a.column - b.column)
    .map(({ item, column }) => ({
      ...entryOf(item),
      tag: column ? t("Column.title", { column }) : t("Field.freeMove"),
    }));
}

function front(character: PaperActor, markup: (line: string) => string): object {
  const { wounds, hope, usedMoves, conditions } = v.parse(Played, character.system);
  const skills = SKILLS.map((id) => ({
    id,
    ...letteredSkill(id, "name"),
    text: t(`Skill.${id}.text`),
    modifier: modifierOf(character, id),
  }));
  return {
    skills,
    place:
      skills.some(({ modifier }) => !modifier) && t("Print.place", { spread: listText(SPREAD.map(signed)) }),
    rules: (
      ["Print.roll", "Guide.player.roll.clean", "Guide.player.roll.price", "Print.targets"] as const
    ).map((key) => markup(t(key))),
    tracks: tracksOf({ wounds: wounds.value, hope: hope.value }),
    conditions: CONDITIONS.map((id) => ({
      name: t(`Status.${id}`),
      ticked: (conditions[id] ?? "none") !== "none",
    })),
    triggers: HOPE_TRIGGERS.map((id) => ({
      id,
      name: t(`Trigger.${id}.name`),
      text: t(`Trigger.${id}.text`),
    })),
    moves: HOPE_MOVES.map((id) => ({
      name: hopeMoveName(id),
      text: t(`HopeMove.${id}.text`),
      cost: HOPE_RULES[id].cost,
      ticked: usedMoves.includes(id),
    })),
  };
}

/** The same for everyone, so that a sheet gives away nothing of tonight's Horror. */
function back(): object {
  return {
    guide: [
      { title: t("Back.guide.owed.title"), text: t("Print.owed") },
      { title: t("Print.seatsTitle"), text: t("Print.seats") },
      { title: t("Back.guide.story.title"), text: t("Back.guide.story.text") },
    ],
    columns: COLUMNS.map((column) => ({
      title: t("Column.title", { column }),
      opens: column === 1 ? t("Column.open1") : t(`Column.sealed${column}`),
      moves: ROWS.map((row) => ({
        row,
        name: t(`Move.${column}.${row}.name`),
        text: t(`Move.${column}.${row}.text`),
      })),
    })),
    free: FREE_MOVES.map((id) => ({ id, name: t(`FreeMove.${id}.name`) })),
  };
}

export const paper: Paper = {
  sheet: (character, markup) => ({
    front: front(character, markup),
    carried: { title: t("Character.gear"), entries: gearOf(character) },
    back: back(),
    advice: markup(t("Print.dying")),
    credit: markup(t("Guide.credit", { link: GAME_LINK })),
  }),
  profile: (actor) => ({
    figures: SKILLS.map((id) => ({ label: skillName(id), value: modifierOf(actor, id) })).filter(
      ({ value }) => value,
    ),
    entries: [...gearOf(actor), ...movesOf(actor)],
  }),
};

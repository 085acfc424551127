// The GM's questions from the board.
import { t } from "../../foundry/text.ts";
import { own } from "../../rules/game.ts";
import { MAX_NAME } from "../../rules/scream/commands.ts";
import type { HopeTrigger } from "../../rules/scream/hope.ts";
import { totalOf } from "../../rules/scream/roll-total.ts";
import { horrorSeats, inPlay, openColumn, seatsOf } from "../../rules/scream/seats.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Table } from "../../rules/scream/table.ts";
import { skillName } from "../views/names.ts";
import { Viewer } from "../views/viewer.ts";
import { askFor, characterRow } from "./ask.ts";

function confirm(
  key: string,
  request: Parameters<typeof askFor>[0]["request"],
  intro = t(`Confirm.${key}.intro`),
): Promise<void> {
  return askFor({
    key,
    face: "dark",
    title: t(`Confirm.${key}.title`),
    intro,
    confirm: t(`Confirm.${key}.confirm`),
    request,
  });
}

export function confirmNewNight(cast?: string[]): Promise<void> {
  return confirm(cast ? "newCast" : "newNight", { type: "startNight", cast });
}

export function confirmSequel(): Promise<void> {
  return confirm("sequel", { type: "sequel" });
}

function describeSeating(before: Table, after: Table): string {
  const [was, is] = [openColumn(before), openColumn(after)];
  const column = was === is ? "same" : is > was ? "opens" : "closes";
  const seats = t("Seating.seats", { horror: horrorSeats(after).length, seats: seatsOf(after).length });
  return `${seats} ${t(`Seating.${column}`, { was, is })}`;
}

export function confirmSeating(actor: string, seated: boolean): Promise<void> {
  const viewer = Viewer.now();
  const request = { type: "seat", actor, seated } as const;
  const decision = viewer.decide(request);
  const name = own(viewer.table.characters, actor)?.name ?? "";
  return askFor({
    key: `seat-${actor}`,
    face: "dark",
    title: t(seated ? "Night.seat" : "Night.unseat", { name }),
    intro: decision.ok ? describeSeating(viewer.table, decision.state) : "",
    confirm: t(seated ? "Seating.seat" : "Seating.unseat"),
    request,
  });
}

export async function askNewSkill(id: string): Promise<void> {
  const { night, characters } = Viewer.now().table;
  const roll = night.rolls.find((each) => each.id === id);
  if (!roll) return;
  const rows = SKILLS.map((skill) => {
    const total = totalOf({ ...roll, modifier: own(characters, roll.actor)?.skills[skill] ?? 0 });
    const option = {
      group: "skill",
      label: skillName(skill),
      note: t("Promise.total", { total }),
      patch: { skill },
    };
    return { options: [{ ...option, checked: skill === roll.skill }] };
  });
  await askFor({
    key: `skill-${id}`,
    face: "dark",
    title: t("Button.changeSkill"),
    intro: t("ChangeSkill.intro", { name: roll.name }),
    sections: [{ legend: t("ChangeSkill.legend"), rows }],
    confirm: t("Button.changeSkill"),
    request: { type: "changeSkill", roll: id, skill: roll.skill },
  });
}

export function askTitle(): Promise<void> {
  const value = Viewer.now().table.night.title || game.world.title.slice(0, MAX_NAME);
  return askFor({
    key: "credits",
    face: "dark",
    title: t("Button.rollCredits"),
    intro: t("Credits.intro"),
    text: { field: "title", label: t("Credits.titleLabel"), placeholder: "", limit: MAX_NAME, value },
    confirm: t("Button.rollCredits"),
    request: { type: "rollCredits" },
  });
}

export function askWhoEarns(trigger: HopeTrigger): Promise<void> {
  const cast = inPlay(Viewer.now().table);
  const rows = cast.map((each, index) =>
    characterRow(each, [
      { group: "actor", label: t("MovePrompt.choose"), patch: { actor: each.id }, checked: index === 0 },
    ]),
  );
  return askFor({
    key: `earn-${trigger}`,
    face: "paper",
    title: t(`Trigger.${trigger}.name`),
    intro: t(`Trigger.${trigger}.text`),
    sections: [{ legend: t("Link.who"), rows }],
    confirm: t("Link.grant"),
    request: { type: "earnHope", actor: "?", trigger },
  });
}

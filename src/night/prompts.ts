// The GM's questions that both games share.
import type { PromptSection } from "../ui/prompt-spec.ts";
import { t } from "../foundry/i18n.ts";
import { GAMES, type GameId } from "../rules/shared/film.ts";
import { own } from "../rules/shared/rules.ts";
import { MAX_NAME } from "../rules/shared/commands.ts";
import { describeSeating } from "../games/scream/views/board-head.ts";
import { askToSend, type NightOrder } from "./orders.ts";
import { currentFace, readCompany } from "./table.ts";
import { currentGame } from "./world.ts";

function confirm(key: string, request: NightOrder, sections: PromptSection[] = []): Promise<void> {
  const [title, intro, label] = [
    t(`Confirm.${key}.title`),
    t(`Confirm.${key}.intro`),
    t(`Confirm.${key}.confirm`),
  ];
  return askToSend({ key, face: currentFace(), title, intro, sections, confirm: label, request });
}

export function confirmNewNight(): Promise<void> {
  const rows = GAMES.map((id) => ({
    options: [
      {
        group: "game",
        label: t(`Game.${id}.name`),
        note: t(`Game.${id}.note`),
        patch: { game: id },
        checked: id === currentGame(),
      },
    ],
  }));
  return confirm("newNight", { type: "startNight" }, [{ legend: t("Game.which"), rows }]);
}

export function confirmNewCast(game: GameId): Promise<void> {
  return confirm("newCast", { type: "startNight", game, cast: [] });
}

export function confirmSequel(): Promise<void> {
  return confirm("sequel", { type: "sequel" });
}

export function confirmSeating(actor: string, seated: boolean): Promise<void> {
  const name = own(readCompany().characters, actor)?.name ?? "";
  return askToSend({
    key: `seat-${actor}`,
    face: currentFace(),
    title: t(seated ? "Night.seat" : "Night.unseat", { name }),
    intro: currentGame() === "scream" ? describeSeating(actor, seated) : "",
    confirm: t(seated ? "Seating.seat" : "Seating.unseat"),
    request: { type: "seat", actor, seated },
  });
}

export function askTitle(): Promise<void> {
  const value = readCompany().night.title || game.world.title.slice(0, MAX_NAME);
  return askToSend({
    key: "credits",
    face: currentFace(),
    title: t("Button.rollCredits"),
    intro: t("Credits.intro"),
    text: { field: "title", label: t("Credits.titleLabel"), placeholder: "", limit: MAX_NAME, value },
    confirm: t("Button.rollCredits"),
    request: { type: "rollCredits" },
  });
}

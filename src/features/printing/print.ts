import { t, warn } from "../../foundry/i18n.ts";
import { logError } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import type { Game } from "../../night/game.ts";
import { allGames, gameNamed, gameOf } from "../../night/registry.ts";
import { messageOf } from "../../rules/shared/rules.ts";
import type { Actions } from "../../ui/actions.ts";
import { ask } from "../../ui/prompt.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { bookletView } from "./booklet/view.ts";
import { type Printout, printInFrame } from "./frame.ts";
import { printable } from "./prose.ts";
import { sheetOf } from "./sheet.ts";

async function attempt(printout: Promise<Printout>): Promise<void> {
  try {
    await printInFrame(await printout);
  } catch (error) {
    logError(error);
    warn(t("Print.failed", { cause: messageOf(error) }));
  }
}

function askForBlank(): Promise<void> {
  const tonight = currentGame();
  const rows = allGames().map(({ id }) => ({
    options: [
      {
        group: "game",
        label: t(`Game.${id}.name`),
        note: t(`Game.${id}.note`),
        patch: { id },
        checked: id === tonight.id,
      },
    ],
  }));
  return ask({
    key: "print",
    palette: tonight.palettes.player,
    title: t("Print.blank"),
    intro: "",
    sections: [{ legend: t("Game.which"), rows }],
    confirm: t("Print.sheet"),
    draft: {
      fields: { id: tonight.id },
      whyNot: () => null,
      async submit({ id }) {
        await attempt(sheetOf(gameNamed(id)));
        return { ok: true, id };
      },
    },
  });
}

async function sheetAt(uuid: string): Promise<Printout> {
  const actor: unknown = await fromUuid(uuid);
  if (!(actor instanceof Actor)) throw new Error(t("Refusal.noCharacter"));
  return sheetOf(gameOf(actor.type as string) ?? currentGame(), actor.toObject(), actor.isOwner);
}

async function bookletOf(played: Game, adventure: object): Promise<Printout> {
  const view = await bookletView(played, adventure, printable);
  return {
    title: view.name,
    game: played.id,
    kind: "booklet",
    html: await renderTemplate("printing/booklet", view),
  };
}

export function print({ actor, scenario }: Actions["printing"]): Promise<void> {
  if (scenario) return attempt(bookletOf(gameNamed(scenario.game), scenario.adventure));
  return actor ? attempt(sheetAt(actor)) : askForBlank();
}

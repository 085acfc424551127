// The end of a film: its credits, their poster, and the sequel.
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { confirmation, draftOf } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import type { Feature } from "../../night/game.ts";
import { NightModel } from "../../night/model.ts";
import { gameNamed } from "../../night/registry.ts";
import { currentViewer } from "../../night/viewer.ts";
import { MAX_NAME } from "../../rules/shared/commands.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { ask } from "../../ui/prompt.ts";
import { CreditsCard } from "./card.ts";
import { closeFilm, recordCredits } from "./records.ts";
import { CreditsWindow } from "./window.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    /** `source` is a credits card or a past Night. */
    credits: { type: "watchCredits"; source: string };
  }
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.credits": (credits: Credits) => void;
    }
  }
}

/** The GM is told of anything unsettled before the film ends. */
function warned<Words extends { intro: string; confirm: string }>(words: Words): Words {
  const unsettled = currentGame().describeUnsettled?.(currentViewer());
  return unsettled ? { ...words, intro: `${unsettled} ${words.intro}`, confirm: t("Credits.anyway") } : words;
}

function askTitle(): Promise<void> {
  const value = currentViewer().state.night.title || game.world.title.slice(0, MAX_NAME);
  return ask({
    key: "credits",
    palette: currentGame().palettes.gm,
    title: t("Button.rollCredits"),
    ...warned({ intro: t("Credits.intro"), confirm: t("Button.rollCredits") }),
    text: { field: "title", label: t("Credits.titleLabel"), limit: MAX_NAME, value },
    draft: draftOf({ type: "rollCredits" }),
  });
}

export const credits: Feature = {
  cards: { credits: CreditsCard },

  actions: {
    rollCredits: askTitle,
    sequel: (command) =>
      ask({
        ...warned(confirmation("sequel")),
        key: `sequel-${command.film ?? ""}`,
        draft: draftOf(command),
      }),
    async watchCredits({ source }) {
      const system: unknown = (game.messages.get(source) ?? game.actors.get(source))?.system;
      const [ended, played] =
        system instanceof CreditsCard
          ? [system.stored, system.stored.game]
          : system instanceof NightModel
            ? [system.credits[0], system.game]
            : [];
      if (ended) await CreditsWindow.open(ended, gameNamed(played));
    },
  },

  events: {
    credits: {
      describe: () => t("Log.credits"),
      announce(event) {
        inBackground(CreditsWindow.open(event));
        Hooks.callAll("scream.credits", event);
      },
      show: recordCredits,
    },
    sequel: { describe: () => t("Log.sequel"), show: ({ credits }, step) => closeFilm(step, credits) },
    night: { show: (_event, step) => closeFilm(step) },
  },
};

// The end of a film: the table's say in it, its credits and their poster.
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { stingerOf } from "../../night/credits.ts";
import { onStep } from "../../night/events.ts";
import type { Feature, ScriptLine } from "../../night/game.ts";
import { NightModel } from "../../night/model.ts";
import { gameNamed } from "../../night/registry.ts";
import { action, speech } from "../../night/screenplay.ts";
import { currentViewer } from "../../night/viewer.ts";
import { laterCredits } from "../../rules/shared/credits.ts";
import type { Credits } from "../../rules/shared/film.ts";
import { CreditsCard } from "./card.ts";
import { askForCredits, askForEpilogue, endingOnDock } from "./ending.ts";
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

function closingScript(credits: Credits): ScriptLine[] {
  const { verdict, epilogues, survivors } = credits;
  return [
    ...survivors.flatMap(({ actor, name }) =>
      speech(name, epilogues.find((each) => each.actor === actor)?.text ?? ""),
    ),
    ...action(verdict && t(`Ending.told.${verdict}`)),
    ...(verdict === "beginning"
      ? [{ kind: "act" as const, text: t("Ending.afterCredits") }, ...action(stingerOf(credits))]
      : []),
  ];
}

export const credits: Feature = {
  cards: { credits: CreditsCard },

  actions: {
    rollCredits: askForCredits,
    epilogue: askForEpilogue,
    // Pressing one's own choice again changes nothing.
    vote: (command) => currentViewer().whyNot(command)?.reason === "stale" || sendOrWarn(command),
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
      script: (event) => closingScript({ ...laterCredits(), ...event }),
      announce(event) {
        inBackground(CreditsWindow.open(event));
        Hooks.callAll("scream.credits", event);
      },
      show: recordCredits,
    },
    sequel: {
      describe: () => t("Log.sequel"),
      announce() {
        inBackground(CreditsWindow.putAway());
      },
      show: (event, step) => closeFilm(step, event),
    },
    night: { show: (_event, step) => closeFilm(step) },
  },
  addToDock: endingOnDock,

  ready() {
    onStep(({ undoes, events }) => {
      if (undoes && events.some(({ type }) => type === "credits")) inBackground(CreditsWindow.putAway());
    });
  },
};

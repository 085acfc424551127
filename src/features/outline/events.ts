// What follows from each turn of the outline: its line in the log, its sound, its cutaway, its card and the map.
import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { logError } from "../../foundry/system.ts";
import { currentGame, filmTitle } from "../../night/current.ts";
import type { EventHandlers } from "../../night/game.ts";
import { editMap, knowsOf } from "../../night/haunting.ts";
import { action } from "../../night/screenplay.ts";
import { soundOf } from "../../night/sounds.ts";
import type { OutlineEvent } from "../../rules/outline/events.ts";
import type { RevealEvent } from "../../rules/scene/scenes.ts";
import { soundFile } from "../../rules/shared/sounds.ts";
import { showBeatCard } from "./card.ts";
import { exhibitOf, shownMoment } from "./shown.ts";

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "scream.act": (act: { act: number; title: string }) => void;
      "scream.reveal": (menace: { actor: string; name: string }) => void;
    }
  }
}

export const OUTLINE_EVENTS: EventHandlers<OutlineEvent | RevealEvent> = {
  title: {
    describe: (event) => t("Outline.log.title", { title: filmTitle(event) }),
    moment: (event) => ({
      kind: "title",
      kicker: t(`Game.${currentGame().id}.name`),
      title: filmTitle(event),
      words: event.tagline,
      img: "",
      sounds: [],
    }),
  },
  act: {
    describe: ({ act, title }) => t("Outline.log.act", { act, title }),
    quote: ({ line }) => line,
    script: ({ act, title, text }) => [
      { kind: "act", text: t("Outline.log.act", { act, title }) },
      ...action(...text.split(/\n\s*\n/)),
    ],
    moment: ({ act, title, line, sound }) => ({
      kind: "act",
      kicker: t("Outline.kicker.act", { act }),
      title,
      words: line,
      img: "",
      sounds: [sound],
    }),
    announce: ({ act, title }) => Hooks.callAll("scream.act", { act, title }),
    async show(event, step) {
      const { act, title, text } = event;
      await editMap(event, step, currentGame().horror()).catch(logError);
      await showBeatCard(step, { kind: "act", act, title, text });
    },
  },
  reveal: {
    describe: ({ name }) => t("Outline.log.reveal", { name }),
    script: ({ name }) => action(t("Script.reveal", { name })),
    dark: true,
    moment: ({ actor, name }) => ({
      kind: "reveal",
      kicker: t("Outline.kicker.reveal"),
      title: name,
      words: "",
      img: portraitOf(actor),
      sounds: [soundFile("reveal"), soundOf(game.actors.get(actor))],
    }),
    announce: ({ actor, name }) => Hooks.callAll("scream.reveal", { actor, name }),
    show: ({ actor, name }, step) =>
      showBeatCard(step, { kind: "reveal", title: name, img: portraitOf(actor) }),
  },
  clock: {
    describe: ({ name, value, size }) =>
      t(size > 0 ? "Outline.log.clock" : "Outline.log.tally", { name, value, size }),
    isKnown: ({ secret }) => !secret || game.user.isGM,
    sound: ({ sound }) => sound,
  },
  tick: {
    describe: ({ deed, text }) => t(`Outline.log.${deed}`, { text }),
    isKnown: () => game.user.isGM,
  },
  shown: {
    describe(event) {
      const { title } = exhibitOf(event);
      return t(title ? "Outline.log.shown" : "Outline.log.picture", { title });
    },
    quote: ({ text }) => text,
    moment: shownMoment,
    script(event) {
      const { title } = exhibitOf(event);
      return action(title && t("Script.insert", { title }), event.text);
    },
    show: ({ type, ...shown }, step) => showBeatCard(step, { kind: type, ...shown }),
  },
  beat: {
    describe: ({ text }) => text,
    isKnown: knowsOf,
    // A temptation is only an offer.
    script: ({ beat, text, players }) => (beat === "scare" && !players ? action(text) : []),
    dark: true,
    sound: ({ beat }) => (beat === "scare" ? soundFile("sting") : undefined),
    show: ({ beat, text, players }, step) => showBeatCard(step, { kind: beat, text }, players),
  },
};

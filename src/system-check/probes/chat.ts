// Dice, cards and the chat box.
import { chosenRollMode, privacyOf, rollModes } from "../../foundry/compat.ts";
import { enrich } from "../../foundry/html.ts";
import { listText, sentences, t } from "../../foundry/i18n.ts";
import { registerEnricher } from "../../ui/enrichers.ts";
import { present, same } from "../expect.ts";
import { faultsOf } from "../legibility.ts";
import { blindRoll, CARD_SAMPLES, SAMPLE_TOTAL } from "../samples.ts";
import { AWKWARD } from "../scratch.ts";
import type { Probes } from "./types.ts";

export const CHAT: Probes = {
  async dice() {
    const roll = await new Roll("20d10 + 1").evaluate({ allowInteractive: false });
    const faces = roll.dice.flatMap(({ results }) => results.map(({ result }) => result));
    same(faces.filter((face) => Number.isInteger(face) && face >= 1 && face <= 10).length, 20);
    same(
      roll.total,
      faces.reduce((total, face) => total + face, 1),
    );
    same(new Set(faces).size > 1, true);
  },

  rollModes() {
    const modes = rollModes();
    same([...new Set(modes.flatMap((mode) => privacyOf(mode) ?? []))].sort(), [
      "blind",
      "gm",
      "public",
      "self",
    ]);
    present(
      modes.find((mode) => mode === chosenRollMode()),
      chosenRollMode(),
    );
    const added = modes.filter((mode) => !privacyOf(mode));
    return Promise.resolve(added.length > 0 ? t("Check.note.modes", { modes: listText(added) }) : undefined);
  },

  async privateRoll(scratch) {
    const message = await blindRoll(scratch, game.user.id);
    await message.update({ system: { counted: false } });
    const { whisper, blind, rolls } = message;
    same([whisper, blind, rolls.map(({ total }) => total)], [[game.user.id], true, [SAMPLE_TOTAL]]);
  },

  async cards(scratch) {
    const list = scratch.backstage();
    const faults = [];
    for (const type of Object.keys(CONFIG.ChatMessage.dataModels)) {
      // A module's types are named after it, with a dot.
      if (type.includes(".") || type === "base") continue;
      const message = await scratch.card(type, present(CARD_SAMPLES[type], type));
      const card = await message.renderHTML();
      list.replaceChildren(card);
      const body = present(card.querySelector<HTMLElement>(".message-content"), ".message-content");
      const found = card.matches(".sth-message") ? faultsOf(body) : [t("Check.fault.blank")];
      // Some cards leave the name to Foundry's header.
      if (body.textContent.replaceAll(AWKWARD, "").includes(AWKWARD.slice(-4)))
        found.push(t("Check.fault.name"));
      faults.push(...found.map((fault) => `${type}: ${fault}`));
    }
    if (faults.length > 0) throw new Error(sentences(...faults));
  },

  async chatCommand(scratch) {
    // Foundry refuses a command that nobody takes, so this is never said aloud.
    const command = "/screamcheck";
    let heard = 0;
    const hook = Hooks.on("chatMessage", (_log, line) => {
      if (!line.includes(command)) return true;
      heard++;
      return false;
    });
    scratch.afterwards(() => {
      Hooks.off("chatMessage", hook);
    });
    // The typings have yet to learn of it.
    await (ui.chat as typeof ui.chat & { processMessage(line: string): Promise<unknown> }).processMessage(
      command,
    );
    same(heard, 1);
  },

  async enrichers(scratch) {
    const { enrichers } = CONFIG.TextEditor;
    let bound = false;
    registerEnricher("check", /\[\[\/screamcheck]]/g, () => document.createElement("span"));
    const own = Object.assign(present(enrichers.at(-1), "enrichers"), { onRender: () => (bound = true) });
    scratch.afterwards(() => enrichers.splice(enrichers.indexOf(own), 1));

    const list = scratch.backstage();
    list.innerHTML = await enrich("<p>[[/check cool]] [[/screamcheck]]</p>", await scratch.character());
    same({ buttons: list.querySelectorAll(".sth-inline").length, bound }, { buttons: 1, bound: true });
  },
};

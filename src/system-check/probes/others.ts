// What only a second client can show.
import { listText, t } from "../../foundry/i18n.ts";
import { relay } from "../../night/referee.ts";
import { same, Skipped } from "../expect.ts";
import type { Secrets } from "../responder.ts";
import { blindRoll } from "../samples.ts";
import { askGMs, askPlayer, requirePlayer } from "../wire.ts";
import type { Probes } from "./types.ts";

export const OTHERS: Probes = {
  async sender() {
    const player = requirePlayer();
    const { value, sender } = await askPlayer(player, "sender");
    same([value, sender], [game.user.id, player.id]);
  },

  async command() {
    same((await askPlayer(requirePlayer(), "command")).value, "gmOnly");
  },

  async hidden(scratch) {
    const player = requirePlayer();
    await scratch.card("plot", { text: scratch.name });
    const { value } = await askPlayer(player, "hidden", (await scratch.character()).id);
    const { shown, sent } = value as Record<"shown" | "sent", Secrets>;
    same(shown, { actor: false, whisper: false, pack: false });
    const kinds = (["actor", "whisper", "pack"] as const).filter((kind) => sent[kind]);
    const what = listText(kinds.map((kind) => t(`Check.secret.${kind}`)));
    return what ? t("Check.note.sent", { what }) : undefined;
  },

  async blind(scratch) {
    const player = requirePlayer();
    const { id } = await blindRoll(scratch, game.user.id);
    same((await askPlayer(player, "blind", id)).value, { onlooker: false, author: false });
  },

  async playerTable() {
    same((await askPlayer(requirePlayer(), "rollTable")).value, 1);
  },

  async handout(scratch) {
    const player = requirePlayer();
    const { id } = await scratch.handout("<p>[[/check cool]]</p>");
    same((await askPlayer(player, "handout", id)).value, { disabled: false });
  },

  async oneReferee() {
    const others = await askGMs("referee");
    if (others.length === 0) throw new Skipped(t("Check.needs.gm"));
    same(
      { referees: [relay.isReferee, ...others].filter((leads) => leads === true).length },
      { referees: 1 },
    );
  },
};

// `[[/show JournalEntry.ID]]` in a GM's notes is a button that shows that entry to the players.
import { element, escapeHTML } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import type { Feature } from "../../night/game.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    handouts: { type: "showHandout"; id: string };
  }
}

/** The entry is named by its UUID, so that sharing and a fresh copy follow it like any other link. */
const PATTERN = /\[\[\/show +JournalEntry\.(\w+) *]](?:{([^}]+)})?/gi;

function enrichShow([, id = "", label]: RegExpMatchArray): HTMLElement | null {
  if (!game.user.isGM) return element("span", {});
  const entry = game.journal.get(id);
  if (!entry) return null;
  return inlineButton({ type: "showHandout", id }, "read", label ?? t("Link.show", { name: entry.name }));
}

async function showHandout({ id }: { id: string }): Promise<void> {
  const entry = game.journal.get(id);
  if (!entry) return;
  // Forced, since a handout is hidden from players. Its ownership stays, so the next night finds it hidden.
  await entry.show(true);
  ui.notifications.info(escapeHTML(t("Link.shown", { name: entry.name })));
}

export const handouts: Feature = {
  actions: { showHandout },
  init() {
    registerEnricher("show", PATTERN, enrichShow);
  },
};

// The chat's latest cards, as Foundry renders them. Its own log is part of the interface that is hidden.
import { showOnLanding } from "../../foundry/dice-so-nice.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { inBackground, logError } from "../../foundry/system.ts";
import type { Mount } from "./mount.ts";

const MOST_CARDS = 40;

export function mountFeed(mount: Mount, parent: HTMLElement): void {
  // Foundry's own messages are written for a light ground.
  const list = element("ol", { className: "themed theme-light" });
  list.dataset.empty = t("Phone.noCards");
  const feed = element("section", { className: "sth-feed", ariaLabel: t("Phone.page.chat"), tabIndex: 0 });
  parent.appendChild(feed).append(list);
  const cards = new Map<string, HTMLElement>();

  async function draw(changed?: string | null): Promise<void> {
    const latest = game.messages.contents
      .filter(({ visible }) => visible)
      .sort((a, b) => a.timestamp - b.timestamp)
      .slice(-MOST_CARDS);
    for (const [id, card] of cards) {
      if (latest.some((message) => message.id === id)) continue;
      card.remove();
      cards.delete(id);
    }
    // Newest first, since that is the one in view.
    let next: HTMLElement | null = null;
    for (const message of latest.reverse()) {
      let card = cards.get(message.id);
      if (!card || message.id === changed) {
        const drawn = await message.renderHTML();
        inBackground(showOnLanding(message.id, drawn));
        card?.remove();
        cards.set(message.id, (card = list.insertBefore(drawn, next)));
      }
      next = card;
    }
  }

  // In turn, so that a slow render cannot overwrite a later one.
  let queue = draw().catch(logError);
  for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const)
    mount.hook(hook, ({ id }: ChatMessage) => {
      queue = queue.then(() => draw(id)).catch(logError);
    });
}

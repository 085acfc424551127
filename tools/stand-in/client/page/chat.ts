import { messageOf } from "../../shared/objects.ts";
import { escapeHTML } from "../../shared/text.ts";
import { button, fill, h, select } from "../apps/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { isV14, me } from "../core/session.ts";
import { settingChanged, settings } from "../core/settings.ts";
import { strict } from "../core/strict.ts";
import { chosenMode, modeKey, modes } from "../dice/modes.ts";
import { Roll } from "../dice/roll.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { documentsChanged } from "../documents/outcomes.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";
import { notifications } from "./notifications.ts";
import { confirmDeletion } from "./prompts.ts";

const log = h("ol", { id: "chat-log", class: "chat-log", "aria-label": words.chatLog, tabindex: 0 });
const shown = new Map<string, HTMLElement>();
let queue: Promise<void> = Promise.resolve();
let following = true;

function scrollBottom(): void {
  following = true;
  log.scrollTop = log.scrollHeight;
}

async function draw(message: ChatMessage): Promise<void> {
  const element = world.messages.has(message.key) && message.visible ? await message.renderHTML() : undefined;
  const prior = shown.get(message.key);
  if (!element) {
    prior?.remove();
    shown.delete(message.key);
    return;
  }
  if (prior) prior.replaceWith(element);
  else {
    const ids = [...world.messages.keys()];
    const next = ids.slice(ids.indexOf(message.key) + 1).find((id) => shown.has(id));
    log.insertBefore(element, shown.get(next ?? "") ?? null);
  }
  shown.set(message.key, element);
  if (following || (!prior && message.isAuthor)) scrollBottom();
}

/** In turn, so that a slow render cannot overwrite a later one. */
function updateMessage(message: ChatMessage): Promise<void> {
  queue = queue.then(() => draw(message)).catch(console.error);
  return queue;
}

async function say(text: string): Promise<void> {
  const speaker = ChatMessage.getSpeaker();
  // Version 14's chat box is a rich-text editor.
  if (!Hooks.call("chatMessage", chat, isV14() ? `<p>${escapeHTML(text)}</p>` : text, { speaker })) return;
  const formula = /^\/r(?:oll)?\s+(.*)/i.exec(text)?.[1];
  if (formula) await new Roll(formula).toMessage({ speaker });
  else if (text.startsWith("/")) throw new Error(words.unknownCommand);
  else if (text) await ChatMessage.create({ content: escapeHTML(text), speaker });
}

async function clear(): Promise<void> {
  if (await confirmDeletion(words.clearChat)) await ChatMessage.deleteDocuments([], { deleteAll: true });
}

function chatForm(): HTMLFormElement {
  const mode = select({ "aria-label": words.rollMode }, modes(), chosenMode());
  mode.addEventListener("change", () => void settings.set("core", modeKey(), mode.value));
  settingChanged.listen(() => (mode.value = chosenMode()));

  const input = h("input", {
    id: "chat-message",
    type: "text",
    "aria-label": words.chatInput,
    placeholder: words.chatPlaceholder,
  });
  const form = h(
    "form",
    { id: "chat-form", autocomplete: "off" },
    mode,
    me().isGM && button(words.clearChat, clear),
    input,
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    say(text).catch((error: unknown) => {
      input.value = text;
      notifications.warn(escapeHTML(messageOf(error)));
    });
  });
  return form;
}

export async function mountChat(panel: HTMLElement): Promise<void> {
  fill(panel, log, chatForm());
  log.addEventListener("scroll", () => {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
  });
  // Pictures arrive late, and a hidden tab cannot scroll.
  const keepUp = (): void => {
    if (following) scrollBottom();
  };
  log.addEventListener("load", keepUp, { capture: true });
  new ResizeObserver(keepUp).observe(log);

  documentsChanged.listen((_outcome, documents) => {
    for (const document of documents) if (document instanceof ChatMessage) void updateMessage(document);
  });
  await Promise.all(world.messages.map(updateMessage));
}

export const chat = strict("ui.chat", {
  get element(): HTMLElement | null {
    return log.parentElement;
  },
  processMessage: say,
  updateMessage,
  scrollBottom,
});

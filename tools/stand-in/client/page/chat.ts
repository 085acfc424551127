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
import { regions } from "./regions.ts";

const POP_UP_MS = 5000;
const NARROW = 1024;
const SLACK = 8;

const log = h("ol", { id: "chat-log", class: "chat-log", "aria-label": words.chatLog, tabindex: 0 });
const shown = new Map<string, HTMLElement>();
let queue: Promise<void> = Promise.resolve();
/** What is left of the chat while the sidebar is collapsed. */
const popUps = h("ol", { class: "chat-log" });
const corner = h("div", { id: "chat-notifications" }, popUps);
let form: HTMLFormElement | undefined;

function isAtBottom(): boolean {
  return log.scrollHeight - log.scrollTop - log.clientHeight < SLACK;
}

function scrollBottom(): Promise<void> {
  log.scrollTop = log.scrollHeight;
  return Promise.resolve();
}

async function popUp(message: ChatMessage): Promise<void> {
  if (corner.hidden || !message.visible || innerWidth < NARROW) return;
  const element = popUps.appendChild(await message.renderHTML());
  setTimeout(element.remove.bind(element), POP_UP_MS);
}

/** The log follows a new message, and never one that is updated or that grows. */
async function draw(message: ChatMessage): Promise<void> {
  const element = world.messages.has(message.key) && message.visible ? await message.renderHTML() : undefined;
  const prior = shown.get(message.key);
  if (!element) {
    prior?.remove();
    shown.delete(message.key);
    return;
  }
  const follows = !prior && (message.isAuthor || isAtBottom());
  if (prior) prior.replaceWith(element);
  else {
    const ids = [...world.messages.keys()];
    const next = ids.slice(ids.indexOf(message.key) + 1).find((id) => shown.has(id));
    log.insertBefore(element, shown.get(next ?? "") ?? null);
  }
  shown.set(message.key, element);
  if (follows) await scrollBottom();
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
  const box = h(
    "form",
    { id: "chat-form", autocomplete: "off" },
    mode,
    me().isGM && button(words.clearChat, clear),
    input,
  );
  box.addEventListener("submit", (event) => {
    event.preventDefault();
    const text = input.value.trim();
    input.value = "";
    say(text).catch((error: unknown) => {
      input.value = text;
      notifications.warn(escapeHTML(messageOf(error)));
    });
  });
  return box;
}

export async function mountChat(panel: HTMLElement): Promise<void> {
  form = chatForm();
  fill(panel, log);
  regions.right.prepend(corner);
  documentsChanged.listen(({ action }, documents) => {
    for (const message of documents.filter((document) => document instanceof ChatMessage)) {
      void updateMessage(message);
      if (action === "create") void popUp(message);
    }
  });
  await Promise.all(world.messages.map(updateMessage));
}

/** The log opens at its end. A collapsed sidebar leaves the chat box in the corner. */
export function placeChat(expanded: boolean): void {
  corner.hidden = expanded;
  if (form) (expanded ? log.parentElement : corner)?.append(form);
  void scrollBottom();
}

export const chat = strict("ui.chat", {
  get element(): HTMLElement | null {
    return log.parentElement;
  },
  get isAtBottom(): boolean {
    return isAtBottom();
  },
  /** The stand-in has no pop-out. */
  popout: undefined,
  processMessage: say,
  updateMessage,
  scrollBottom,
});

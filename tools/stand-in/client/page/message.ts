import { h, iconButton, parseHTML } from "../apps/dom.ts";
import { enrichHTML } from "../apps/text-editor.ts";
import type { Classes } from "../core/classes.ts";
import { format } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";

type ChatMessage = Classes["ChatMessage"];

/** A glyph of the icon font, which any other font would draw as a box. */
function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}` });
}

async function body(message: ChatMessage): Promise<DocumentFragment> {
  const isPrivate = !message.isContentVisible;
  const content = parseHTML(isPrivate ? "" : await enrichHTML(message.content, { secrets: me().isGM }));
  if (!message.isRoll || content.childElementCount > 0) return content;
  return parseHTML((await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join(""));
}

/** A message as core draws it, before hooks and the system have their turn. */
export async function messageElement(message: ChatMessage): Promise<HTMLElement> {
  const open = message.isContentVisible;
  const whispered = message.whisper.length > 0;
  const author = message.author?.name ?? "";
  const names = message.whisper.map((id) => world.users.get(id)?.name).join(", ");
  const flavor = open
    ? message.flavor && parseHTML(message.flavor)
    : format(words.rolledPrivately, { name: author });
  const time = new Date(message.timestamp).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  const reveal = (): unknown => message.update({ whisper: [], blind: false });

  const header = h(
    "header",
    { class: "message-header" },
    h("h4", { class: "message-sender" }, open ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h("time", { class: "message-timestamp" }, time),
      me().isGM && whispered && open && iconButton(icon("eye"), words.revealMessage, reveal),
      me().isGM && iconButton(icon("trash"), words.deleteMessage, () => message.delete()),
    ),
    whispered && open && h("span", { class: "whisper-to" }, format(words.whisperTo, { names })),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
  const classes = ["chat-message message", whispered && "whisper", message.blind && "blind"].filter(Boolean);
  const content = h("div", { class: "message-content" }, await body(message));
  return h("li", { class: classes.join(" "), "data-message-id": message.id }, header, content);
}

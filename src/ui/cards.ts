import { isRolling, watchDice } from "../foundry/dice-so-nice.ts";
import { element } from "../foundry/html.ts";
import { isKey, type Key, t } from "../foundry/i18n.ts";
import { onRedraw } from "../foundry/redraw.ts";
import { inBackground } from "../foundry/system.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { listenForPresses } from "./buttons.ts";
import { followLog, followOnceShown } from "./chat-log.ts";
import { Region } from "./templates.ts";
import type { Palette } from "./windows.ts";

export interface CardView {
  palette: Palette;
  /** Whether the card can still change without its message changing. */
  live: boolean;
}

/** A chat message's `system`, drawn by `templates/cards/<type>.hbs`. */
export abstract class CardModel<Data> extends foundry.abstract.TypeDataModel<
  foundry.data.fields.DataSchema,
  ChatMessage.Implementation
> {
  get stored(): Data {
    return this.toObject() as Data;
  }

  /** What this viewer sees and can do now, as plain data. */
  abstract view(): CardView;
}

/** One copy of a card: a message can be in the log, a notification and a pop-out at once. */
class DrawnCard {
  readonly #region = new Region(followLog);

  constructor(
    private readonly message: ChatMessage,
    private readonly body: WeakRef<HTMLElement>,
  ) {}

  /** Resolves to whether the card needs watching any longer. */
  async draw(): Promise<boolean> {
    const { system, type, isContentVisible } = this.message;
    const body = this.body.deref();
    if (!body || !isContentVisible || !(system instanceof CardModel)) return false;
    const rolling = isRolling(this.message.id ?? "");
    const view: CardView = rolling ? { palette: "paper", live: true } : system.view();
    body.closest(".sth-message")?.setAttribute("data-palette", view.palette);
    await this.#region.draw(body, `cards/${rolling ? "rolling" : type}`, view);
    return view.live;
  }

  watch(): void {
    const redraw = async (): Promise<void> => {
      const deleted = !game.messages.has(this.message.id ?? "");
      if (deleted || !(await this.draw())) unwatch();
    };
    const unwatch = onRedraw(() => {
      inBackground(redraw());
    });
  }
}

/** What Foundry itself put in each message. A card takes the place of that alone, so modules' additions stay. */
const plainContent = new WeakMap<HTMLElement, ChildNode[]>();

/** Call as the system loads, so as to hear the hook before any module does. */
export function notePlainContent(): void {
  Hooks.on("renderChatMessageHTML", (_message, html) => {
    plainContent.set(html, [...(html.querySelector(".message-content")?.childNodes ?? [])]);
  });
}

export class ScreamMessage<
  SubType extends ChatMessage.SubType = ChatMessage.SubType,
> extends ChatMessage<SubType> {
  protected override _onCreate(...args: Parameters<ChatMessage["_onCreate"]>): void {
    watchDice(this);
    super._onCreate(...args);
  }

  /** In each reader's language, if the speaker has no name of their own. */
  override get alias(): string {
    const key = (this as ChatMessage).flags[SYSTEM_ID]?.speaker;
    return key && isKey(key) ? t(key) : super.alias;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector(".message-content");
    // Those who may not see a roll keep Foundry's own placeholder.
    if (!content || !this.isContentVisible || !(this.system instanceof CardModel)) return html;

    html.classList.add("sth-message");
    for (const node of plainContent.get(html) ?? [...content.childNodes]) node.remove();
    const body = element("div", { className: "sth-card-body" });
    content.prepend(body);
    listenForPresses(body);
    const card = new DrawnCard(this, new WeakRef(body));
    // The second draw catches any change made while the first was fetching its template.
    if ((await card.draw()) && (await card.draw())) card.watch();
    followOnceShown(html);
    return html;
  }
}

export interface CardData {
  _id: string;
  type: string;
  system: object;
  /** A key is for a speaker who has no name of their own, such as the GM. */
  speaker: { alias: string; actor?: string } | Key;
  /** Plain words for chat exports, and for a world whose system has changed. */
  content: string;
  rolls?: Roll[];
  whisper?: string[];
  blind?: boolean;
}

export function createCard(card: CardData): Promise<ChatMessage | undefined> {
  const { speaker } = card;
  const data =
    typeof speaker === "string"
      ? { ...card, speaker: { alias: t(speaker) }, flags: { [SYSTEM_ID]: { speaker } } }
      : card;
  return ChatMessage.implementation.create(data as ChatMessage.CreateData, { keepId: true });
}

export function findCard(id: string, type: string): ChatMessage | undefined {
  const message = game.messages.get(id);
  return message?.type === type ? message : undefined;
}

/** Posts a card unless it is there already or, for a step that was undone, takes it down. */
export async function showCard(undone: boolean, card: CardData): Promise<void> {
  if (undone) await findCard(card._id, card.type)?.delete();
  else if (!game.messages.has(card._id)) await createCard(card);
}

// The private channel of The Horror's seats: whispers to whoever holds one when they are sent.
import { text, type Schema } from "../../../foundry/fields.ts";
import { paragraph, plainText } from "../../../foundry/html.ts";
import { t } from "../../../foundry/i18n.ts";
import { me } from "../../../foundry/socket.ts";
import { inBackground } from "../../../foundry/system.ts";
import { warnIfRefused } from "../../../night/commands.ts";
import { withGMs } from "../../../night/roles.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { horrorPlayers, horrorSeatOf } from "../../../rules/scream/seats.ts";
import { MAX_NARRATION } from "../../../rules/shared/commands.ts";
import { refusal, type Refusal } from "../../../rules/shared/rules.ts";
import { CardModel, createCard, type CardView } from "../../../ui/cards.ts";
import { ask } from "../../../ui/prompt.ts";
import { readScream } from "../state.ts";

interface Whisper {
  text: string;
}

const COMMAND = /^\/horror(?:\s+|$)/i;

export class PlotCard extends CardModel<Whisper> {
  static override defineSchema(): Schema<Whisper> {
    return { text: text() };
  }

  view(): CardView & Whisper {
    return { palette: "dark", live: false, ...this.stored };
  }
}

function whyNot({ text }: Whisper): Refusal | null {
  if (!horrorSeatOf(readScream(), me())) return refusal("notHorror");
  if (text.length > MAX_NARRATION) return refusal("tooLong", { field: "text", limit: MAX_NARRATION });
  return text.trim() ? null : refusal("emptyText");
}

async function whisper({ text }: Whisper): Promise<Outcome> {
  const refused = whyNot({ text });
  if (refused) return refused;
  const id = foundry.utils.randomID();
  const message = await createCard({
    _id: id,
    type: "plot",
    system: { text },
    speaker: { alias: game.user.name },
    content: paragraph(text),
    whisper: withGMs(horrorPlayers(readScream())),
  });
  return message ? { ok: true, id } : refusal("notSaved");
}

export function askWhisper(): Promise<void> {
  return ask({
    key: "whisper",
    palette: "dark",
    title: t("Plot.title"),
    intro: t("Plot.intro"),
    text: { field: "text", label: t("Plot.label"), limit: MAX_NARRATION },
    confirm: t("Button.whisper"),
    draft: { fields: { text: "" }, whyNot, submit: whisper },
  });
}

/** The `chatMessage` hook. Returning false keeps the line from being said aloud. */
export function onChatLine(_log: unknown, line: string): false | undefined {
  // Foundry 14's chat box is a rich-text editor, which may wrap the line in a paragraph.
  const typed = line.startsWith("<p") ? plainText(line) : line.trim();
  if (!COMMAND.test(typed)) return undefined;
  inBackground(whisper({ text: typed.replace(COMMAND, "") }).then(warnIfRefused));
  return false;
}

// The private channel of The Horror's seats: whispers to whoever holds one when they are sent.
import { createCard } from "../../../ui/cards.ts";
import { inBackground } from "../../../foundry/system.ts";
import { paragraph, plainText, t } from "../../../foundry/i18n.ts";
import { warnIfRefused } from "../../../night/orders.ts";
import { withGMs } from "../../../night/world.ts";
import type { Outcome } from "../../../referee/referee.ts";
import { refusal, type Refusal } from "../../../rules/shared/rules.ts";
import { horrorPlayers } from "../../../rules/scream/seats.ts";
import { MAX_NARRATION } from "../../../rules/shared/commands.ts";
import { Viewer } from "../views/viewer.ts";

const COMMAND = /^\/horror(?:\s+|$)/i;

function whyNot({ text }: { text: string }): Refusal | null {
  if (!Viewer.now().horrorSeat) return refusal("notHorror");
  if (text.length > MAX_NARRATION) return refusal("tooLong", { field: "text", limit: MAX_NARRATION });
  return text.trim() ? null : refusal("emptyText");
}

async function whisper({ text }: { text: string }): Promise<Outcome> {
  const refused = whyNot({ text });
  if (refused) return refused;
  const id = foundry.utils.randomID();
  const message = await createCard({
    _id: id,
    type: "plot",
    system: { text },
    speaker: { alias: game.user.name },
    content: paragraph(text),
    whisper: withGMs(horrorPlayers(Viewer.now().state)),
  });
  return message ? { ok: true, id } : refusal("notSaved");
}

export async function askWhisper(): Promise<void> {
  const { ask } = await import("../../../ui/prompt.ts");
  return ask({
    key: "whisper",
    face: "dark",
    title: t("Plot.title"),
    intro: t("Plot.intro"),
    text: { field: "text", label: t("Plot.label"), placeholder: "", limit: MAX_NARRATION },
    confirm: t("Button.whisper"),
    request: { text: "" },
    check: whyNot,
    submit: whisper,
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

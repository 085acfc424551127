// Foundry's chat log starts out of sight, and follows a new message but not one that grows.
import { inBackground } from "../foundry/system.ts";

/** The typings have yet to learn of these. */
interface ChatLog {
  isAtBottom: boolean;
  scrollBottom(): Promise<unknown>;
  popout?: ChatLog | undefined;
}

export function chatLog(): ChatLog | undefined {
  return ui.chat as unknown as ChatLog | undefined;
}

/** Call before a card changes, and call the result afterwards. Whoever has scrolled up to read is left there. */
export function followLog(): () => void {
  const following = [chatLog(), chatLog()?.popout].filter((log) => log?.isAtBottom);
  return () => {
    for (const log of following) if (log) inBackground(log.scrollBottom());
  };
}

/** For a card that Foundry is about to put in the log, perhaps in place of a shorter one. */
export function followOnceShown(card: HTMLElement): void {
  const follow = followLog();
  const observer = new ResizeObserver(() => {
    if (!card.isConnected) return;
    observer.disconnect();
    follow();
  });
  observer.observe(card);
}

/** A collapsed sidebar shows a card for five seconds, and on a narrow screen not at all. */
export async function showChat(): Promise<void> {
  if (!ui.sidebar.expanded) ui.sidebar.expand();
  await chatLog()?.scrollBottom();
  // Our fonts load when a card is first shown, and change its height.
  await document.fonts.ready;
  await chatLog()?.scrollBottom();
}

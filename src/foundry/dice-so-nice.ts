// Keeps a roll's outcome back while Dice So Nice shows its dice. Without that module, nothing waits.
import { requestRedraw } from "./redraw.ts";
import { delay, inBackground } from "./system.ts";

/** Its promise can hang even after the dice have landed. */
const LONGEST_WAIT_MS = 6000;

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
}

declare module "fvtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceRollComplete: (messageId: string) => void;
    }
  }
}

const rolling = new Map<string, { landed: Promise<unknown>; land: () => void }>();

export function isRolling(messageId: string): boolean {
  return rolling.has(messageId);
}

export async function diceLanded(messageId: string): Promise<void> {
  await rolling.get(messageId)?.landed;
}

/** The module hides each copy of a card while its dice roll, and shows again only those in Foundry's own logs. */
export async function showOnLanding(messageId: string, card: HTMLElement): Promise<void> {
  await diceLanded(messageId);
  for (const hidden of [card, ...card.querySelectorAll(".dsn-hide")]) hidden.classList.remove("dsn-hide");
}

/** Call as a new message arrives, before its card is drawn. */
export function watchDice({ id, isRoll, isContentVisible, rolls }: ChatMessage): void {
  const { dice3d } = game as { dice3d?: DiceSoNice };
  if (!id || !dice3d || !isRoll || !isContentVisible || rolls.every(({ dice }) => dice.length === 0)) return;
  let land = (): void => undefined;
  const announced = new Promise<void>((resolve) => (land = resolve));
  // After a pause, because the module learns of the message in a hook that has yet to run.
  const awaited = delay(0).then(() => dice3d.waitFor3DAnimationByMessageID(id));
  const landed = Promise.race([announced, awaited.catch(land), delay(LONGEST_WAIT_MS)]).then(() => {
    rolling.delete(id);
    requestRedraw();
  });
  rolling.set(id, { landed, land });
  inBackground(landed);
}

export function listenForDice(): void {
  Hooks.on("diceSoNiceRollComplete", (messageId) => {
    rolling.get(messageId)?.land();
  });
}

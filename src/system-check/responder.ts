// What another client does when a GM's check asks. It looks only at scratch documents and our compendia.
import { CHANNEL } from "../foundry/socket.ts";
import { send } from "../night/commands.ts";
import { relay } from "../night/referee.ts";
import { TRIAL_ID } from "../night/viewer.ts";
import { messageOf, own } from "../rules/shared/rules.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { openSheet, sheetOf } from "../ui/windows.ts";
import { present, waitFor } from "./expect.ts";
import { isScratch } from "./mark.ts";
import { blindRoll, SAMPLE_TOTAL } from "./samples.ts";
import { AWKWARD, Scratch } from "./scratch.ts";
import type { Answer, Question, Topic } from "./wire.ts";

/** Whether this tab is running a check. */
export const activity = { checking: false };

async function arrived<Found>(id: string, find: () => Found | undefined): Promise<Found> {
  if (isScratch({ id })) await waitFor(find);
  return present(isScratch({ id }) ? find() : undefined, id);
}

async function leaks(message: ChatMessage): Promise<boolean> {
  const { textContent } = (await message.renderHTML()).querySelector(".message-content") ?? {};
  return [AWKWARD, String(SAMPLE_TOTAL)].some((secret) => textContent?.includes(secret));
}

export type Secrets = Record<"actor" | "whisper" | "pack", boolean>;

const TOPICS: Record<Topic, (about: string, asker: string) => unknown> = {
  checking: (): boolean => activity.checking,
  referee: (): boolean => relay.isReferee,
  sender: (_about: string, asker: string): string => asker,

  /** Only a GM may seat anyone, and there is no such actor, so this changes nothing whoever sends it. */
  async command(): Promise<string | null> {
    const outcome = await send({ type: "seat", actor: TRIAL_ID, seated: true });
    return outcome.ok ? null : outcome.reason;
  },

  async hidden(about: string): Promise<Record<"shown" | "sent", Secrets>> {
    const actor = isScratch({ id: about }) ? game.actors.get(about) : undefined;
    const pack = game.packs.get(`${SYSTEM_ID}.horror-tables`);
    const fetched = await pack?.getDocuments().catch(() => []);
    return {
      shown: {
        actor: actor?.visible ?? false,
        whisper: game.messages.some((each) => isScratch(each) && each.visible),
        pack: pack?.visible ?? false,
      },
      sent: { actor: !!actor, whisper: game.messages.some(isScratch), pack: !!fetched?.length },
    };
  },

  async blind(about: string, asker: string): Promise<Record<"onlooker" | "author", boolean>> {
    const theirs = await arrived(about, () => game.messages.get(about));
    // The asker's sweep removes this one.
    const mine = await blindRoll(new Scratch(), asker);
    return { onlooker: await leaks(theirs), author: await leaks(mine) };
  },

  async rollTable(): Promise<number> {
    const pack = present(game.packs.get(`${SYSTEM_ID}.hope-tables`), "hope-tables");
    const [table] = (await pack.getDocuments()) as RollTable[];
    return (await present(table, "RollTable").draw({ displayChat: false })).results.length;
  },

  async handout(about: string): Promise<{ disabled: boolean }> {
    const entry = await arrived(about, () => game.journal.get(about));
    await openSheet(entry);
    const sheet = present(sheetOf(entry), "JournalEntry");
    const find = (): Element | null => sheet.element.querySelector(".sth-inline");
    await waitFor(find);
    const disabled = present(find(), ".sth-inline").matches(":disabled");
    await sheet.close();
    return { disabled };
  },
};

export async function respond({ id, topic, to, about }: Question, asker: string): Promise<void> {
  const reply = own(TOPICS, topic);
  if (!reply || (to ? to !== game.user.id : !game.user.isGM)) return;
  const answer: Answer = { kind: "checkAnswer", id };
  try {
    answer.value = await reply(about, asker);
  } catch (error) {
    answer.error = messageOf(error);
  }
  game.socket.emit(CHANNEL, answer);
}

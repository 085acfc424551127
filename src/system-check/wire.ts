// Questions from the checking GM to other clients, and their answers.
import { t } from "../foundry/i18n.ts";
import { CHANNEL } from "../foundry/socket.ts";
import { PATIENCE_MS, Skipped } from "./expect.ts";

export type Topic =
  "checking" | "referee" | "sender" | "command" | "hidden" | "blind" | "rollTable" | "handout";

export interface Question {
  kind: "checkQuestion";
  id: string;
  topic: Topic;
  /** A user's id, or null for every client. */
  to: string | null;
  /** The id of a scratch document. */
  about: string;
}

export interface Answer {
  kind: "checkAnswer";
  id: string;
  value?: unknown;
  error?: string;
}

export interface Heard {
  value: unknown;
  /** As the server gave it. */
  sender: string | undefined;
}

/** Nobody knows how many tabs are open, so a question to all of them waits this long. */
const ROLL_CALL_MS = 1500;

function gather(topic: Topic, to: string | null, about: string): Promise<(Answer & Heard)[]> {
  const question: Question = { kind: "checkQuestion", id: foundry.utils.randomID(), topic, to, about };
  const answers: (Answer & Heard)[] = [];
  return new Promise((resolve) => {
    const finish = (): void => {
      clearTimeout(timer);
      game.socket.off(CHANNEL, listen);
      resolve(answers);
    };
    const listen = (packet: Partial<Answer> | null, sender: string | undefined): void => {
      if (packet?.kind !== "checkAnswer" || packet.id !== question.id) return;
      answers.push({ ...(packet as Answer), value: packet.value, sender });
      if (to) finish();
    };
    const timer = setTimeout(finish, to ? 3 * PATIENCE_MS : ROLL_CALL_MS);
    game.socket.on(CHANNEL, listen);
    game.socket.emit(CHANNEL, question);
  });
}

export function connectedPlayer(): User.Stored | undefined {
  return game.users.find(({ active, isGM }) => active && !isGM);
}

export function requirePlayer(): User.Stored {
  const player = connectedPlayer();
  if (!player) throw new Skipped(t("Check.needs.player"));
  return player;
}

export async function askPlayer(player: User.Stored, topic: Topic, about = ""): Promise<Heard> {
  const [answer] = await gather(topic, player.id, about);
  if (!answer) throw new Error(t("Check.noAnswer"));
  if (answer.error !== undefined) throw new Error(answer.error);
  return answer;
}

/** What each other GM's tab says, this user's own included. */
export async function askGMs(topic: Topic): Promise<unknown[]> {
  const answers = await gather(topic, null, "");
  return answers.filter(({ sender }) => game.users.get(sender ?? "")?.isGM).map(({ value }) => value);
}

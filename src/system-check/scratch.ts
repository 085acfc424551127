// The documents that one probe works on. None is a player's, so none joins the cast of the real Night.
import { pictureData } from "../foundry/compat.ts";
import { element } from "../foundry/html.ts";
import { t } from "../foundry/i18n.ts";
import { delay, logError } from "../foundry/system.ts";
import type { CharacterActor } from "../games/scream/state.ts";
import { currentNight, type NightActor } from "../night/current.ts";
import { referee } from "../night/referee.ts";
import { asset } from "../rules/shared/system.ts";
import { PATIENCE_MS, present, Skipped } from "./expect.ts";
import { leftovers, scratchId, type Removable } from "./mark.ts";

interface DocumentClass {
  documentName: string;
  create(data: object, options: object): Promise<unknown>;
}

/** Every character that has broken a name in some system. */
export const AWKWARD = `O'Neil "Doc" <b>&amp; Żółć`;

const SKILLS = { sports: 2, cool: 0, read: 1, escape: 1, attack: 0, mend: -1 };

/** Removes every scratch document in the world, whichever check made it. One that stays stops no other. */
export async function sweep(): Promise<void> {
  // The real referee keeps up the statuses of every actor, and must not find one gone halfway through.
  await Promise.race([referee.inTurn(() => Promise.resolve()), delay(PATIENCE_MS)]);
  for (const document of leftovers()) await document.delete().catch(logError);
}

export class Scratch {
  readonly name = `${t("Check.scratch")} ${AWKWARD}`;
  readonly #undo: (() => unknown)[] = [];
  #closed = false;

  /** Runs when the probe ends, even if it never returns. */
  afterwards(undo: () => unknown): void {
    this.#undo.unshift(undo);
  }

  async close(): Promise<void> {
    this.#closed = true;
    for (const undo of this.#undo) await Promise.resolve().then(undo).catch(logError);
    await sweep();
  }

  async #create<Made>(documentClass: unknown, data: object): Promise<Made> {
    const maker = documentClass as DocumentClass;
    const made = (await maker.create({ ...data, _id: scratchId() }, { keepId: true })) as
      Removable | undefined;
    // A probe that ran out of time may still be going.
    if (this.#closed) {
      await made?.delete();
      throw new Error(t("Check.tooSlow"));
    }
    return present(made, maker.documentName) as Made;
  }

  actor<Made = Actor.Stored>(type: string, data: object = {}): Promise<Made> {
    const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
    return this.#create(Actor.implementation, { name: this.name, type, ownership, ...data });
  }

  /** It must never be left dying: the real referee would tell the whole table. */
  character(): Promise<CharacterActor> {
    const items = [{ name: this.name, type: "gear" }];
    return this.actor("character", { system: { skills: SKILLS, hope: { value: 0 } }, items });
  }

  night(): Promise<NightActor> {
    if (!currentNight()) throw new Skipped(t("Check.needs.night"));
    // Without an origin, the real referee would take it for a Night of format 1, and upgrade it.
    return this.actor("night", { system: { number: 0, origin: this.name, openCasting: false } });
  }

  /** `thumb` is given so that Foundry does not write a thumbnail, which could not be removed. */
  scene(data: object): Promise<Scene.Stored> {
    const unseen = { active: false, navigation: false, folder: null, ownership: { default: 0 }, thumb: null };
    return this.#create(Scene.implementation, { ...data, name: this.name, ...unseen });
  }

  /** Two rooms, with a closed door between them and a light. */
  rooms(): Promise<Scene.Stored> {
    return this.scene({
      ...pictureData(this.name, asset("background.webp")),
      width: 800,
      height: 400,
      padding: 0,
      grid: { size: 100 },
      tokenVision: false,
      walls: [{ c: [400, 0, 400, 400], door: CONST.WALL_DOOR_TYPES.DOOR }],
      lights: [{ x: 200, y: 200, config: { dim: 10 } }],
    });
  }

  /** Whispered to this user alone, and silent. */
  card(type: string, system: object, data: object = {}): Promise<ChatMessage.Stored> {
    const quiet = { speaker: { alias: t("Check.title") }, whisper: [game.user.id], sound: null };
    return this.#create(ChatMessage.implementation, { type, system, content: "<p>…</p>", ...quiet, ...data });
  }

  /** Off screen, but in the page and as wide as the chat log, so that styles and `onRender` apply. */
  backstage(): HTMLElement {
    const list = element("ol", { className: "chat-log sth-backstage", inert: true });
    document.body.append(list);
    this.afterwards(() => {
      list.remove();
    });
    return list;
  }

  /** One that players can read. */
  handout(content: string): Promise<JournalEntry.Stored> {
    return this.#create(JournalEntry.implementation, {
      name: t("Check.scratch"),
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
      pages: [{ name: t("Check.scratch"), type: "text", text: { content, format: 1 } }],
    });
  }
}

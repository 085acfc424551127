// Aiming a command: a few questions in turn, each answered by one click on the map or in the dock's list.
import type { Room, Rooms } from "../rules/scene/rooms/types.ts";
import type { Point } from "../rules/scene/types.ts";
import { isSame } from "../rules/shared/rules.ts";
import type { Label } from "./buttons.ts";
import { withPatches } from "./prompt-spec.ts";

export interface Target<Fields> extends Omit<Label, "name"> {
  /** Merged into the command when it is picked. Lists are joined. */
  patch: Partial<Fields>;
  /** Where its marker stands, if it has one. */
  at?: Point | undefined;
  /** Whether the same question is then asked again. */
  more?: boolean;
}

export interface Question<Fields> {
  hint: string;
  targets: Target<Fields>[];
  /** The answers that are always in view. */
  shortcuts: Target<Fields>[];
  /** The rooms to outline, and what a click in one stands for. */
  rooms?: Rooms;
  inRoom?(room: Room, point: Point): Target<Fields>;
  /** Whether the user may choose to pick more than one. */
  several?: boolean;
  /** How many must be picked before they can stop. */
  fewest?: number;
}

/** Null if there is nothing to ask, given what has been picked so far. */
export type Stage<Fields> = { ask(fields: Fields): Question<Fields> | null }["ask"];

export interface AimSpec<Fields> {
  title: string;
  fields: Fields;
  stages: Stage<Fields>[];
  /** Whether the command can still be given. */
  stands(): boolean;
  /** Resolves to whether it was carried out. */
  submit(fields: Fields): Promise<boolean>;
}

export class Aiming<Fields extends object = object> {
  several = false;
  listed = false;
  /** What has been picked at each stage so far. The last is the one being asked. */
  #picked: object[][] = [[]];
  #sending = false;

  constructor(
    readonly spec: AimSpec<Fields>,
    private readonly onDone: () => void,
  ) {}

  get #fields(): Fields {
    return withPatches(this.spec.fields, this.#picked.flat());
  }

  get picked(): readonly object[] {
    return this.#picked.at(-1) ?? [];
  }

  get question(): Question<Fields> | null {
    return this.spec.stages[this.#picked.length - 1]?.(this.#fields) ?? null;
  }

  /** Whether its question has gone away before it was answered. */
  get isMoot(): boolean {
    return !this.#sending && !this.question;
  }

  /** Passes over the stages that have nothing to ask, and sends the command after the last. */
  async proceed(): Promise<void> {
    while (this.#picked.length <= this.spec.stages.length && !this.question) this.#picked.push([]);
    if (this.question) return;
    this.#sending = true;
    const sent = await this.spec.submit(this.#fields).finally(() => (this.#sending = false));
    const asksFirst = this.spec.stages.findIndex((stage) => stage(this.spec.fields));
    // A refusal costs nothing: the questions begin again, if there are any.
    if (sent || asksFirst < 0) this.onDone();
    else this.#picked = Array.from({ length: asksFirst + 1 }, () => []);
  }

  /** Picking the same thing again takes it back. */
  async pick(patch: object, more: boolean): Promise<void> {
    if (this.#sending) return;
    const others = this.picked.filter((each) => !isSame(each, patch));
    this.#picked[this.#picked.length - 1] =
      more && others.length < this.picked.length ? others : [...others, patch];
    if (!more) {
      this.#picked.push([]);
      this.several = false;
    }
    await this.proceed();
  }
}

import type { Refusal } from "../rules/shared/rules.ts";
import { inBackground } from "../foundry/system.ts";
import { explain, warn } from "../foundry/i18n.ts";

/** What a button asks for. It holds only names and ids; the rules check it afresh when it is pressed. */
export interface Intent {
  type: string;
}

export interface Label {
  /** Tells the button from its neighbours, so that it keeps the focus through a redraw. */
  name: string;
  label: string;
  icon?: string;
  cost?: string;
  note?: string;
  primary?: boolean;
}

/** What the `button` partial draws. */
export interface Button extends Label {
  intent: string;
  why: string | null;
}

export const INTENT_ACTION = "screamIntent";

const busy = new Set<string>();
let perform: (intent: Intent) => Promise<unknown> = () => Promise.resolve();

export function onIntent(performer: (intent: never) => Promise<unknown>): void {
  perform = performer as typeof perform;
}

export function button(label: Label, intent: Intent, refusal: Refusal | null): Button {
  return { ...label, intent: JSON.stringify(intent), why: refusal && explain(refusal) };
}

/** Acts once, however impatient the hand: the later clicks of a double click, and any while busy, are dropped. */
export function pressButton(event: MouseEvent, element: HTMLElement): void {
  const { intent, why } = element.dataset;
  if (!intent || event.detail > 1 || busy.has(intent)) return;
  if (why) {
    warn(why);
    return;
  }
  busy.add(intent);
  inBackground(perform(JSON.parse(intent) as Intent).finally(() => busy.delete(intent)));
}

/** What the `notice` partial draws: an open question, and the ways to answer it. */
export interface Notice {
  title: string;
  text: string;
  buttons: Button[];
  urgent?: boolean;
}

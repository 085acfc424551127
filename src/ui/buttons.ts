import { element } from "../foundry/html.ts";
import { t, warn } from "../foundry/i18n.ts";
import { inBackground } from "../foundry/system.ts";
import type { Words } from "../rules/shared/words.ts";
import { perform, type Action } from "./actions.ts";

export interface Label {
  /** Tells the button from its neighbours, so that it keeps the focus through a redraw. */
  name: string;
  label: string;
  icon?: string | undefined;
  cost?: string;
  note?: string;
  primary?: boolean;
  /** The tooltip, and what a screen reader says, where the label alone would not do. */
  title?: string;
  spoken?: string;
  img?: string;
  /** A number in a badge. */
  count?: number;
  /** "true" or "false", for a button that stays down. */
  pressed?: string;
  /** The dock's menu that it opens. */
  opens?: string;
}

/** What the `action` partial draws. `Viewer.button` makes one. */
export interface Button extends Label {
  /** As JSON. */
  action: string;
  why: string | null;
}

/** What the `notice` partial draws: an open question, and the ways to answer it. */
export interface Notice {
  title: string;
  text: string;
  buttons: Button[];
  urgent?: boolean;
}

/** The `data-action` of every such button. */
export const PRESS = "screamPress";

const busy = new Set<string>();

/** The usual label, `Button.<name>`. `subject` tells apart buttons that have the same words. */
export function labelled(name: keyof Words["Button"], icon?: string, subject?: string): Label {
  return { name: subject ? `${name}-${subject}` : name, label: t(`Button.${name}`), icon };
}

/** For an action that the rules have no say in. */
export function plainButton(label: Label, action: Action): Button {
  return { ...label, action: JSON.stringify(action), why: null };
}

/** Acts once, however impatient the hand: the later clicks of a double click, and any while busy, are dropped. */
export function pressButton(event: MouseEvent, { dataset: { does, why } }: HTMLElement): void {
  if (!does || event.detail > 1 || busy.has(does)) return;
  if (why) {
    warn(why);
    return;
  }
  busy.add(does);
  inBackground(perform(JSON.parse(does) as Action).finally(() => busy.delete(does)));
}

/** For buttons outside a window. */
export function listenForPresses(root: HTMLElement): void {
  root.addEventListener("click", (event) => {
    const pressed = (event.target as HTMLElement).closest<HTMLElement>(`[data-action="${PRESS}"]`);
    if (pressed) pressButton(event, pressed);
  });
}

/** Adds a button to the top of a sidebar tab, unless it is there already. */
export function addDirectoryButton(
  directory: HTMLElement,
  className: string,
  textContent: string,
  action: Action,
): void {
  const header = directory.querySelector(".header-actions") ?? directory.querySelector("header");
  if (!header || directory.querySelector(`.${className}`)) return;
  const button = element("button", { type: "button", className, textContent });
  button.addEventListener("click", () => {
    inBackground(perform(action));
  });
  header.append(button);
}

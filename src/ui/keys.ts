// Foundry holds back its key bindings while a control has the focus, as one always does for a keyboard user.
import { SYSTEM_ID } from "../rules/shared/system.ts";

const TYPING =
  "textarea, [contenteditable], [contenteditable] *, input:not([type=radio], [type=checkbox], [type=range])";

/** Whether this is a press of one of the system's bindings, by someone who is not typing. */
export function isPressOf(binding: string, event: KeyboardEvent): boolean {
  if (event.repeat || (event.target as HTMLElement).matches(TYPING)) return false;
  return game.keybindings
    .get(SYSTEM_ID, binding)
    .some(
      ({ key, modifiers }) =>
        key === event.code && modifiers.every((modifier) => event.getModifierState(modifier)),
    );
}

import { isTyping } from "../apps/dom.ts";
import { guarded } from "./hooks.ts";
import { togglePause } from "./pause.ts";
import { me, session } from "./session.ts";
import { strict } from "./strict.ts";

interface Action {
  editable?: { key: string; modifiers?: string[] }[];
  restricted?: boolean;
  onDown?: (context: { event: KeyboardEvent }) => unknown;
}

const MODIFIER_KEYS = { CONTROL: "Control", SHIFT: "Shift", ALT: "Alt" };
const actions = new Map<string, Action>();

export const KeyboardManager = strict("KeyboardManager", { MODIFIER_KEYS });

export const keybindings = strict("game.keybindings", {
  register(namespace: string, name: string, action: Action): void {
    if (session.user) throw new Error("Keybindings can only be registered during init.");
    actions.set(`${namespace}.${name}`, action);
  },
  get(namespace: string, name: string): Action["editable"] {
    const action = actions.get(`${namespace}.${name}`);
    if (!action) throw new Error(`${namespace}.${name} is not a registered key binding.`);
    return action.editable ?? [];
  },
});

/** Core's keys are off while a field, a form's button or a marked element has the focus. */
export function isClaimed(event: KeyboardEvent): boolean {
  const { target } = event;
  return (
    isTyping(event) ||
    (target instanceof Element && target.matches("form button, [data-keyboard-focus=true]"))
  );
}

export function listenForKeys(): void {
  document.addEventListener("keydown", (event) => {
    if (isClaimed(event) || event.repeat) return;
    if (event.code === "Space" && me().isGM) {
      event.preventDefault();
      togglePause(undefined, { broadcast: true });
    }
    for (const { editable = [], restricted, onDown } of actions.values()) {
      const pressed = editable.some(
        ({ key, modifiers = [] }) =>
          key === event.code &&
          Object.values(MODIFIER_KEYS).every(
            (each) => event.getModifierState(each) === modifiers.includes(each),
          ),
      );
      if (pressed && (!restricted || me().isGM)) guarded(() => onDown?.({ event }));
    }
  });
}

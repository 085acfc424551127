type Listener = (...args: unknown[]) => unknown;

interface Registration {
  id: number;
  listener: Listener;
  once: boolean;
}

const registrations = new Map<string, Registration[]>();
let lastId = 0;

/** Runs a system's callback as Foundry does: never awaited, and an error is logged but stops nothing. */
export function guarded(task: () => unknown): unknown {
  try {
    return task();
  } catch (error) {
    console.error(error);
    return undefined;
  }
}

function on(hook: string, listener: Listener, { once = false } = {}): number {
  const retired = hook === "renderChatMessage";
  if (retired) throw new Error("The renderChatMessage hook is deprecated. Use renderChatMessageHTML.");
  registrations.set(hook, [...(registrations.get(hook) ?? []), { id: ++lastId, listener, once }]);
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  const kept = registrations.get(hook)?.filter(({ id, listener }) => id !== which && listener !== which);
  registrations.set(hook, kept ?? []);
}

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, listener, once } of registrations.get(hook) ?? []) {
    if (once) off(hook, id);
    if (guarded(() => listener(...args)) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  on,
  off,
  once: (hook: string, listener: Listener): number => on(hook, listener, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};

// An action is what a button does. It is plain data, so that a template can carry it, and so that one feature
// can start another's work without importing it.

/** Each game and feature adds its own actions here, by declaration merging. */
export interface Actions {}

export type Action = Actions[keyof Actions];

/** A handler for every action in a group. */
export type ActionHandlers<Group extends Action> = {
  [Type in Group["type"]]: (action: Extract<Group, { type: Type }>) => unknown;
};

const handlers = new Map<string, (action: never) => unknown>();

/** A later handler takes the place of an earlier one. */
export function registerActions(added: Partial<ActionHandlers<Action>>): void {
  for (const [type, handler] of Object.entries(added)) handlers.set(type, handler);
}

export async function perform(action: Action): Promise<void> {
  const handler = handlers.get(action.type);
  if (!handler) throw new Error(`No handler is registered for the action "${action.type}".`);
  await handler(action as never);
}

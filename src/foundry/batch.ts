export interface ActorUpdate extends Record<string, unknown> {
  _id: string;
}

interface BatchOptions {
  screamBatchSize?: number;
}

/** Writes every update or, if a module vetoes one of them, none. */
export async function updateTogether(updates: ActorUpdate[]): Promise<void> {
  // Without diffing, no update is dropped for being empty, so any that is missing was vetoed.
  const options = { diff: false, screamBatchSize: updates.length };
  await Actor.implementation.updateDocuments(updates, options);
}

export function isBatch(options: object): boolean {
  return (options as BatchOptions).screamBatchSize !== undefined;
}

/** Whether vetoes have taken documents out of a batch. For `Actor._preUpdateOperation`. */
export function isBrokenBatch(operation: { updates: unknown[] }): boolean {
  return isBatch(operation) && operation.updates.length !== (operation as BatchOptions).screamBatchSize;
}

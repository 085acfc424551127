import { NIGHT_FACTS } from "../rules/game.ts";
import { scream } from "../rules/scream/decide.ts";
import { commandId } from "../rules/scream/table.fixture.ts";
import { GEAR_FACT } from "../rules/scream/table.ts";
import { Referee } from "./referee.ts";
import { LOG_LENGTH } from "./steps.ts";

/** A referee over a table in memory. Steps pass through JSON, as they do when saved. */
export function refereeOver(table) {
  const steps = [];
  const errors = [];
  const storage = {
    read: () => table,
    log: () => steps.slice(-LOG_LENGTH),
    hasReceipt: (id) => steps.some((step) => step.id === id),
    followUp: async () => {},
    async commit(step) {
      await Promise.resolve();
      steps.push(JSON.parse(JSON.stringify(step)));
      for (const { document, field, after } of structuredClone(steps.at(-1).changes)) {
        if (document === NIGHT_FACTS) table.night[field] = after;
        else if (field.startsWith(GEAR_FACT))
          table.characters[document].gear[field.slice(GEAR_FACT.length)].state = after;
        else table.characters[document][field] = after;
      }
    },
  };
  const referee = new Referee(scream, storage, (error) => errors.push(error));
  let count = 0;
  const submit = (command, sender) => {
    const id = commandId(++count);
    return referee.inTurn(() => referee.carryOut({ id, ...command }, sender));
  };
  return { table, steps, errors, storage, referee, submit };
}

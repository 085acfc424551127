import { HAUNT_FACT, hauntingFacts } from "../rules/scene/hauntings.ts";
import { NIGHT_FACTS } from "../rules/shared/rules.ts";
import { screamRules } from "../rules/scream/decide.ts";
import { commandId } from "../rules/scream/state.fixture.ts";
import { GEAR_FACT, LIT_FACT } from "../rules/scream/state.ts";
import { Referee } from "./referee.ts";
import { LOG_LENGTH } from "./steps.ts";

/** A referee over a state in memory. Steps pass through JSON, as they do when saved. */
export function refereeOver(state) {
  const steps = [];
  const errors = [];
  const storage = {
    read: () => state,
    log: () => steps.slice(-LOG_LENGTH),
    hasReceipt: (id) => steps.some((step) => step.id === id),
    followUp: async () => {},
    async commit(step) {
      await Promise.resolve();
      steps.push(JSON.parse(JSON.stringify(step)));
      for (const { document, field, after } of structuredClone(steps.at(-1).changes)) {
        if (field.startsWith(HAUNT_FACT)) {
          const haunts = { ...hauntingFacts(state.night.hauntings), [field]: after };
          state.night.hauntings = Object.values(haunts).flatMap((json) => JSON.parse(json) ?? []);
        } else if (document === NIGHT_FACTS) state.night[field] = after;
        else if (field.startsWith(GEAR_FACT))
          state.characters[document].gear[field.slice(GEAR_FACT.length)].state = after;
        else if (field.startsWith(LIT_FACT))
          state.characters[document].gear[field.slice(LIT_FACT.length)].lit = after;
        else state.characters[document][field] = after;
      }
    },
  };
  const referee = new Referee(screamRules, storage, (error) => errors.push(error));
  let count = 0;
  const submit = (command, sender) => {
    const id = commandId(++count);
    return referee.inTurn(() => referee.carryOut({ id, ...command }, sender));
  };
  return { state, steps, errors, storage, referee, submit };
}

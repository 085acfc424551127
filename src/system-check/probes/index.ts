import { same, type Probes } from "../probe.ts";
import { leftovers, sweep } from "../scratch.ts";
import { CHAT } from "./chat.ts";
import { COMPENDIA } from "./compendia.ts";
import { MAP } from "./map.ts";
import { NIGHTS } from "./nights.ts";
import { OTHERS } from "./others.ts";
import { WINDOWS } from "./windows.ts";
import { WRITING } from "./writing.ts";

const TIDYING: Probes = {
  /** Last, so that it also finds whatever an earlier probe could not remove. */
  async cleanUp(scratch) {
    await scratch.character();
    await sweep();
    same(
      leftovers().map(({ id }) => id),
      [],
    );
  },
};

/** In the order that they run, by the name of their heading in `Check.group`. */
export const GROUPS: Record<string, Probes> = {
  writing: WRITING,
  chat: CHAT,
  windows: WINDOWS,
  map: MAP,
  compendia: COMPENDIA,
  nights: NIGHTS,
  others: OTHERS,
  tidying: TIDYING,
};

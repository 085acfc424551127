import type { Words } from "../../rules/shared/words.ts";
import { same } from "../expect.ts";
import { leftovers } from "../mark.ts";
import { sweep } from "../scratch.ts";
import { CHAT } from "./chat.ts";
import { COMPENDIA } from "./compendia.ts";
import { IMPORTING } from "./importing.ts";
import { MAP } from "./map.ts";
import { NIGHTS } from "./nights.ts";
import { OTHERS } from "./others.ts";
import { SCREEN } from "./screen.ts";
import type { Probe, ProbeId, Probes } from "./types.ts";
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

function group(
  name: keyof Words["Check"]["group"],
  probes: Probes,
): { name: typeof name; probes: [ProbeId, Probe][] } {
  return { name, probes: Object.entries(probes) as [ProbeId, Probe][] };
}

/** In the order that they run. */
export const GROUPS = [
  group("writing", WRITING),
  group("chat", CHAT),
  group("windows", WINDOWS),
  group("screen", SCREEN),
  group("map", MAP),
  group("compendia", COMPENDIA),
  group("importing", IMPORTING),
  group("nights", NIGHTS),
  group("others", OTHERS),
  group("tidying", TIDYING),
];

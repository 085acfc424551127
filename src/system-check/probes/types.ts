import type { Words } from "../../rules/shared/words.ts";
import type { Scratch } from "../scratch.ts";

/** Throws if the behaviour is not as the system expects. May resolve to something worth knowing. */
export type Probe = (scratch: Scratch) => Promise<string | undefined> | Promise<void>;

export type ProbeId = keyof Words["Check"]["probe"];

export type Probes = Partial<Record<ProbeId, Probe>>;

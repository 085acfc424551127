// A scenario's `module.json`.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import type { Data } from "../files/json.ts";
import { SCENARIO_FILE, type Scenario } from "./scenario.ts";

export const MANIFEST_FILE = "module.json";

/** It names no script, so enabling the module runs nothing. */
export function manifestOf({ id, core, adventure }: Scenario): Data {
  return {
    id,
    title: adventure.name,
    description: adventure.description,
    version: "1.0.0",
    compatibility: { minimum: core },
    relationships: { systems: [{ id: SYSTEM_ID, type: "system" }] },
    flags: { [SYSTEM_ID]: { scenario: SCENARIO_FILE } },
  };
}

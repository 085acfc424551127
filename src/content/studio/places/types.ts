// What the rest of the studio knows of a plan that was made.
import type * as v from "valibot";
import type { PlanSource } from "../../map/plan.ts";

export const ROLES = ["start", "hall", "room", "outbuilding", "lair", "grounds"] as const;
export type Role = (typeof ROLES)[number];

export interface MadeRoom {
  /** Its key in the place's plan.yaml. */
  id: string;
  name: string;
  /** Its pin's heading, such as "3. Kitchen". */
  heading: string;
  role: Role;
  /** The ids of the rooms that a door, an arch or open ground joins it to. */
  neighbours: string[];
  /** A clear square, where an extra's token can stand. */
  spot: [x: number, y: number];
}

export interface MadePlan {
  /** Plain data, as a floor plan's YAML would parse. It places no extras. */
  source: v.InferInput<typeof PlanSource>;
  /** In the order of their pins. */
  rooms: MadeRoom[];
}

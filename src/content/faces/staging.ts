// How a face is posed and lit.
import type { Lighting } from "../art/lighting.ts";
import { UnknownOption, type Face } from "./face.ts";

interface Pose {
  /** The parts are drawn turned a little to the right. */
  mirrored: boolean;
  /** Of the head, in degrees. */
  tilt: number;
}

export const POSES = new Map<string, Pose>([
  ["right", { mirrored: false, tilt: 0 }],
  ["right-raised", { mirrored: false, tilt: -5 }],
  ["right-lowered", { mirrored: false, tilt: 4 }],
  ["left", { mirrored: true, tilt: 0 }],
  ["left-raised", { mirrored: true, tilt: -5 }],
  ["left-lowered", { mirrored: true, tilt: 4 }],
]);

export const ERAS = ["1980s", "1950s"] as const;
export type Era = (typeof ERAS)[number];

const LIMELIGHT = { left: "#d6ff7a", right: "#fff0a0", era: "1950s" } as const;

export const LIGHTINGS = new Map<string, Lighting & { era: Era }>([
  ["amber", { left: "#6ff3ff", right: "#ff5fa8", glow: "#e08a1e", era: "1980s" }],
  ["ember", { left: "#9ff0ff", right: "#ffd08a", glow: "#d0502b", era: "1980s" }],
  ["neon", { left: "#7fe9ff", right: "#ffd36b", glow: "#cf2f7f", era: "1980s" }],
  ["violet", { left: "#9ff0ff", right: "#ff7a8a", glow: "#6b45cf", era: "1980s" }],
  ["cobalt", { left: "#7ff7e0", right: "#ff6bd0", glow: "#2f5fe0", era: "1980s" }],
  ["lagoon", { left: "#8ff7ff", right: "#ffb35f", glow: "#17939c", era: "1980s" }],
  ["forest", { left: "#a8f0ff", right: "#ffb04f", glow: "#3f9447", era: "1980s" }],
  ["moonlight", { left: "#dff4ff", right: "#ffb07a", glow: "#4a6b9a", era: "1980s" }],
  ["slime", { ...LIMELIGHT, glow: "#4f9a1e" }],
  ["swamp", { ...LIMELIGHT, glow: "#1f7a6b" }],
  ["matinee", { ...LIMELIGHT, glow: "#3a6a9a" }],
  ["orchid", { ...LIMELIGHT, glow: "#8a3f7a" }],
  ["rust", { ...LIMELIGHT, glow: "#b8562a" }],
  ["popcorn", { ...LIMELIGHT, glow: "#b8862a" }],
]);

export function lightingOf(face: Pick<Face, "lighting">): Lighting {
  const found = LIGHTINGS.get(face.lighting);
  if (!found) throw new UnknownOption("lighting", face.lighting);
  return { left: found.left, right: found.right, glow: found.glow };
}

export function poseOf(face: Pick<Face, "pose">): Pose {
  const found = POSES.get(face.pose);
  if (!found) throw new UnknownOption("pose", face.pose);
  return found;
}

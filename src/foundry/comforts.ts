// What each user has turned off, on their own device.
import { SYSTEM_ID } from "../rules/shared/system.ts";
import { hasCanvas } from "./camera.ts";
import { registerShown } from "./settings.ts";

export const COMFORTS = ["sound", "flicker", "cutaways"] as const;

export type Comfort = (typeof COMFORTS)[number];

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.sound": boolean;
    "scream-the-horror.flicker": boolean;
    "scream-the-horror.cutaways": boolean;
    "core.photosensitiveMode": boolean;
  }
}

export function registerComforts(): void {
  for (const key of COMFORTS) registerShown(key, { scope: "client", type: Boolean, default: true });
}

export function allows(comfort: Comfort): boolean {
  return game.settings.get(SYSTEM_ID, comfort);
}

export function allowsMotion(): boolean {
  const isSensitive = hasCanvas()
    ? canvas.photosensitiveMode
    : game.settings.get("core", "photosensitiveMode");
  return !isSensitive && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

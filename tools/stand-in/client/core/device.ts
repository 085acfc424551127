/** Core's settings for one device. An address may set them, as in `&language=de&noCanvas=true`. */
import { words } from "../words.ts";
import { settings } from "./settings.ts";

/** Both are read once, and a change needs a reload. */
export const device = { language: "en", noCanvas: false };

export function registerDevice(): void {
  const once = { config: true, requiresReload: true };
  settings.register("core", "language", { ...once, name: words.language, type: String, default: "en" });
  settings.register("core", "noCanvas", { ...once, name: words.noCanvas, type: Boolean, default: false });
  settings.register("core", "photosensitiveMode", { type: Boolean, default: false });
  const asked = new URLSearchParams(location.search);
  if (asked.has("language")) void settings.set("core", "language", asked.get("language"));
  if (asked.has("noCanvas")) void settings.set("core", "noCanvas", asked.get("noCanvas") === "true");
  device.language = settings.get("core", "language") as string;
  device.noCanvas = settings.get("core", "noCanvas") as boolean;
}

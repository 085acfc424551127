import type { Sources } from "../files/sources.ts";
import type { Backdrop } from "./backdrops.ts";
import type { Gallery } from "./gallery.ts";
import type { Lighting } from "./lighting.ts";
import { loadDrawing, loadFigure, portraitSvg, tokenSvg } from "./portrait.ts";
import { svg } from "./svg.ts";

const BACKGROUND = "packs/art/background.svg";

const FIGURES: Record<string, Lighting & { backdrop?: Backdrop }> = {
  character: { left: "#7ff3ff", right: "#ffd08a", glow: "#d9662b" },
  horror: { left: "#ff8a6b", right: "#ff2a3d", glow: "#b30f22" },
  frightsCharacter: { left: "#d6ff7a", right: "#fff0a0", glow: "#b8a226", backdrop: "rays" },
  frightsMonster: { left: "#d6ff7a", right: "#f0ff9a", glow: "#4f9a1e", backdrop: "rays" },
};

const ICONS = {
  night: { icon: "vhs", colour: "#4a3bc4" },
  gear: { icon: "toolbox", colour: "#1f7f96" },
  move: { icon: "dripping-knife", colour: "#b30f22" },
  outline: { icon: "evil-book", colour: "#4a3bc4" },
  pin: { icon: "clapperboard", colour: "#b30f22" },
  specialty: { icon: "clapperboard", colour: "#4f9a1e" },
};

/** The pictures for new documents, and the one behind Foundry's join screen. */
export function addSystemArt(sources: Sources, gallery: Gallery): void {
  for (const [type, { backdrop, ...lighting }] of Object.entries(FIGURES)) {
    const file = `packs/art/${type}.svg`;
    const figure = loadFigure(sources, file);
    gallery.add(`defaults/${type}`, portraitSvg(figure, lighting, backdrop), file);
    gallery.add(`defaults/${type}-token`, tokenSvg(figure, lighting, backdrop), file);
  }
  for (const [type, icon] of Object.entries(ICONS)) {
    gallery.addIcon(`defaults/${type}`, icon, "src/content/art/defaults.ts");
  }
  gallery.add("background", svg(1920, 1080, "0 0 1920 1080", loadDrawing(sources, BACKGROUND)), BACKGROUND);
}

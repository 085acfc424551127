import { LiveActorSheet, partsIn, type WindowView } from "../../foundry/windows.ts";
import { GM_SEAT } from "../../rules/scream/seats.ts";
import { currentNight } from "../play/world.ts";
import { movesView, owedView } from "../views/horror-moves.ts";
import { castView, headView, logView, queueView } from "../views/night.ts";
import { Viewer } from "../views/viewer.ts";
import { NOTHING } from "./parts.ts";

/** The GM's board. Players see the cast and the public part of the log. */
export class NightSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-night"],
    position: { width: 1000, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override PARTS = partsIn("night", ["head", "cast", "queue", "moves", "log"]);

  protected view(): WindowView {
    const { name } = this.actor;
    if (this.actor !== currentNight()) {
      return {
        face: "dark",
        parts: { head: { name, past: true }, cast: NOTHING, queue: NOTHING, moves: NOTHING, log: NOTHING },
      };
    }
    const viewer = Viewer.now();
    const { isGM } = viewer.sender;
    return {
      face: "dark",
      parts: {
        head: { name, ...headView(viewer) },
        cast: castView(viewer),
        queue: isGM ? { notices: queueView(viewer), owed: owedView(viewer, GM_SEAT) } : NOTHING,
        moves: isGM ? movesView(viewer, GM_SEAT) : NOTHING,
        log: logView(viewer),
      },
    };
  }
}

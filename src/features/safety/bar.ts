// The safety tools that are always on screen, above every window.
import { pressButton, type Button } from "../../ui/buttons.ts";
import { onRedraw } from "../../foundry/redraw.ts";
import { inBackground, logError } from "../../foundry/system.ts";
import { renderTemplate } from "../../ui/templates.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { BoundariesWindow } from "./boundaries-window.ts";
import { isHeld, listenForXCard, mayResume, raiseXCard, resume } from "../../night/x-card.ts";

export interface SafetyDesk {
  send: (command: object) => Promise<Outcome>;
  /** For a GM: the button that takes back the latest step. */
  undoButton: () => Promise<Button>;
}

export function mountSafety({ send, undoButton }: SafetyDesk): void {
  listenForXCard();
  const bar = Object.assign(document.createElement("aside"), { className: "sth-safety" });
  document.body.append(bar);

  let boundaries: BoundariesWindow | undefined;
  const openBoundaries = async (): Promise<void> => {
    const { BoundariesWindow } = await import("./boundaries-window.ts");
    await (boundaries ??= new BoundariesWindow(send)).render({ force: true });
  };
  bar.addEventListener("click", (event) => {
    const pressed = (event.target as HTMLElement).closest("button");
    if (pressed?.name === "xCard") raiseXCard();
    else if (pressed?.name === "resume") inBackground(resume());
    else if (pressed?.name === "boundaries") inBackground(openBoundaries());
    else if (pressed) pressButton(event, pressed);
  });

  let drawn = "";
  const draw = async (): Promise<void> => {
    // The card must show even if the button cannot be fetched.
    const undo = isHeld() && game.user.isGM && (await undoButton().catch(logError));
    const held = isHeld();
    const view = { held, mayResume: held && mayResume(), undo: held && undo };
    const json = JSON.stringify(view);
    if (json === drawn) return;
    drawn = json;
    const html = await renderTemplate("safety/bar", view);
    if (json === drawn) bar.innerHTML = html;
  };
  onRedraw(() => {
    inBackground(draw());
  });
  inBackground(draw());
}

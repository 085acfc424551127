/** What core opens by itself at a login: the tour of a new world, and User Configuration. */
import { DEFAULT_SCENE } from "../../shared/catalogue.ts";
import type { Data } from "../../shared/objects.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { h, labelled, select } from "../apps/dom.ts";
import { DocumentSheetConfig, openSheet } from "../apps/sheet-registry.ts";
import { me } from "../core/session.ts";
import { User } from "../documents/user.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";
import { Tour, tours } from "./tour.ts";

const TOUR_SEEN = "core.welcomeTour";

class UserConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["user-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 480 },
    form: { closeOnSubmit: true },
  };

  override get title(): string {
    return words.userConfig;
  }

  override get isVisible(): boolean {
    return this.document === me() || me().isGM;
  }

  override get isEditable(): boolean {
    return this.isVisible;
  }

  override _renderHTML(): Promise<Node[]> {
    const user = this.document as User;
    const observed = world.actors.filter((actor) => actor.testUserPermission(user, "OBSERVER"));
    const choices = { "": "", ...Object.fromEntries(observed.map(({ key, name }) => [key, name])) };
    return Promise.resolve([
      labelled(words.character, select({ name: "character" }, choices, user.character?.key)),
      h("button", { type: "submit" }, words.save),
    ]);
  }

  override _replaceHTML(children: Node[], content: HTMLElement): void {
    content.replaceChildren(...children);
  }
}

export function registerUserConfig(): void {
  DocumentSheetConfig.registerSheet(User, "core", UserConfig);
}

async function tourNewWorld(): Promise<void> {
  if (world.scenes.active?.id !== DEFAULT_SCENE || localStorage.getItem(TOUR_SEEN)) return;
  localStorage.setItem(TOUR_SEEN, "true");
  const tour = new Tour({ steps: [{ id: "welcome", ...words.welcomeTour }] });
  tours.register("core", "welcome", tour);
  await tour.start();
}

/** Nothing waits for either, so they may appear on either side of `ready`. */
export function greet(): void {
  if (me().isGM) void tourNewWorld();
  else if (!me().character) void openSheet(me());
}

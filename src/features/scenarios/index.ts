// The shelf of scenarios, the studio, Sequel, sharing and map import. They are large and rarely opened, so they load on demand.
import { restorePicture } from "../../foundry/compat.ts";
import { newerWorld } from "../../foundry/format.ts";
import { t } from "../../foundry/i18n.ts";
import { registerMenu, registerStored } from "../../foundry/settings.ts";
import { inBackground } from "../../foundry/system.ts";
import { warnIfRefused } from "../../night/commands.ts";
import type { Feature } from "../../night/game.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { addDirectoryButton } from "../../ui/buttons.ts";
import type { MapOptions, MapResult } from "./map/import.ts";
import { serveOpenNight } from "./nights.ts";
import { openNight } from "./open.ts";
import { answerForReservation, registerReservation, serveReservation } from "./reservation.ts";
import { forgetSequel, interruptionOnDock } from "./sequel/pending.ts";
import { relocate } from "./sequel/relocate.ts";
import type { Preset } from "./share/preset.ts";
import { addPart, missingPage } from "./studio/missing.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    scenarios:
      | { type: "openShelf"; listing?: string }
      | { type: "openShare"; preset?: Preset }
      /** A sequel's film is only put on the shelf, and handed back to Sequel. */
      | { type: "openStudio"; mode: "film" | "own" | "sequel" }
      | { type: "addPart"; part: "horror" | "cast" }
      | { type: "openMapImport"; forFilm?: true }
      | { type: "resumeNight"; night: string }
      /** `next` is the key of a listing on the shelf. */
      | { type: "openSequel"; next?: string }
      | { type: "forgetSequel" };
  }
}

async function openShelf({ listing }: { listing?: string } = {}): Promise<void> {
  await (await import("./shelf/window.ts")).Welcome.open(listing);
}

async function openSequel({ next }: { next?: string }): Promise<void> {
  await (await import("./sequel/window.ts")).SequelWindow.open(next);
}

export async function importMap(file: File, options?: MapOptions): Promise<MapResult> {
  return (await import("./map/import.ts")).importMapFile(file, options);
}

export async function makeFilm(order?: unknown): Promise<MapResult> {
  return (await import("./studio/make.ts")).makeOrderedFilm(order);
}

export const scenarios: Feature = {
  commands: { reserveShelf: { serve: serveReservation }, openNight: { serve: serveOpenNight } },
  actions: {
    resumeNight: async ({ night }) => warnIfRefused(await openNight({ type: "openNight", night })),
    openShelf,
    openSequel,
    openShare: async ({ preset }) => (await import("./share/window.ts")).Share.open(preset),
    openStudio: async ({ mode }) => (await import("./studio/window.ts")).StudioWindow.open(mode),
    addPart,
    forgetSequel,
    sequel: () => openSequel({}),
    async openMapImport({ forFilm }) {
      const { MapImport } = await import("./map/window.ts");
      await (forFilm ? MapImport.openForFilm() : MapImport.open());
    },
  },
  events: { sequel: { show: relocate } },
  addToDock: interruptionOnDock,
  boardPage: missingPage,

  init() {
    registerStored("shelved", Array, []);
    registerStored("shared", Array, []);
    registerStored("welcomed", Boolean, false);
    registerReservation();
    const words = { name: "Welcome.menu", label: "Button.welcome", hint: "Welcome.menuHint" } as const;
    registerMenu("welcome", words, "fa-solid fa-film", openShelf);

    Hooks.on("renderSceneDirectory", (_directory, root) => {
      if (game.user.isGM)
        addDirectoryButton(root, "sth-map-door", t("Scenarios.Map.title"), { type: "openMapImport" });
    });
    // For an Adventure imported from its compendium, rather than from the shelf.
    Hooks.on("importAdventure", (adventure) => {
      for (const { _id } of adventure.toObject().scenes) {
        const scene = game.scenes.get(_id ?? "");
        if (scene) inBackground(restorePicture(scene));
      }
    });
  },

  async ready() {
    answerForReservation();
    if (game.user.isActiveGM && !newerWorld() && !game.settings.get(SYSTEM_ID, "welcomed")) await openShelf();
  },
};

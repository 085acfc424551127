/** Foundry's start-up, in its order. */
import { type Data, dataOf, getProperty } from "../shared/objects.ts";
import type { Welcome, WorldEvent } from "../shared/protocol.ts";
import { configureDocuments, documentClasses } from "./api/documents.ts";
import { exposeInterface, exposeWorld, installGlobals } from "./api/globals.ts";
import { h } from "./apps/dom.ts";
import { FilePickerElement } from "./apps/file-picker-element.ts";
import { ProseMirrorElement } from "./apps/prose-mirror.ts";
import { registerHelpers } from "./apps/templates.ts";
import { EnrichedContent } from "./apps/text-editor.ts";
import { configOf } from "./core/config.ts";
import { releaseBacklog, worldEvents } from "./core/connection.ts";
import { device, registerDevice } from "./core/device.ts";
import { Hooks } from "./core/hooks.ts";
import { i18n, loadTranslations } from "./core/i18n.ts";
import { listenForKeys } from "./core/keybindings.ts";
import { pause, receivePause } from "./core/pause.ts";
import { loadModules, modulePacks } from "./core/modules.ts";
import { session } from "./core/session.ts";
import { loadSettings, receiveSetting, settings } from "./core/settings.ts";
import { SchemaField } from "./data/containers.ts";
import { modeKey, modes } from "./dice/modes.ts";
import { JournalEntry } from "./documents/journal.ts";
import { receiveOutcome } from "./documents/outcomes.ts";
import { Pack } from "./documents/pack.ts";
import { loadWorld, packs, world } from "./documents/world.ts";
import { goWithoutMap, mountMap, showActiveScene } from "./map/canvas.ts";
import { greet, registerUserConfig } from "./page/greeting.ts";
import { mountControls } from "./page/controls.ts";
import { registerReaders } from "./page/readers.ts";
import { applyTheme } from "./page/settings-tab.ts";
import { drawPlayers, mountShell } from "./page/shell.ts";
import { mountSidebar } from "./page/sidebar.ts";
import { dropViewportTag, warnOfSmallScreen } from "./page/small-screen.ts";
import { words } from "./words.ts";

export async function launch(welcome: Welcome): Promise<void> {
  session.generation = welcome.world.generation;
  session.manifest = welcome.manifest;
  session.worldId = welcome.worldId;
  loadSettings(welcome.world.settings, welcome.userId);
  loadModules(welcome);
  registerCore();
  dropViewportTag();
  await loadSystem();
  Hooks.callAll("init");

  await loadTranslations();
  localizeModels();
  Hooks.callAll("i18nInit");

  for (const metadata of welcome.manifest.packs ?? []) {
    const pack = new Pack(metadata, welcome.packIndexes[metadata.name] ?? []);
    packs.set(pack.collection, pack);
  }
  for (const pack of modulePacks(welcome)) packs.set(pack.collection, pack);
  exposeWorld();
  loadWorld(welcome.world.documents, welcome.userId);
  for (const user of world.users) {
    user.active = welcome.activeUsers.includes(user.key);
    if (!user.isSelf) user.viewedScene = welcome.viewedScenes[user.key] ?? null;
  }
  Hooks.callAll("setup");

  exposeInterface();
  if (device.noCanvas) goWithoutMap();
  else mountMap();
  mountShell();
  mountControls();
  listenForKeys();
  if (welcome.paused) receivePause(true);
  await mountSidebar();
  showActiveScene();
  warnOfSmallScreen();

  worldEvents.listen(receive);
  releaseBacklog();
  greet();
  session.ready = true;
  Hooks.callAll("ready");
}

function registerCore(): void {
  configureDocuments();
  installGlobals();
  registerHelpers();
  registerReaders();
  registerUserConfig();
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("file-picker", FilePickerElement);
  customElements.define("enriched-content", EnrichedContent);
  settings.register("core", modeKey(), { type: String, default: Object.keys(modes())[0] });
  const theme = {
    name: words.theme,
    config: true,
    choices: words.themes,
    default: "dark",
    onChange: applyTheme,
  };
  settings.register("core", "theme", theme);
  applyTheme();
  registerDevice();
  i18n.lang = device.language;
}

async function loadSystem(): Promise<void> {
  const { id, styles = [], esmodules = [] } = session.manifest;
  const stylesheets = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    const element = h(
      "style",
      {},
      `@import "/systems/${id}/${src}"${layer === null ? "" : ` layer(${layer})`};`,
    );
    return new Promise((resolve, reject) => {
      element.addEventListener("load", resolve);
      element.addEventListener("error", () => {
        reject(new Error(`The stylesheet ${src} did not load.`));
      });
      document.head.append(element);
    });
  });
  await Promise.all(stylesheets);
  for (const path of esmodules) await import(/* @vite-ignore */ `/systems/${id}/${path}`);
}

function localizeModels(): void {
  for (const { documentName } of Object.values(documentClasses())) {
    for (const Model of Object.values(configOf(documentName).dataModels)) {
      for (const prefix of Model?.LOCALIZATION_PREFIXES ?? []) {
        if (Model) labelFields(Model.schema, dataOf(getProperty(i18n.translations, `${prefix}.FIELDS`)));
      }
    }
  }
}

function labelFields(schema: SchemaField, texts: Data): void {
  for (const [name, field] of Object.entries(schema.fields)) {
    const own = dataOf(texts[name]);
    if (typeof own.label === "string") field.label = own.label;
    if (typeof own.hint === "string") field.hint = own.hint;
    if (field instanceof SchemaField) labelFields(field, own);
  }
}

function receive(event: WorldEvent): void {
  if (event.type === "modified") receiveOutcome(event.outcome);
  else if (event.type === "pause") {
    if (event.paused !== pause.paused) receivePause(event.paused, { userId: event.userId });
  } else if (event.type === "show") {
    const entry = world.journal.get(event.key);
    if (entry instanceof JournalEntry) entry.receiveShow(event);
  } else if (event.type === "setting") receiveSetting(event.key, event.value, event.userId);
  else if (event.type === "view") {
    const user = world.users.get(event.userId);
    if (user && !user.isSelf) user.viewedScene = event.sceneId;
  } else {
    const user = world.users.get(event.userId);
    if (!user) return;
    user.active = event.active;
    if (!event.active) user.viewedScene = null;
    drawPlayers();
    Hooks.callAll("userConnected", user, event.active);
  }
}

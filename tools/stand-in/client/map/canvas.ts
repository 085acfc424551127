import { type Data, textOf } from "../../shared/objects.ts";
import type { Outcome } from "../../shared/protocol.ts";
import { button, fill, h, isTyping } from "../apps/dom.ts";
import { acceptDrops, getDragEventData } from "../apps/drag.ts";
import { request } from "../core/connection.ts";
import { device } from "../core/device.ts";
import { Hooks } from "../core/hooks.ts";
import { i18n } from "../core/i18n.ts";
import { isClaimed } from "../core/keybindings.ts";
import { isV14, me } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { Actor } from "../documents/actor.ts";
import type { HostDocument } from "../documents/document.ts";
import { documentsChanged } from "../documents/outcomes.ts";
import { lightingChanged, Scene, viewRequested } from "../documents/scene.ts";
import {
  controlChanged,
  controlledTokens,
  releaseAll,
  sourcesChanged,
  targetsChanged,
  type Token,
} from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { world } from "../documents/world.ts";
import { notifications } from "../page/notifications.ts";
import { words } from "../words.ts";
import { closeHud, drawHud } from "./hud.ts";
import { drawLighting, lighting } from "./lighting.ts";
import { perceive, visibility } from "./perception.ts";
import { buildScenery, drawMarkers, markerLayer, pictureLayer } from "./scenery.ts";
import { controlAfterChange, controlOnViewing } from "./selection.ts";
import { ARROWS, drawTokens, tokenLayer, tokenUnderPointer } from "./tokens.ts";
import {
  animatePan,
  board,
  fit,
  pan,
  panBy,
  panTo,
  scenePoint,
  snap,
  stage,
  view,
  zoom,
  zoomIn,
} from "./viewport.ts";

const SCENERY = ["Scene", "Level", "Wall", "Note", "JournalEntry", "JournalEntryPage"];

const PAN_STEP = 100;

let isDrawDue = false;

const empty = h("p", { class: "host-hint" });
const refit = (): void => {
  if (world.scenes.viewed) fit(world.scenes.viewed);
};
const fitButton = button(words.fitMap, refit, { class: "map-fit" });

const tokens = strict("canvas.tokens", {
  get placeables(): Token[] {
    return world.scenes.viewed?.tokens.contents.flatMap(({ object }) => object ?? []) ?? [];
  },
  get controlled(): Token[] {
    return [...controlledTokens];
  },
  releaseAll,
  get: (id: string): Token | undefined => world.scenes.viewed?.tokens.get(id)?.object ?? undefined,
});

export const canvas = strict("canvas", {
  get scene(): Scene | null {
    return device.noCanvas ? null : (world.scenes.viewed ?? null);
  },
  get ready(): boolean {
    return !device.noCanvas && world.scenes.viewed !== undefined;
  },
  loading: false,
  tokens,
  pan: panTo,
  animatePan,
  visibility,
  photosensitiveMode: false,
  stage: strict("canvas.stage", {
    /** From the scene to the window, which Foundry's canvas fills. */
    get worldTransform(): object {
      return { a: view.scale, d: view.scale, tx: view.x, ty: view.y };
    },
  }),
});

function draw(): void {
  const scene = world.scenes.viewed;
  const vision = perceive(scene);
  board.classList.toggle("by-sight", vision?.seesAll === false);
  drawLighting(scene, vision);
  drawMarkers();
  drawTokens(scene);
  drawHud();
}

/** A flicker changes many lights in one go, and they are drawn once. */
function drawSoon(): void {
  if (isDrawDue) return;
  isDrawDue = true;
  queueMicrotask(() => {
    isDrawDue = false;
    draw();
  });
}

/** With no Level to view there is no map, and a token that arrives later does not bring it. */
function viewScene(wanted: Scene | undefined): void {
  const scene = wanted?.hasAvailableLevel ? wanted : undefined;
  releaseAll();
  world.scenes.viewed = scene;
  const sceneId = scene?.id ?? null;
  me().viewedScene = sceneId;
  void request({ type: "view", sceneId });
  empty.textContent = wanted ? words.noLevel : words.noScene;
  empty.hidden = scene !== undefined;
  fitButton.hidden = scene === undefined;
  buildScenery(scene);
  if (scene) {
    zoomIn(scene);
    for (const token of tokens.placeables) token.initializeSources();
    controlOnViewing(scene);
  }
  draw();
  if (scene) Hooks.callAll("canvasReady", canvas);
}

function activates({ action, documentName, entries }: Outcome): boolean {
  return documentName === "Scene" && action !== "delete" && entries.some((entry) => entry.active === true);
}

function onChange(outcome: Outcome, documents: HostDocument[]): void {
  const { action, documentName } = outcome;
  const { viewed, active } = world.scenes;
  const lost =
    action === "delete" && documents.some((document) => document instanceof Scene && document.isView);
  if (lost || (activates(outcome) && active !== viewed)) viewScene(active);
  else if (documentName !== "ChatMessage") {
    if (SCENERY.includes(documentName)) buildScenery(viewed);
    controlAfterChange(outcome, documents);
    draw();
  }
}

async function onDrop(event: DragEvent): Promise<void> {
  const scene = world.scenes.viewed;
  const point = scenePoint(event);
  const data: Data = { ...getDragEventData(event), ...point };
  if (!scene || !data.type || !Hooks.call("dropCanvasData", canvas, data, event)) return;
  const dropped = await fromUuid(textOf(data.uuid));
  if (!(dropped instanceof Actor)) return;
  if (!me().can("TOKEN_CREATE")) {
    notifications.warn(words.mayNotPlaceTokens);
    return;
  }
  const actor = dropped.pack ? await Actor.create(world.actors.fromCompendium(dropped)) : dropped;
  if (!(actor instanceof Actor)) return;
  const half = scene.grid.size / 2;
  const position = { ...snap(scene, point.x - half, point.y - half), level: scene.shownLevel?.id };
  await scene.createEmbeddedDocuments("Token", [await actor.getTokenDocument(position, { parent: scene })]);
}

function onKey(event: KeyboardEvent): void {
  if (event.key === "Escape") closeHud();
  const arrow = ARROWS[event.key];
  const onToken = event.target instanceof Element && event.target.matches(".map-token");
  if (arrow && !onToken && !isClaimed(event)) panBy(arrow[0] * PAN_STEP, arrow[1] * PAN_STEP);
  if (isTyping(event) || event.key.toLowerCase() !== "t" || event.ctrlKey || event.metaKey || event.altKey)
    return;
  const token = tokenUnderPointer()?.object;
  token?.setTarget(!token.isTargeted, { releaseOthers: !event.shiftKey });
}

export function mountMap(): void {
  fill(stage, pictureLayer, h("div", {}, lighting), markerLayer, tokenLayer);
  fill(board, stage, empty, fitButton);
  document.body.append(board);

  board.addEventListener("pointerdown", (event) => {
    const target = event.target as Element;
    if (target.closest("#token-hud")) return;
    closeHud();
    if (target.closest("button, .map-token")) return;
    releaseAll();
    pan(event);
  });
  board.addEventListener("contextmenu", (event) => {
    event.preventDefault();
  });
  board.addEventListener("wheel", zoom, { passive: false });
  document.addEventListener("keydown", onKey);
  acceptDrops(board, onDrop);

  documentsChanged.listen(onChange);
  controlChanged.listen(drawSoon);
  targetsChanged.listen(draw);
  lightingChanged.listen(drawSoon);
  sourcesChanged.listen(drawSoon);
  viewRequested.listen(viewScene);
}

/**
 * Nothing is drawn, nobody is told what this user views, and each attempt brings a notice. Nothing public says
 * whether the scene then counts as viewed, so it does on version 13 and does not on 14.
 */
function viewUndrawn(scene: Scene | undefined): void {
  if (!isV14()) world.scenes.viewed = scene;
  if (scene) notifications.info("INFO.SceneViewCanvasDisabled", { format: { name: scene.name } });
}

/** With `core.noCanvas` there is still a `canvas`, but it has no stage and no layers, and is never ready. */
export function goWithoutMap(): void {
  const fail = (): never => {
    throw new TypeError("The canvas is turned off.");
  };
  const absent = {
    tokens: undefined,
    stage: undefined,
    visibility: undefined,
    photosensitiveMode: undefined,
  };
  Object.assign(canvas, absent, { pan: fail, animatePan: fail });
  i18n.translations.INFO = { SceneViewCanvasDisabled: words.notDrawn };
  viewRequested.listen(viewUndrawn);
  documentsChanged.listen((outcome) => {
    if (activates(outcome)) viewUndrawn(world.scenes.active);
  });
}

export function showActiveScene(): void {
  (device.noCanvas ? viewUndrawn : viewScene)(world.scenes.active);
}

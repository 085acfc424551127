// Foundry's own screen, and where the system stands on it.
import { lookAt, toScene, zoomBy } from "../../foundry/camera.ts";
import { is14 } from "../../foundry/compat.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { delay } from "../../foundry/system.ts";
import { chatLog, showChat } from "../../ui/chat-log.ts";
import { present, same, Skipped, waitFor } from "../expect.ts";
import { CARD_SAMPLES } from "../samples.ts";
import type { Scratch } from "../scratch.ts";
import type { Probes } from "./types.ts";
import { opened } from "./windows.ts";

/** Longer than Foundry takes to slide its sidebar or to scroll its log. */
const SETTLING_MS = 500;
const SHORT = 240;

async function withChatShown(scratch: Scratch): Promise<void> {
  const { expanded, tabGroups } = ui.sidebar;
  const tab = tabGroups.primary;
  scratch.afterwards(() => {
    ui.sidebar.changeTab(tab, "primary");
    ui.sidebar.toggleExpanded(expanded);
  });
  ui.sidebar.changeTab("chat", "primary");
  await showChat();
}

function takesClicks(target: Element): boolean {
  const { left, top, width, height } = target.getBoundingClientRect();
  return document.elementsFromPoint(left + width / 2, top + height / 2).includes(target);
}

export const SCREEN: Probes = {
  /** The layer on which a Move is aimed must lie over the map, and under the dock. */
  async dock(scratch) {
    const dock = present(document.getElementById("scream-dock"), "#scream-dock");
    const layer = element("div", { className: "sth-aim-layer" });
    const windows = element("style", { textContent: ".sth-window, .application { visibility: hidden }" });
    scratch.afterwards(() => {
      for (const added of [layer, windows]) added.remove();
    });
    document.body.append(layer, windows);
    await delay(0);
    const { left, top, width, height } = dock.getBoundingClientRect();
    const onMap = document.elementFromPoint(innerWidth / 2, innerHeight / 3);
    same(
      [
        dock.closest("#ui-bottom") !== null,
        dock.contains(document.elementFromPoint(left + width / 2, top + height / 2)),
        onMap === layer,
      ],
      [true, true, true],
    );
  },
  /** A cutaway must cover Foundry's own interface, and never the X-card. */
  async cutaway(scratch) {
    const screen = document.body.appendChild(element("div", { className: "sth-cutaway" }));
    scratch.afterwards(() => {
      screen.remove();
    });
    await delay(0);
    const xCard = present(document.querySelector("#ui-top .sth-safety button"), "#ui-top .sth-safety");
    const found = {
      sidebar: document.elementFromPoint(innerWidth - 10, innerHeight / 2) === screen,
      xCard: takesClicks(xCard),
    };
    screen.remove();
    same(found, { sidebar: true, xCard: true });
  },
  topBar() {
    const button = present(document.querySelector("#ui-top .sth-safety button"), "#ui-top .sth-safety");
    same({ clickable: takesClicks(button) }, { clickable: true });
    return Promise.resolve();
  },

  async sidebar(scratch) {
    await withChatShown(scratch);
    ui.sidebar.collapse();
    await showChat();
    same({ expanded: ui.sidebar.expanded }, { expanded: true });
  },

  async following(scratch) {
    await withChatShown(scratch);
    await delay(SETTLING_MS);
    const message = await scratch.card("plot", { text: "…" });
    const height = (): number =>
      ui.chat.element.querySelector<HTMLElement>(`[data-message-id="${message.id}"]`)?.offsetHeight ?? 0;
    await waitFor(height);
    await message.update({ system: { text: "… ".repeat(innerHeight) } });
    await waitFor(() => height() > innerHeight / 2);
    await delay(SETTLING_MS);
    same({ isAtBottom: chatLog()?.isAtBottom }, { isAtBottom: true });
  },

  async additions(scratch) {
    const hook = Hooks.on("renderChatMessageHTML", (_message, html) => {
      html.querySelector(".message-content")?.append(element("ins", {}));
    });
    scratch.afterwards(() => {
      Hooks.off("renderChatMessageHTML", hook);
    });
    const card = await (await scratch.card("plot", CARD_SAMPLES.plot ?? {})).renderHTML();
    present(card.querySelector(".sth-card-body ~ ins"), "ins");
  },

  async icons(scratch) {
    const card = await (await scratch.card("plot", CARD_SAMPLES.plot ?? {})).renderHTML();
    scratch.backstage().append(card);
    const icon = present(card.querySelector(".message-header [class*=fa-]"), ".message-header .fa-solid");
    const font = getComputedStyle(icon, "::before").fontFamily;
    present(/Font Awesome/.exec(font), `Font Awesome (${font})`);
  },

  async placing(scratch) {
    await withChatShown(scratch);
    await delay(SETTLING_MS);
    const sheet = await opened(scratch, await scratch.character());
    const coversChat =
      sheet.element.getBoundingClientRect().right > ui.sidebar.element.getBoundingClientRect().left;
    present(sheet.element.querySelector(".window-resize-handle"), ".window-resize-handle");
    sheet.setPosition({ height: SHORT });
    same({ coversChat, height: sheet.element.offsetHeight }, { coversChat: false, height: SHORT });
    if (is14()) present(Reflect.get(sheet, "renderChild"), "renderChild");
  },

  async panning(scratch) {
    if (!canvas.ready) throw new Skipped(t("Check.needs.canvas"));
    const middle = (): { x: number; y: number } => toScene({ x: innerWidth / 2, y: innerHeight / 2 });
    const span = (): number => toScene({ x: 1000, y: 0 }).x - toScene({ x: 0, y: 0 }).x;
    const [before, wide, scale] = [middle(), span(), canvas.stage?.worldTransform.a ?? 1];
    scratch.afterwards(() => {
      canvas.pan({ ...before, scale });
    });
    const { width = 0, height = 0 } = canvas.scene?.dimensions ?? {};
    const wanted = { x: width / 2 + 20, y: height / 2 + 20 };
    lookAt(wanted);
    // Away from whichever limit of the zoom is nearer.
    zoomBy(scale > 1 ? 0.8 : 1.25);
    // The canvas works out its transform as it draws.
    await delay(SETTLING_MS);
    const panned = Math.hypot(middle().x - wanted.x, middle().y - wanted.y) < 10;
    same({ panned, zoomed: span() !== wide }, { panned: true, zoomed: true });
  },
};

// The touch layout. It is a frame around the same dock, windows and cards as on a desktop, and has no rules.
import { coverMap } from "../../foundry/camera.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import { currentViewer, myRole } from "../../night/viewer.ts";
import { perform } from "../../ui/actions.ts";
import { plainButton, type Button } from "../../ui/buttons.ts";
import { holdDock } from "../../ui/docking.ts";
import { mountFeed } from "./feed.ts";
import { openWindows, type Mount } from "./mount.ts";
import { muteNotices } from "./notices.ts";

type Page = "play" | "sheet" | "chat";

const QUESTIONS = [".sth-prompt", ".sth-dock-aim", ".sth-dock-menu"];

/** What lies under any windows. The sheet is a window. */
let beneath: Exclude<Page, "sheet"> = "play";

export async function turnTo(page: Page): Promise<void> {
  if (page !== "sheet") beneath = page;
  requestRedraw();
  await Promise.all(openWindows().map((app) => app.close({ animate: false })));
  if (page === "sheet") await perform({ type: "openOwnWindow" });
}

function tabsView(): { tabs: Button[] } {
  const role = myRole();
  const windows = openWindows();
  const isOwn = windows.some(({ element }) =>
    element.matches(".sheet, .sth-character, .sth-frights, .sth-casting"),
  );
  const open = windows.length === 0 ? beneath : isOwn && "sheet";
  const waiting = role && open !== "play" ? currentViewer().choicesFor(role).waiting.length : 0;
  const tab = (page: Page, label: string, icon: string, count = 0): Button =>
    plainButton(
      { name: `page-${page}`, label, icon, count, pressed: String(page === open) },
      { type: "turnTo", page },
    );
  return {
    tabs: [
      tab("play", t("Phone.page.play"), "dice", waiting),
      tab("sheet", t(role ? "Phone.page.sheet" : "Night.cast"), "sheet"),
      tab("chat", t("Phone.page.chat"), "chat"),
      plainButton(
        { name: "foundry", label: t("Phone.page.foundry"), icon: "foundry", title: t("Phone.foundryHint") },
        { type: "chooseScreen", screen: "foundry" },
      ),
    ],
  };
}

/** A button on a card or a sheet may open one of the dock's menus or questions, which would be out of sight. */
function followQuestions(mount: Mount, page: HTMLElement): void {
  let asking: string | undefined;
  mount.observe(page, { childList: true, subtree: true }, () => {
    const was = asking;
    asking = QUESTIONS.find((question) => page.querySelector(`${question}:not([hidden])`));
    if (asking && asking !== was) inBackground(turnTo("play"));
  });
}

export function mountTouch(mount: Mount): void {
  const root = mount.add(element("div", { className: "sth-touch" }));
  const page = root.appendChild(element("div", { className: "sth-touch-page" }));
  const tabs = root.appendChild(element("nav", { className: "sth-overlay sth-touch-tabs" }));
  coverMap(true);
  holdDock(page);
  mount.afterwards(() => {
    coverMap(false);
    holdDock(undefined);
  });
  mountFeed(mount, page);
  muteNotices(mount);
  followQuestions(mount, page);
  mount.draw(tabs, "screens/tabs", tabsView);
  mount.onRedraw(() => {
    root.dataset.page = beneath;
    tabs.dataset.palette = currentGame().palettes.gm;
    // What a window covers is out of the keyboard's and a screen reader's way too.
    page.inert = openWindows().length > 0;
  });

  // Foundry has finished with a window only after its hooks.
  const redrawSoon = (): void => void setTimeout(requestRedraw);
  mount.hook("renderApplicationV2", ({ hasFrame }) => {
    if (hasFrame) redrawSoon();
  });
  mount.hook("closeApplicationV2", redrawSoon);
  // A roll from the sheet would otherwise land behind it.
  mount.hook("createChatMessage", ({ isAuthor, isRoll }) => {
    if (isAuthor && isRoll && openWindows().length > 0) inBackground(turnTo("play"));
  });
}

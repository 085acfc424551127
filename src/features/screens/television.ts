// A watching seat with nobody at it: the map and the cast, and a camera that follows them.
import { shoot, visit } from "../../foundry/camera.ts";
import { allowsMotion } from "../../foundry/comforts.ts";
import { portraitOf } from "../../foundry/documents.ts";
import { element } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { requestRedraw } from "../../foundry/redraw.ts";
import { inBackground } from "../../foundry/system.ts";
import { currentGame } from "../../night/current.ts";
import type { Figure } from "../../night/game.ts";
import { placeName } from "../../night/rooms.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import { whereIs } from "../../rules/scene/whereabouts.ts";
import { castOf } from "../../rules/shared/cast.ts";
import { isSame } from "../../rules/shared/rules.ts";
import { perform } from "../../ui/actions.ts";
import { plainButton } from "../../ui/buttons.ts";
import { frame } from "./framing.ts";
import { openWindows, type Mount } from "./mount.ts";

interface Billed {
  name: string;
  img: string;
  gone: boolean;
  room: string;
  figures: Figure[];
}

const LEAVE = { type: "chooseScreen", screen: "" } as const;
/** How long the way back stays after the last sign of someone at the screen. */
const AWAKE_MS = 6000;
/** How long the credits, or anything else that opens, stay. */
const WINDOW_MS = 45_000;

function castView(): { cast: Billed[] } {
  const [viewer, played] = [currentViewer(), currentGame()];
  const cast = castOf(viewer.state).map((role) => {
    const gone = !played.isPresent(role);
    const where = !gone && whereIs(viewer.state, role);
    const figures = gone ? [] : played.figuresOf(role, viewer);
    return { name: role.name, img: portraitOf(role.id), gone, room: where ? placeName(where) : "", figures };
  });
  return { cast };
}

/** It stays on a map for as long as any of the cast is there. */
function followCast(mount: Mount, strip: HTMLElement): void {
  let last: unknown;
  mount.onRedraw(() => {
    const places = presentCast().flatMap((each) => whereIs(currentViewer().state, each) ?? []);
    const here = places.filter(({ scene }) => canvas.ready && scene.id === game.scenes.viewed?.id);
    const screen = { width: innerWidth, height: innerHeight, covered: strip.offsetHeight };
    const shot = frame(
      here.map(({ at }) => at),
      here[0]?.scene.gridSize ?? 0,
      screen,
    );
    const [first] = places;
    const next = [shot, (here[0] ?? first)?.scene.id];
    if (isSame(next, last)) return;
    last = next;
    if (shot) shoot(shot, allowsMotion());
    else if (first) inBackground(visit(first.scene.id, first.at));
  });
  const observer = new ResizeObserver(requestRedraw);
  observer.observe(strip);
  mount.listen("resize", requestRedraw);
  mount.afterwards(() => {
    observer.disconnect();
  });
}

function offerWayBack(mount: Mount, root: HTMLElement): void {
  const exit = root.appendChild(element("div", { className: "sth-overlay sth-television-exit" }));
  const label = {
    name: "leave",
    label: t("Television.leave"),
    note: t("Television.leaveKey"),
    icon: "foundry",
  };
  exit.dataset.palette = "dark";
  mount.draw(exit, "partials/button", () => plainButton(label, LEAVE));
  let sleep: ReturnType<typeof setTimeout> | undefined;
  const wake = (): void => {
    root.classList.add("sth-awake");
    clearTimeout(sleep);
    sleep = setTimeout(() => {
      root.classList.remove("sth-awake");
    }, AWAKE_MS);
  };
  for (const type of ["pointermove", "pointerdown", "keydown"] as const) mount.listen(type, wake);
  mount.listen("keydown", ({ key }) => {
    if (key === "Escape") inBackground(perform(LEAVE));
  });
  wake();
}

function closeWindowsInTime(mount: Mount): void {
  for (const app of openWindows()) inBackground(app.close());
  mount.hook("renderApplicationV2", (app, _element, _context, { isFirstRender }) => {
    if (!app.hasFrame || !isFirstRender) return;
    const timer = setTimeout(() => {
      inBackground(app.close());
    }, WINDOW_MS);
    mount.afterwards(() => {
      clearTimeout(timer);
    });
  });
}

export function mountTelevision(mount: Mount): void {
  const root = mount.add(element("div", { className: "sth-television" }));
  const strip = root.appendChild(element("div", { className: "sth-overlay sth-television-cast" }));
  mount.draw(strip, "screens/cast", castView);
  mount.onRedraw(() => (strip.dataset.palette = currentGame().palettes.gm));
  followCast(mount, strip);
  offerWayBack(mount, root);
  closeWindowsInTime(mount);
}

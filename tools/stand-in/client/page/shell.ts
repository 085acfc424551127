/** The page around the map and the sidebar, and what listens on the whole of it. */
import { coreVersion } from "../../shared/catalogue.ts";
import { instances } from "../apps/application.ts";
import { fill, h, isTyping } from "../apps/dom.ts";
import { setDragData } from "../apps/drag.ts";
import { openSheet } from "../apps/sheet-registry.ts";
import { disconnected } from "../core/connection.ts";
import { format } from "../core/i18n.ts";
import { me, session } from "../core/session.ts";
import { documentsChanged } from "../documents/outcomes.ts";
import { releaseAll } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { packs, world } from "../documents/world.ts";
import { words } from "../words.ts";
import { notifications } from "./notifications.ts";
import { buildInterface } from "./regions.ts";

const players = h("ul", { id: "players", "aria-label": words.connected });

export function drawPlayers(): void {
  const rows = world.users
    .filter(({ active }) => active)
    .map(({ id, name, color, isSelf }) =>
      h(
        "li",
        { "data-user-id": id, style: `--user-colour: ${color ?? "grey"}`, "aria-current": isSelf && "true" },
        name,
      ),
    );
  fill(players, ...rows);
}

function linkAt({ target }: Event): string | undefined {
  return target instanceof Element ? target.closest<HTMLElement>("a[data-link]")?.dataset.uuid : undefined;
}

async function followLink(event: Event): Promise<void> {
  const uuid = linkAt(event);
  if (!uuid) return;
  const pack = packs.find(({ collection }) => uuid.startsWith(`Compendium.${collection}.`));
  if (pack && !pack.visible) {
    notifications.warn(format(words.mayNotView, { type: pack.documentName }));
    return;
  }
  const document = await fromUuid(uuid);
  if (document) await openSheet(document);
}

/** Foundry closes every window at once. It may spare a frameless application, but nothing says so. */
function dismiss(): void {
  const apps = [...instances.values()];
  for (const app of apps) void app.close({ closeKey: true });
  if (me().isGM && !apps.some(({ hasFrame }) => hasFrame)) releaseAll();
}

export function mountShell(): void {
  const banner = h(
    "header",
    { id: "banner" },
    h("strong", {}, words.name),
    h(
      "span",
      {},
      `${words.notFoundry} ${format(words.imitating, { version: coreVersion(session.generation) })}`,
    ),
    h("b", {}, me().name),
    h("a", { href: "/", target: "_blank" }, words.seats),
    players,
  );
  document.title = `${me().name} · ${session.manifest.title} · ${words.name}`;
  drawPlayers();
  documentsChanged.listen(({ documentName }) => {
    if (documentName === "User") drawPlayers();
  });
  disconnected.listen(() => {
    notifications.warn(`${words.disconnected} <a href="" style="color: inherit">${words.reload}</a>`, {
      permanent: true,
    });
  });

  document.addEventListener("click", (event) => void followLink(event));
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter") void followLink(event);
    if (event.key === "Escape" && !isTyping(event)) dismiss();
  });
  document.addEventListener("dragstart", (event) => {
    const uuid = linkAt(event);
    if (uuid) setDragData(event, { type: uuid.split(".").at(-2), uuid });
  });
  window.addEventListener("resize", () => {
    for (const app of instances.values()) app.setPosition();
  });
  // The banner takes its room from the interface, as a camera dock does.
  document.body.append(h("div", { id: "screen" }, banner, buildInterface()));
}

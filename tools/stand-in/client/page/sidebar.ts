import { button, h } from "../apps/dom.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";
import { mountChat } from "./chat.ts";
import { mountCompendia } from "./compendia.ts";
import { Directory } from "./directory.ts";
import { mountSettings } from "./settings-tab.ts";

type TabName = keyof typeof words.tabs;

const NAMES = Object.keys(words.tabs) as TabName[];

/** Foundry's class names, which name the render hooks. */
const DIRECTORIES = {
  actors: "ActorDirectory",
  items: "ItemDirectory",
  scenes: "SceneDirectory",
  journal: "JournalDirectory",
  tables: "RollTableDirectory",
} as const;

const panels = Object.fromEntries(
  NAMES.map((id) => [
    id,
    h("section", { id, class: "sidebar-tab", role: "tabpanel", "aria-labelledby": `${id}-tab` }),
  ]),
) as Record<TabName, HTMLElement>;

const tabs = NAMES.map((name) =>
  button(words.tabs[name], changeTab.bind(null, name), {
    id: `${name}-tab`,
    role: "tab",
    "aria-controls": name,
  }),
);

export function changeTab(chosen: TabName): void {
  for (const [index, name] of NAMES.entries()) {
    panels[name].hidden = name !== chosen;
    tabs[index]?.setAttribute("aria-selected", String(name === chosen));
  }
}

export const directories = Object.fromEntries(
  (Object.keys(DIRECTORIES) as (keyof typeof DIRECTORIES)[]).map((name) => [
    name,
    new Directory(panels[name], world[name], DIRECTORIES[name]),
  ]),
);

export async function mountSidebar(parent: HTMLElement): Promise<void> {
  const tabList = h("div", { id: "sidebar-tabs", role: "tablist" }, ...tabs);
  parent.append(
    h("aside", { id: "sidebar", "aria-label": words.sidebar }, tabList, ...Object.values(panels)),
  );
  changeTab("chat");
  for (const directory of Object.values(directories)) await directory.render();
  mountCompendia(panels.compendium);
  mountSettings(panels.settings);
  await mountChat(panels.chat);
}

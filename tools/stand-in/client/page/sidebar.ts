import { button, h, iconButton } from "../apps/dom.ts";
import { Hooks } from "../core/hooks.ts";
import { strict } from "../core/strict.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";
import { mountChat, placeChat } from "./chat.ts";
import { mountCompendia } from "./compendia.ts";
import { Directory } from "./directory.ts";
import { regions } from "./regions.ts";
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
  button(words.tabs[name], openTab.bind(null, name), {
    id: `${name}-tab`,
    role: "tab",
    "aria-controls": name,
  }),
);

const content = h("div", { id: "sidebar-content", hidden: true }, ...Object.values(panels));
const toggle = iconButton("⇔", words.toggleSidebar, () => {
  toggleExpanded();
});
const strip = h("nav", { id: "sidebar-tabs" }, h("div", { role: "tablist" }, ...tabs), toggle);
const element = h("aside", { id: "sidebar", "aria-label": words.sidebar }, strip, content);

const tabGroups: { primary: TabName } = { primary: "chat" };

function changeTab(chosen: TabName): void {
  tabGroups.primary = chosen;
  for (const [index, name] of NAMES.entries()) {
    panels[name].hidden = name !== chosen;
    tabs[index]?.setAttribute("aria-selected", String(name === chosen));
  }
  placeChat(sidebar.expanded);
}

function toggleExpanded(expanded = content.hidden): void {
  content.hidden = !expanded;
  toggle.setAttribute("aria-expanded", String(expanded));
  placeChat(expanded);
  Hooks.callAll("collapseSidebar", sidebar, !expanded);
}

function openTab(name: TabName): void {
  changeTab(name);
  if (!sidebar.expanded) toggleExpanded(true);
}

/** It starts collapsed at every login. */
export const sidebar = strict("ui.sidebar", {
  element,
  tabGroups,
  get expanded(): boolean {
    return !content.hidden;
  },
  changeTab,
  toggleExpanded,
  expand: toggleExpanded.bind(null, true),
  collapse: toggleExpanded.bind(null, false),
});

export const directories = Object.fromEntries(
  (Object.keys(DIRECTORIES) as (keyof typeof DIRECTORIES)[]).map((name) => [
    name,
    new Directory(panels[name], world[name], DIRECTORIES[name]),
  ]),
);

export async function mountSidebar(): Promise<void> {
  regions.right.append(element);
  for (const directory of Object.values(directories)) await directory.render();
  mountCompendia(panels.compendium);
  mountSettings(panels.settings);
  await mountChat(panels.chat);
  changeTab("chat");
}

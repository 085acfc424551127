// The story on the dock: one button for the GM, and for a player only what there is to see.
import { t } from "../../foundry/i18n.ts";
import { currentGame } from "../../night/current.ts";
import { menuButton } from "../../night/dock.ts";
import type { DockAddition, Menu, Panel, Viewer } from "../../night/game.ts";
import { isDarkSide } from "../../night/viewer.ts";
import { outlineOf } from "../../rules/outline/events.ts";
import type { Role } from "../../rules/shared/cast.ts";
import { directorPanel, plainPanel, playerRows } from "./panel/panel.ts";
import { bodiesToFind } from "./panel/people.ts";
import { roomRows } from "./panel/rooms.ts";
import { knownStory } from "./summary.ts";
import { temptationOf } from "./temptations.ts";

function menuOf(title: string, panel: () => Panel): () => Menu {
  return () => ({ title, groups: [], panel: panel() });
}

function forDirector(viewer: Viewer): DockAddition {
  const title = t("Outline.title");
  const { acts } = outlineOf(viewer.state);
  // Until the title has rolled, that is the next thing to do.
  const primary = acts.length > 0 && viewer.state.night.act === 0;
  return {
    waiting: [],
    buttons: [menuButton("story", { label: title, icon: "story", count: bodiesToFind(viewer), primary })],
    menus: { story: menuOf(title, () => directorPanel(viewer)) },
  };
}

function forPlayer(viewer: Viewer, role: Role | undefined): DockAddition {
  const { clocks, clues } = knownStory();
  const [title, [clock]] = [t("Outline.title"), clocks];
  const isDead = !viewer.sender.isGM && isDarkSide();
  const scares = isDead ? roomRows(viewer) : [];
  // A running clock is there for all to see, so it lends the button its name.
  const label = clock
    ? { label: clock.name, count: clock.value }
    : { label: t("Outline.tab.clues"), count: clues.length };
  const hasPage = clocks.length + clues.length > 0;
  return {
    waiting: role && currentGame().isPresent(role) ? temptationOf(viewer, role) : [],
    buttons: [
      ...(scares.length > 0
        ? [
            menuButton("scares", {
              label: t("Outline.scares"),
              count: scares.filter(({ heading }) => !heading).length,
            }),
          ]
        : []),
      ...(hasPage ? [menuButton("clues", { ...label, icon: "story", title })] : []),
    ],
    menus: {
      ...(hasPage && { clues: menuOf(title, () => plainPanel(playerRows())) }),
      ...(scares.length > 0 && { scares: menuOf(t("Outline.scares"), () => plainPanel(scares)) }),
    },
  };
}

export function storyOnDock(viewer: Viewer, role: Role | undefined): DockAddition {
  if (!viewer.sender.isGM) return forPlayer(viewer, role);
  return role ? { waiting: temptationOf(viewer, role), buttons: [], menus: {} } : forDirector(viewer);
}

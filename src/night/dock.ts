// What a game puts on the dock, and whom the dock is playing.
import { t } from "../foundry/i18n.ts";
import type { Role } from "../rules/shared/cast.ts";
import type { Words } from "../rules/shared/words.ts";
import { plainButton, type Button, type Label } from "../ui/buttons.ts";
import type { Panel } from "./game.ts";
import { chosenRole, myRole } from "./viewer.ts";

export type DockAction =
  /** `menu` closes if it is open. */
  | { type: "openMenu"; menu: string }
  /** A null `actor` is the user's usual part. */
  | { type: "playAs"; actor: string | null; menu?: string }
  /** Starts or stops seeing what the cast sees. */
  | { type: "watch" }
  /** Brings a character into view. */
  | { type: "goTo"; actor: string };

declare module "../ui/actions.ts" {
  interface Actions {
    dock: DockAction;
  }
}

export function menuButton(menu: string, label: Omit<Label, "name">): Button {
  return plainButton({ ...label, name: `menu-${menu}`, opens: menu }, { type: "openMenu", menu });
}

/** The character whose front or back the dock shows. A GM has none until they choose one. */
export function dockedRole(): Role | undefined {
  return chosenRole() ?? (game.user.isGM ? undefined : myRole());
}

/** The row of Free Moves. Each is an icon and a word. */
export function scaresPanel(scares: Button[]): Panel & { scares: Button[] } {
  return { partial: "dock-scares", scares };
}

export function scareLabel(move: keyof Words["FreeMove"]): Label {
  const [short, name] = [t(`FreeMove.${move}.short`), t(`FreeMove.${move}.name`)];
  const title = `${name}\n${t(`FreeMove.${move}.text`)}`;
  return {
    name: move,
    icon: move,
    label: short,
    spoken: t("Dock.about", { label: short, subject: name }),
    title,
  };
}

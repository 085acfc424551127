// The rows of the cast, which every game's panel on the board has.
import { portraitOf } from "../foundry/documents.ts";
import { t } from "../foundry/i18n.ts";
import { playerOf, type Role } from "../rules/shared/cast.ts";
import { labelled, type Button } from "../ui/buttons.ts";
import type { Panel, Viewer } from "./game.ts";

/** What the `member` partial draws. */
export interface MemberView {
  name: string;
  img: string;
  player: string;
  open: Button | false;
}

export interface CastRow extends MemberView {
  unseat: Button | false;
}

export interface TitlePanel extends Panel {
  name: string;
  subtitle: string;
}

export function titlePanel(name: string, subtitle: string): TitlePanel {
  return { partial: "board-title", name, subtitle };
}

export function memberView(
  viewer: Viewer,
  { id: actor, name }: { id: string; name: string },
  player: string,
): MemberView {
  const open =
    viewer.sender.isGM &&
    viewer.button(labelled("openSheet", undefined, actor), { type: "openSheet", actor });
  return { name, img: portraitOf(actor), player, open };
}

export function castRow(viewer: Viewer, role: Role): CastRow {
  const { id: actor, name } = role;
  const user = game.users.get(playerOf(role) ?? "");
  const player = user && !user.active ? t("Night.away", { name: user.name }) : (user?.name ?? t("TheGM"));
  const label = { name: `unseat-${actor}`, label: t("Night.unseat", { name }) };
  return {
    ...memberView(viewer, role, player),
    unseat: viewer.sender.isGM && viewer.button(label, { type: "seat", actor, seated: false }),
  };
}

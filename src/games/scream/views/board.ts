// The Director's board, as S.C.R.E.A.M fills it.
import { t } from "../../../foundry/i18n.ts";
import { reelView } from "../../../night/board.ts";
import { suggestsEnding } from "../../../rules/scream/fate.ts";
import { GM_SEAT, owedMoves } from "../../../rules/scream/seats.ts";
import { castView } from "./board-cast.ts";
import { headView } from "./board-head.ts";
import { effectsView, queueView } from "./board-queue.ts";
import { movesView, owedView } from "./horror-moves.ts";
import { Viewer } from "./viewer.ts";

export const TABS = ["board", "moves"] as const;

export type Tab = (typeof TABS)[number];

export function screamBoard(tab: Tab): Record<string, object> {
  const viewer = Viewer.now();
  const shown = { head: headView(viewer), cast: castView(viewer) };
  if (!viewer.sender.isGM) return shown;

  const notices = queueView(viewer);
  const counts = { board: notices.length, moves: owedMoves(viewer.state, GM_SEAT).length };
  const tabs = {
    tabs: TABS.map((id) => ({ id, label: t(`Night.tab.${id}`), count: counts[id], active: id === tab })),
  };
  if (tab === "moves")
    return {
      head: shown.head,
      tabs,
      moves: { owed: owedView(viewer, GM_SEAT), moves: movesView(viewer, GM_SEAT) },
    };
  const queue = { notices, empty: t("Night.noQueue") };
  return {
    ...shown,
    tabs,
    queue,
    effects: effectsView(viewer),
    reel: reelView(suggestsEnding(viewer.state)),
  };
}

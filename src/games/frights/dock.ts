// The dock, as Frights! fills it.
import { portraitOf } from "../../foundry/documents.ts";
import { isWatching } from "../../foundry/flags.ts";
import { listText, t } from "../../foundry/i18n.ts";
import { readLog } from "../../night/current.ts";
import { menuButton, scaresPanel } from "../../night/dock.ts";
import type { DockFace, Figure, Menu, MenuGroup } from "../../night/game.ts";
import { latestFilm } from "../../night/story.ts";
import { standingSteps } from "../../referee/steps.ts";
import { POOLS, tonightsMonsters, type Player } from "../../rules/frights/state.ts";
import { asset } from "../../rules/shared/system.ts";
import { labelled, plainButton } from "../../ui/buttons.ts";
import { poolView } from "./sheets/pool.ts";
import type { FrightsViewer } from "./types.ts";
import { disguised } from "./unrevealed.ts";
import { poolName, describeResult } from "./words.ts";

function latestResult(viewer: FrightsViewer, { id }: Player): string {
  const event = standingSteps(latestFilm(readLog()))
    .flatMap(({ events }) => events)
    .findLast((each) => each.type === "round" && each.chase.actor === id);
  if (event?.type !== "round" || !viewer.sees({ ...event.chase, id: event.chase.card ?? "" })) return "";
  const round = event.chase.rounds.at(-1);
  return round ? describeResult(disguised(event.chase), round) : "";
}

function playerFace(viewer: FrightsViewer, player: Player): DockFace {
  const { waiting, answer } = viewer.choicesFor(player);
  const pools = POOLS.map((pool, index) => ({
    ...poolView(pool, player.pools[pool]),
    answer: answer?.pools[index],
  }));
  const panel = { partial: "dock-pools", pools };
  const watch = { ...labelled("watch", "read"), pressed: String(isWatching(game.user)) };
  return {
    turned: false,
    name: player.name,
    img: portraitOf(player.id),
    status: player.out ? t("Frights.out") : latestResult(viewer, player),
    panel,
    waiting,
    buttons: player.out && !viewer.sender.isGM ? [plainButton(watch, { type: "watch" })] : [],
    menus: {},
  };
}

function monstersMenu(viewer: FrightsViewer): Menu {
  const groups = tonightsMonsters(viewer.state).map(({ id, name, monstrous }): MenuGroup => ({
    title: name,
    img: portraitOf(id),
    text: t("Track.of", { label: poolName("monstrous"), ...monstrous }),
    buttons: [
      ...(viewer.gmChoices().monsters[id] ?? []),
      plainButton(labelled("openSheet", undefined, id), { type: "openSheet", actor: id }),
    ],
  }));
  return {
    title: t("Frights.monsters"),
    groups: groups.length > 0 ? groups : [{ text: t("Frights.noMonsters"), buttons: [] }],
  };
}

function authorFace(viewer: FrightsViewer): DockFace {
  const { waiting, scares, monsters } = viewer.gmChoices();
  const tonight = tonightsMonsters(viewer.state);
  const [first] = tonight;
  const only = tonight.length === 1 ? first : undefined;
  return {
    turned: true,
    name: only?.name ?? t("Frights.author"),
    img: first ? portraitOf(first.id) : asset("defaults/frightsMonster.webp"),
    status: only
      ? t("Track.of", { label: poolName("monstrous"), ...only.monstrous })
      : listText(
          tonight.map(({ name, monstrous }) => t("Frights.left", { pool: name, dice: monstrous.value })),
        ),
    panel: scaresPanel(scares),
    waiting,
    buttons: [
      ...(monsters[only?.id ?? ""] ?? []).slice(0, 1).map((threaten) => ({ ...threaten, name: "threaten" })),
      menuButton("monsters", { label: t("Frights.monsters"), icon: "monstrousEmpty" }),
    ],
    menus: { monsters: () => monstersMenu(viewer) },
  };
}

export function frightsDock(viewer: FrightsViewer, player: Player | undefined): DockFace {
  return player ? playerFace(viewer, player) : authorFace(viewer);
}

export function figuresOf({ pools }: Player): Figure[] {
  return POOLS.map((pool) => ({
    value: pools[pool].value,
    label: t("Track.of", { label: poolName(pool), ...pools[pool] }),
  }));
}

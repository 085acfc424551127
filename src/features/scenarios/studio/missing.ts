import { activeMap } from "../../../foundry/active-map.ts";
import { uniqueName } from "../../../foundry/documents.ts";
import { t } from "../../../foundry/i18n.ts";
import { currentGame, currentNight, nightsInPlay } from "../../../night/current.ts";
import type { Panel, Viewer } from "../../../night/game.ts";
import { readOutline } from "../../../night/outline.ts";
import { rolesOnOffer } from "../../../night/viewer.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import type { Action } from "../../../ui/actions.ts";
import { type Notice, plainButton } from "../../../ui/buttons.ts";
import { openSheet } from "../../../ui/windows.ts";

// What a GM's own film still lacks, as a page of the board.

export const FILM_PARTS = ["map", "horror", "cast", "story"] as const;
export type FilmPart = (typeof FILM_PARTS)[number];

export function missingNotice(part: FilmPart): Pick<Notice, "title" | "text"> {
  return { title: t(`Studio.missing.${part}.title`), text: t(`Studio.missing.${part}.text`) };
}

export async function addPart({ part }: { part: "horror" | "cast" }): Promise<void> {
  const { menaceType, characterType } = currentGame();
  const name = uniqueName(game.actors, t(`Studio.missing.${part}.name`));
  const kind =
    part === "horror" ? { type: menaceType } : { type: characterType, system: { available: true } };
  await openSheet(await Actor.implementation.create({ name, ...kind }));
}

export function missingPage(
  viewer: Viewer,
): { title: string; panel: Panel & { notices: Notice[] } } | undefined {
  const system = currentNight()?.system;
  if (!viewer.sender.isGM || !system || !game.journal.get(system.journal)?.flags[SYSTEM_ID]?.ownFilm)
    return undefined;
  const map = activeMap();
  const isAnothers = nightsInPlay().some(
    (night) => night.system !== system && night.system.scene === map?.id,
  );
  const parts: Record<FilmPart, { has: boolean; add: Action }> = {
    map: { has: map !== undefined && !isAnothers, add: { type: "openMapImport", forFilm: true } },
    horror: { has: currentGame().horror() !== undefined, add: { type: "addPart", part: "horror" } },
    cast: {
      has: rolesOnOffer(viewer).length + castOf(viewer.state).length > 0,
      add: { type: "addPart", part: "cast" },
    },
    story: { has: readOutline().acts.length > 0, add: { type: "editOutline" } },
  };
  const notices = FILM_PARTS.filter((part) => !parts[part].has).map((part) => ({
    ...missingNotice(part),
    buttons: [
      plainButton(
        { name: `add-${part}`, label: t(`Studio.missing.${part}.add`), icon: "edit" },
        parts[part].add,
      ),
    ],
  }));
  const people = [currentGame().horror(), ...rolesOnOffer(viewer), ...castOf(viewer.state)];
  const picked = [
    system.journal,
    ...[isAnothers ? undefined : map, ...people].flatMap((each) => each?.id ?? []),
  ];
  const share = plainButton(
    { name: "share", label: t("Scenarios.Share.title"), icon: "night" },
    { type: "openShare", preset: { name: system.title, picked } },
  );
  const whole = { title: t("Studio.whole"), text: t("Studio.wholeText"), buttons: [share] };
  return {
    title: t("Studio.missingCount", { count: notices.length }),
    panel: { partial: "notices", notices: notices.length > 0 ? notices : [whole] },
  };
}

import { plural, t } from "../../foundry/text.ts";
import { isOnScene } from "../../foundry/tokens.ts";
import { suggestsEnding } from "../../rules/scream/fate.ts";
import { COLUMNS } from "../../rules/scream/moves.ts";
import { horrorSeats, inPlay, openColumn, seatsOf } from "../../rules/scream/seats.ts";
import { currentHorror, horrorActors } from "../play/world.ts";
import { filmTitle } from "./credits.ts";
import { wishButton } from "./decisions.ts";
import type { Viewer } from "./viewer.ts";

export function headView(viewer: Viewer): object {
  const { table } = viewer;
  const highest = openColumn(table);
  const horror = currentHorror();
  const horrors = horrorActors().map(({ id, name }) => ({ id, name, selected: id === horror?.id }));
  const tools = [
    wishButton("whisper", { type: "whisper" }, "whosThere"),
    ...(horror ? [wishButton("openHorror", { type: "openSheet", actor: horror.id }, "horror")] : []),
    wishButton("tour", { type: "tour" }, "investigate"),
  ];
  return {
    name: filmTitle(table.night),
    columns: COLUMNS.map((column) => ({ column, open: column <= highest })),
    openColumn: t(`Column.open${highest}`),
    seats: plural("Night.seats", horrorSeats(table).length, { seats: seatsOf(table).length }),
    tools: viewer.sender.isGM && { buttons: tools, horrors: horrors.length > 1 && horrors },
  };
}

/** What begins and ends a night. */
export function reelView(viewer: Viewer): object {
  const scene = game.scenes.viewed;
  const offMap = scene && inPlay(viewer.table).some((character) => !isOnScene(character, scene));
  const ending = suggestsEnding(viewer.table);
  return {
    ending,
    buttons: [
      viewer.button(
        { name: "rollCredits", label: t("Button.rollCredits"), icon: "night", primary: ending },
        { type: "rollCredits" },
      ),
      viewer.button({ name: "sequel", label: t("Button.sequel"), icon: "comeback" }, { type: "sequel" }),
      viewer.button({ name: "newNight", label: t("Button.newNight"), icon: "undo" }, { type: "startNight" }),
      wishButton("welcome", { type: "welcome" }, "tape"),
      ...(offMap ? [wishButton("placeCast", { type: "placeCast" }, "alone")] : []),
    ],
  };
}

// The board, as S.C.R.E.A.M fills it.
import { listText, plural, t } from "../../../foundry/i18n.ts";
import type { Status } from "../../../foundry/statuses.ts";
import { castRow, type CastRow } from "../../../night/board.ts";
import { filmTitle } from "../../../night/current.ts";
import type { BoardPanels, Panel } from "../../../night/game.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { HOPE_MOVES } from "../../../rules/scream/hope.ts";
import { usedBy } from "../../../rules/scream/hope-costs.ts";
import { COLUMNS } from "../../../rules/scream/moves.ts";
import { horrorSeats, openColumn, seatsOf } from "../../../rules/scream/seats.ts";
import type { Character, ScreamState } from "../../../rules/scream/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { tallyOf } from "../../../rules/shared/film.ts";
import { labelled, plainButton, type Button } from "../../../ui/buttons.ts";
import { conditionChips } from "../choices/decisions.ts";
import { castChoices } from "../choices/director.ts";
import { hopeMoveName } from "../names.ts";
import { currentHorror, horrorActors } from "../state.ts";
import type { CastChoices, ConditionChip, ScreamViewer } from "../types.ts";
import { tracksOf, type Track } from "./tracks.ts";

interface HeadPanel extends Panel {
  name: string;
  columns: { column: number; open: boolean }[];
  openColumn: string;
  seats: string;
  buttons: Button[];
  horrors: { id: string; name: string; selected: boolean }[];
}

interface CharacterRow extends CastRow, Partial<CastChoices> {
  state: Status | null;
  stateLabel: string | null;
  conditions: ConditionChip[];
  tracks: Track[];
  counts: { count: number; label: string }[];
}

interface CastPanel extends Panel {
  directing: boolean;
  rows: CharacterRow[];
}

function headPanel({ state, sender }: ScreamViewer): HeadPanel {
  const [highest, current] = [openColumn(state), currentHorror()];
  const horrors = horrorActors().map(({ id, name }) => ({ id, name, selected: id === current?.id }));
  return {
    partial: "board-head",
    name: filmTitle(state.night),
    columns: COLUMNS.map((column) => ({ column, open: column <= highest })),
    openColumn: t(`Column.open${highest}`),
    seats: plural("Night.seats", seatsOf(state).length, { held: horrorSeats(state).length }),
    buttons: sender.isGM
      ? [
          ...(current
            ? [plainButton(labelled("openHorror", "horror"), { type: "openSheet", actor: current.id })]
            : []),
          plainButton(labelled("tour", "investigate"), { type: "tour" }),
        ]
      : [],
    horrors: sender.isGM && horrors.length > 1 ? horrors : [],
  };
}

function countsOf(state: ScreamState, character: Character): CharacterRow["counts"] {
  const left = HOPE_MOVES.filter((move) => !usedBy(state, character, move));
  const { targeted } = tallyOf(state.night, character.id);
  return [
    { count: left.length, label: t("Night.movesLeft", { moves: listText(left.map(hopeMoveName)) }) },
    { count: targeted, label: plural("Night.targeted", targeted) },
  ];
}

function characterRow(viewer: ScreamViewer, character: Character): CharacterRow {
  const choices = viewer.sender.isGM ? castChoices(viewer, character) : undefined;
  const state = isDying(character) ? "dying" : character.side === "living" ? null : character.side;
  return {
    ...castRow(viewer, character),
    ...choices,
    state,
    stateLabel: state && t(`Status.${state}`),
    conditions: conditionChips(viewer, character),
    tracks: tracksOf(character).map((track) => ({ ...track, ...choices?.adjust[track.resource] })),
    counts: choices ? countsOf(viewer.state, character) : [],
  };
}

export function screamBoard(viewer: ScreamViewer): BoardPanels {
  const cast: CastPanel = {
    partial: "board-cast",
    directing: viewer.sender.isGM,
    rows: castOf(viewer.state).map((each) => characterRow(viewer, each)),
  };
  return { head: headPanel(viewer), cast };
}

// The board, as S.C.R.E.A.M fills it.
import { listText, plural, t } from "../../../foundry/i18n.ts";
import type { Status } from "../../../foundry/statuses.ts";
import { castRow, extrasOf, type CastRow, type Extra } from "../../../night/board.ts";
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
import { labelled, type Button } from "../../../ui/buttons.ts";
import { conditionChips } from "../choices/decisions.ts";
import { hopeMoveName } from "../names.ts";
import { currentHorror, horrorActors } from "../state.ts";
import type {
  AskButton,
  CastChoices,
  ConditionChip,
  DirectorChoices,
  ScreamViewer,
  SeatChoices,
} from "../types.ts";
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
  askAll: AskButton[];
  extras: Extra[];
}

function headPanel(viewer: ScreamViewer, choices?: DirectorChoices): HeadPanel {
  const { state } = viewer;
  const [highest, current] = [openColumn(state), currentHorror()];
  const horrors = horrorActors().map(({ id, name }) => ({ id, name, selected: id === current?.id }));
  return {
    partial: "board-head",
    name: filmTitle(state.night),
    columns: COLUMNS.map((column) => ({ column, open: column <= highest })),
    openColumn: t(`Column.open${highest}`),
    seats: plural("Night.seats", horrorSeats(state).length, { seats: seatsOf(state).length }),
    buttons: choices
      ? [...choices.seat.tools, viewer.button(labelled("tour", "investigate"), { type: "tour" })]
      : [],
    horrors: choices && horrors.length > 1 ? horrors : [],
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

function characterRow(viewer: ScreamViewer, character: Character, choices?: CastChoices): CharacterRow {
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
  const choices = viewer.sender.isGM ? viewer.gmChoices() : undefined;
  const cast: CastPanel = {
    partial: "board-cast",
    directing: viewer.sender.isGM,
    rows: castOf(viewer.state).map((each) => characterRow(viewer, each, choices?.cast[each.id])),
    askAll: choices?.askAll ?? [],
    extras: extrasOf(viewer),
  };
  const shown = { head: headPanel(viewer, choices), cast, idle: t("Night.noQueue") };
  if (!choices) return shown;

  const { seat, restore } = choices;
  const effects: Panel & Pick<DirectorChoices, "effects" | "restore"> = {
    partial: "board-effects",
    effects: choices.effects,
    restore,
  };
  const panel: Panel & SeatChoices = { partial: "board-moves", ...seat };
  return {
    ...shown,
    effects,
    page: { name: "moves", label: t("Night.tab.moves"), count: seat.owed.count, panel },
  };
}

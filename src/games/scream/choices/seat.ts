// What one Horror seat can do now.
import { plural, t } from "../../../foundry/i18n.ts";
import { requestRedraw } from "../../../foundry/redraw.ts";
import { menuButton, scareLabel } from "../../../night/dock.ts";
import { FREE_MOVES } from "../../../rules/scene/effects.ts";
import { allMoves, freeMoves, nextOwed, requireOpen, waitingRoll } from "../../../rules/scream/horror.ts";
import { COLUMNS, type Move } from "../../../rules/scream/moves.ts";
import { openColumn, owedMoves, type Seat } from "../../../rules/scream/seats.ts";
import type { OwedMove } from "../../../rules/scream/state.ts";
import { requireUnheld } from "../../../rules/shared/cast.ts";
import { objection, type Refusal } from "../../../rules/shared/rules.ts";
import { labelled, plainButton, type Button, type Label, type Notice } from "../../../ui/buttons.ts";
import { moveName, moveText, skillName } from "../names.ts";
import { currentHorror } from "../state.ts";
import type { MoveButton, ScreamViewer, SeatChoices } from "../types.ts";
import { changeSkillButtons, owedFor, passButton } from "./decisions.ts";

/** The owed Move that this user has said will stop the action. */
let stopping: string | undefined;

export function isStopping(owed: string): boolean {
  return stopping === owed;
}

export function toggleStopping(owed: string): void {
  stopping = isStopping(owed) ? undefined : owed;
  requestRedraw();
}

/** A Move's command is incomplete until it has been aimed, so only these of its rules can be asked. */
export function whyNotMove(viewer: ScreamViewer, seat: string, move?: Move): Refusal | null {
  const ruled = objection(() => {
    requireUnheld(viewer.state);
    if (move) requireOpen(viewer.state, move);
    nextOwed(viewer.state, seat, viewer.sender);
  });
  return viewer.blocked ?? ruled ?? viewer.unavailable;
}

function stopButton(viewer: ScreamViewer, owed: OwedMove): Button {
  const roll = waitingRoll(viewer.state, owed);
  const label =
    roll && viewer.sees(roll)
      ? t("Owed.stopRoll", { name: roll.name, skill: skillName(roll.skill) })
      : t("Owed.stop");
  return plainButton(
    { name: "stops", label, pressed: String(isStopping(owed.id)) },
    { type: "toggleStopping", owed: owed.id },
  );
}

function owedChoices(viewer: ScreamViewer, seat: string): SeatChoices["owed"] {
  const owed = owedMoves(viewer.state, seat);
  const [oldest] = owed;
  const { isGM } = viewer.sender;
  const draw = viewer.button(
    labelled("draw", "dice", seat),
    { type: "drawMove", seat },
    whyNotMove(viewer, seat),
  );
  return {
    count: owed.length,
    title: oldest ? plural("Owed.title", owed.length) : t("Owed.none"),
    text: oldest ? owedFor(viewer, oldest) : t(isGM ? "Owed.noneGM" : "Owed.noneHint"),
    buttons: [...(oldest || isGM ? [draw] : []), ...(oldest ? [stopButton(viewer, oldest)] : [])],
  };
}

function moveButton(viewer: ScreamViewer, seat: string, move: Move): MoveButton {
  const label = { name: `move-${move.id}`, label: moveName(move.id), note: moveText(move.id) };
  return {
    ...viewer.button(label, { type: "chooseMove", move: move.id, seat }, whyNotMove(viewer, seat, move)),
    row: move.name === null ? (move.id.split(".")[1] ?? null) : null,
    struck: viewer.state.night.struck.includes(move.id),
  };
}

function freeButtons(viewer: ScreamViewer, seat: string): Pick<SeatChoices, "free" | "ownFree"> {
  // What bars one Free Move bars them all.
  const refused = viewer.whyNot({ type: "freeMove", move: "noise" });
  const button = (move: string, label: Label): Button =>
    viewer.button(label, { type: "chooseMove", move, seat }, refused);
  return {
    free: FREE_MOVES.map((move) => button(move, scareLabel(move))),
    ownFree: freeMoves(viewer.state).flatMap(({ id, name }) =>
      name === null
        ? []
        : button(id, {
            name: `move-${id}`,
            label: name,
            img: currentHorror()?.items.get(id)?.img ?? "",
            note: moveText(id),
          }),
    ),
  };
}

export function seatChoices(viewer: ScreamViewer, seat: string): SeatChoices {
  return {
    id: seat,
    owed: owedChoices(viewer, seat),
    ...freeButtons(viewer, seat),
    columns() {
      const highest = openColumn(viewer.state);
      const open = allMoves(viewer.state).filter(({ column }) => column !== null && column <= highest);
      return COLUMNS.map((column) => ({
        column,
        title: t("Column.title", { column }),
        sealed: column !== 1 && column > highest ? t(`Column.sealed${column}`) : null,
        moves: open.filter((move) => move.column === column).map((move) => moveButton(viewer, seat, move)),
      }));
    },
  };
}

/** Another's seat is played by turning the dock to its Character. */
export function owedNotice(viewer: ScreamViewer, { id, name, characters }: Seat, isOwn: boolean): Notice[] {
  const owed = owedMoves(viewer.state, id);
  const [oldest] = owed;
  if (!oldest) return [];
  const choose = labelled("choose", undefined, id);
  const buttons = [
    isOwn
      ? { ...menuButton("moves", { ...choose, primary: true }), name: choose.name }
      : plainButton(choose, { type: "playAs", actor: characters[0]?.id ?? null, menu: "moves" }),
    passButton(viewer, oldest),
    ...(isOwn ? changeSkillButtons(viewer, oldest.roll) : []),
  ];
  return [
    {
      title: plural(isOwn ? "Owed.title" : "Owed.seat", owed.length, { name }),
      text: owedFor(viewer, oldest),
      buttons,
    },
  ];
}

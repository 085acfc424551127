// What the Night's sheet shows, part by part.
import { button } from "../../foundry/buttons.ts";
import { plural, t } from "../../foundry/text.ts";
import { isOnScene } from "../../foundry/tokens.ts";
import { lastUndoable } from "../../referee/steps.ts";
import { own, refusal } from "../../rules/game.ts";
import { isDying, playerOf } from "../../rules/scream/characters.ts";
import type { GameEvent } from "../../rules/scream/events.ts";
import { suggestsEnding } from "../../rules/scream/fate.ts";
import { COLUMNS } from "../../rules/scream/moves.ts";
import { totalOf } from "../../rules/scream/roll-total.ts";
import { openRolls } from "../../rules/scream/rolls.ts";
import {
  castOf,
  GM_SEAT,
  horrorSeats,
  inCast,
  inPlay,
  openColumn,
  owedMoves,
  seatsOf,
} from "../../rules/scream/seats.ts";
import type { Character } from "../../rules/scream/table.ts";
import type { Order } from "../play/commands.ts";
import { currentHorror, horrorActors, readLog } from "../play/world.ts";
import { conditionsOf, tracksOf, type Notice } from "./character.ts";
import {
  closingButtons,
  dyingButtons,
  offerButtons,
  offerTerms,
  owedFor,
  passButton,
  wishButton,
} from "./decisions.ts";
import { describeEvent } from "./describe.ts";
import { randomButton } from "./horror-moves.ts";
import { portraitOf, skillName } from "./names.ts";
import type { Viewer } from "./viewer.ts";

function gmTools(viewer: Viewer): object {
  const horror = currentHorror();
  const scene = game.scenes.viewed;
  const offMap = scene && inPlay(viewer.table).some((character) => !isOnScene(character, scene));
  const horrors = horrorActors().map(({ id, name }) => ({ id, name, selected: id === horror?.id }));
  return {
    horrors: horrors.length > 1 && horrors,
    buttons: [
      ...(offMap ? [wishButton("placeCast", { type: "placeCast" }, "alone")] : []),
      horror
        ? wishButton("openHorror", { type: "openSheet", actor: horror.id }, "horror")
        : wishButton("welcome", { type: "welcome" }, "tape"),
      viewer.button({ name: "newNight", label: t("Button.newNight"), icon: "night" }, { type: "startNight" }),
    ],
  };
}

export function headView(viewer: Viewer): object {
  const { table } = viewer;
  const highest = openColumn(table);
  return {
    columns: COLUMNS.map((column) => ({ column, open: column <= highest })),
    openColumn: t(`Column.open${highest}`),
    seats: plural("Night.seats", horrorSeats(table).length, { seats: seatsOf(table).length }),
    ending: suggestsEnding(table),
    tools: viewer.sender.isGM && gmTools(viewer),
  };
}

function stateOf(character: Character): string | null {
  if (isDying(character)) return "dying";
  return character.side === "living" ? null : character.side;
}

function castRow(viewer: Viewer, character: Character): object {
  const { id: actor, name } = character;
  const state = stateOf(character);
  const tool = (key: string, icon: string, order: Order): object =>
    viewer.button({ name: `${key}-${actor}`, label: t(`Night.${key}`, { name }), icon }, order);
  return {
    name,
    state,
    img: portraitOf(actor),
    stateLabel: state && t(`Status.${state}`),
    player: own(viewer.table.players, playerOf(character) ?? "") ?? t("TheGM"),
    tracks: tracksOf(character),
    conditions: conditionsOf(viewer, character),
    open: viewer.sender.isGM && {
      ...wishButton("openSheet", { type: "openSheet", actor }),
      name: `open-${actor}`,
    },
    tools: viewer.sender.isGM && [
      ...(state ? [tool("spare", "comeback", { type: "setDead", actor, dead: false })] : []),
      tool("unseat", "remove", { type: "seat", actor, seated: false }),
    ],
  };
}

export function castView(viewer: Viewer): object {
  const { table } = viewer;
  const extras = viewer.sender.isGM
    ? Object.values(table.characters).filter((each) => !inCast(table, each))
    : [];
  return {
    rows: castOf(table).map((character) => castRow(viewer, character)),
    extras: extras.map(({ id: actor, name }) => ({
      ...viewer.button({ name: `seat-${actor}`, label: name }, { type: "seat", actor, seated: true }),
      title: t("Night.seat", { name }),
      img: portraitOf(actor),
    })),
  };
}

function owedByPlayers(viewer: Viewer): Notice[] {
  return horrorSeats(viewer.table).flatMap(({ id: seat, name }): Notice[] => {
    const owed = owedMoves(viewer.table, seat);
    const [oldest] = owed;
    if (!oldest || seat === GM_SEAT) return [];
    const choose = { ...wishButton("choose", { type: "openSeat", seat }), name: `choose-${seat}` };
    const buttons = [choose, randomButton(viewer, seat), passButton(viewer, oldest)];
    return [{ title: plural("Owed.seat", owed.length, { name }), text: owedFor(viewer, oldest), buttons }];
  });
}

/** Everything that the table is waiting for, and that the GM can settle for anyone. */
export function queueView(viewer: Viewer): Notice[] {
  const { characters, night } = viewer.table;
  const dying = Object.values(characters)
    .filter(isDying)
    .map((each) => ({
      title: t("Dying.title", { name: each.name }),
      text: "",
      buttons: dyingButtons(viewer, each),
      urgent: true,
    }));
  const rolls = openRolls(viewer.table)
    .filter((roll) => viewer.sees(roll))
    .map((roll) => ({
      title: t("Notice.help.title", { name: roll.name, skill: skillName(roll.skill), total: totalOf(roll) }),
      text: t(roll.blind ? "Roll.blind" : "Roll.open"),
      buttons: closingButtons(viewer, roll),
    }));
  const offers = night.offers.map((offer) => ({
    title: t("HopeMove.getOutOfHere.name"),
    text: offerTerms(offer),
    buttons: offerButtons(viewer, offer),
  }));
  return [...dying, ...rolls, ...offers, ...owedByPlayers(viewer)];
}

function mayRead(viewer: Viewer, event: GameEvent): boolean {
  if (event.type === "roll") return viewer.sees(event.roll);
  // A pass would tell the living that a hidden roll was low.
  return event.type !== "note" || event.note !== "pass" || viewer.horrorSeat !== undefined;
}

export function logView(viewer: Viewer): object {
  const log = readLog();
  const undone = new Set(log.map(({ undoes }) => undoes));
  const last = lastUndoable(log);
  const entries = log
    .filter(({ undoes }) => undoes === null)
    .map(({ id, events }) => ({
      undone: undone.has(id),
      dark: events.some(({ type }) => type === "move" || type === "fate"),
      lines: events.filter((event) => mayRead(viewer, event)).map(describeEvent),
    }))
    .map((entry) =>
      entry.lines.length === 0 && viewer.sender.isGM ? { ...entry, lines: [t("Log.hidden")] } : entry,
    );
  const undo = { type: "undo", step: last?.id };
  return {
    entries: entries.filter(({ lines }) => lines.length > 0).reverse(),
    undo:
      viewer.sender.isGM &&
      button(
        { name: "undo", label: t("Button.undo"), icon: "undo" },
        undo,
        last ? null : refusal("nothingToUndo"),
      ),
  };
}

import { plural, t } from "../../../foundry/i18n.ts";
import { filmTitle } from "../../../features/credits/view.ts";
import { wishButton } from "../../../night/orders.ts";
import { COLUMNS } from "../../../rules/scream/moves.ts";
import { horrorSeats, openColumn, seatsOf } from "../../../rules/scream/seats.ts";
import { currentHorror, horrorActors } from "../state.ts";
import { Viewer } from "./viewer.ts";

export function headView(viewer: Viewer): object {
  const { state } = viewer;
  const highest = openColumn(state);
  const horror = currentHorror();
  const horrors = horrorActors().map(({ id, name }) => ({ id, name, selected: id === horror?.id }));
  const tools = [
    wishButton("whisper", { type: "whisper" }, "whosThere"),
    ...(horror ? [wishButton("openHorror", { type: "openSheet", actor: horror.id }, "horror")] : []),
    wishButton("tour", { type: "tour" }, "investigate"),
  ];
  return {
    name: filmTitle(state.night),
    columns: COLUMNS.map((column) => ({ column, open: column <= highest })),
    openColumn: t(`Column.open${highest}`),
    seats: plural("Night.seats", horrorSeats(state).length, { seats: seatsOf(state).length }),
    tools: viewer.sender.isGM && { buttons: tools, horrors: horrors.length > 1 && horrors },
  };
}

/** What seating or unseating a Character would do to the columns. */
export function describeSeating(actor: string, seated: boolean): string {
  const viewer = Viewer.now();
  const decision = viewer.decide({ type: "seat", actor, seated });
  const [before, after] = [viewer.state, decision.ok ? decision.state : viewer.state];
  const [was, is] = [openColumn(before), openColumn(after)];
  const column = was === is ? "same" : is > was ? "opens" : "closes";
  const seats = t("Seating.seats", { horror: horrorSeats(after).length, seats: seatsOf(after).length });
  return `${seats} ${t(`Seating.${column}`, { was, is })}`;
}

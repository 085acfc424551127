import "./styles/index.css";
import { messageOf } from "../shared/objects.ts";
import type { Seats } from "../shared/protocol.ts";
import { escapeHTML } from "../shared/text.ts";
import { h } from "./apps/dom.ts";
import { connect } from "./core/connection.ts";
import { format } from "./core/i18n.ts";
import { launch } from "./launch.ts";
import { notifications } from "./page/notifications.ts";
import { showSeats } from "./page/seats.ts";
import { words } from "./words.ts";

// Tests watch the console, so whatever nobody caught has to end up there.
window.addEventListener("error", (event) => {
  event.preventDefault();
  console.error(event.error ?? event.message);
});
window.addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  console.error(event.reason);
});

async function start(): Promise<void> {
  const name = new URLSearchParams(location.search).get("user");
  const seats = (await (await fetch("/seats")).json()) as Seats;
  if (name !== null && seats.seats.some((seat) => seat.name === name)) await launch(await connect(name));
  else showSeats(seats, name);
}

document.body.append(h("ol", { id: "notifications", "aria-live": "polite" }));
start().catch((error: unknown) => {
  console.error(error);
  const reason = escapeHTML(messageOf(error));
  notifications.error(format(words.failedToStart, { reason }), { permanent: true, console: false });
});

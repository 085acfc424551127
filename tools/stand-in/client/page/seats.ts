import type { Seats } from "../../shared/protocol.ts";
import { h } from "../apps/dom.ts";
import { format } from "../core/i18n.ts";
import { words } from "../words.ts";

export function showSeats({ title, version, seats }: Seats, unknownName: string | null): void {
  const rows = seats.map(({ name, role }) => {
    const link = h("a", { href: `/game?user=${encodeURIComponent(name)}`, target: "_blank" }, name);
    return h("li", {}, link, h("span", { class: "host-hint" }, words.roles[role]));
  });
  document.title = `${title} · ${words.name}`;
  document.body.append(
    h(
      "main",
      { id: "seats" },
      h("h1", {}, title),
      h("p", {}, h("strong", {}, words.notFoundry), " ", format(words.imitating, { version })),
      unknownName !== null && h("p", { role: "alert" }, format(words.noSuchSeat, { name: unknownName })),
      h("p", {}, words.pickSeat),
      h("ul", {}, ...rows),
    ),
  );
}

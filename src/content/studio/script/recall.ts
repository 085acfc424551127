// What a sequel says of the film before it.
import type { Frame } from "../parts/frame.ts";
import type { Sequel } from "../recipe.ts";
import type { Tell } from "../teller.ts";
import { joined, oneLine } from "../text.ts";

/** In characters. More names would not fit in the cold open. */
const LONGEST_LIST = 70;

export interface Recall {
  dateline: string;
  blurb: string;
  /** Read aloud, in the cold open. */
  arrival: string;
  /** For the GM. */
  previously: string;
  seats: string;
  /** Warns against the ending that worked last time. */
  learned: string;
}

function listed(names: string[]): string {
  const all = names.map(oneLine).filter(Boolean);
  const named = all.filter(
    (_, index) => index === 0 || all.slice(0, index + 1).join("").length <= LONGEST_LIST,
  );
  return new Intl.ListFormat("en-GB").format(named.length < all.length ? [...named, "company"] : all);
}

export function recallOf(sequel: Sequel, lines: Frame["sequel"], tell: Tell): Recall {
  const title = oneLine(sequel.title) || "the last film";
  const survivors = listed(sequel.survivors.map(({ name }) => name));
  const [fallen, ending] = [listed(sequel.fallen), oneLine(sequel.stoppedBy)];
  const say = (line: string): string =>
    tell(line, {
      "last.title": title,
      "last.place": oneLine(sequel.place).replace(/^The /, "the ") || "the last place",
      "last.survivors": survivors,
      "last.fallen": fallen,
      "last.ending": ending,
    });
  return {
    dateline: say(lines.dateline),
    blurb: say(lines.blurb),
    arrival: joined([say(survivors ? lines.arrival : lines.rumour), fallen && say(lines.mourning)]),
    previously: joined([
      say(lines.previously),
      fallen && say(lines.fallen),
      say(survivors ? lines.survivors : lines.nobody),
      sequel.ending === "beginning" && say(lines.beginning),
    ]),
    seats: survivors && say(lines.seats),
    learned: ending && sequel.horror ? say(lines.learned) : "",
  };
}

/** "Last Skate 2: Measure Twice", whether the last film was "Last Skate" or itself a numbered one. */
export function sequelTitle({ title, part }: Sequel, subtitles: string[]): string {
  const last = oneLine(title);
  const series = part > 2 ? last.replace(/\s+(\d+|[IVX]+)(:.*)?$/, "") : last;
  const subtitle = subtitles.find((each) => !last.includes(each));
  return joined([joined([series, String(part)]), subtitle], ": ");
}

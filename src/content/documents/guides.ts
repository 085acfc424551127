// The guides as journals, in English. A reader of another language is shown their own: see features/reference.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { type GuideId, writeGuide } from "../reference/guides.ts";
import type { Say } from "../reference/markup.ts";
import { OWNERSHIP, stamped } from "./document.ts";
import { type JournalData, textPage } from "./journal.ts";

const ENTRIES = {
  player: { slug: "player-guide/how-to-play", ownership: OWNERSHIP.observer },
  horror: { slug: "horror-guide/playing-the-horror", ownership: OWNERSHIP.none },
  frights: { slug: "frights-guide/how-to-play-frights", ownership: OWNERSHIP.observer },
};

export function guideJournal(id: GuideId, say: Say): JournalData {
  const [{ slug, ownership }, { title, pages }] = [ENTRIES[id], writeGuide(id, say)];
  return {
    ...stamped(slug),
    flags: { [SYSTEM_ID]: { reference: id } },
    name: title,
    pages: pages.map((page, index) => textPage(`${slug}/${page.slug}`, page.title, page.html, index)),
    folder: null,
    sort: 0,
    ownership: { default: ownership },
  };
}

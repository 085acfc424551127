// What the table is shown, as it is now: a handout's picture and words are read from its journal entry.
import { t } from "../../foundry/i18n.ts";
import type { Moment } from "../../night/moments.ts";
import type { ShownEvent } from "../../rules/outline/events.ts";
import { plainButton, type Button } from "../../ui/buttons.ts";
import { handoutAt } from "./links.ts";

export type Shown = Omit<ShownEvent, "type">;

export interface Exhibit {
  title: string;
  text: string;
  img: string;
  /** A handout's words, less any that are marked secret. */
  paragraphs: string[];
}

function paragraphsOf(html: string): string[] {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  for (const cell of body.querySelectorAll("td, th")) cell.append("\u2003");
  for (const block of body.querySelectorAll("p, li, tr, br, div, h1, h2, h3, h4, h5, h6"))
    block.after("\u2029");
  return body.textContent
    .replace(/@\w+\[[^\]]*](?:{([^}]*)})?/g, "$1")
    .split("\u2029")
    .map((each) => each.replace(/[ \t\n]+/g, " ").trim())
    .filter(Boolean);
}

export function exhibitOf({ title, text, handout, img }: Shown): Exhibit {
  const entry = handoutAt(handout);
  // A page that has been kept from the players stays so.
  const pages = (entry?.pages.contents ?? [])
    .filter(({ ownership }) => ownership.default !== CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE)
    .sort((a, b) => a.sort - b.sort);
  return {
    title: title || (entry?.name ?? ""),
    text,
    img: img || (pages.find(({ type }) => type === "image")?.src ?? ""),
    paragraphs: pages.flatMap((page) => (page.type === "text" ? paragraphsOf(page.text.content ?? "") : [])),
  };
}

/** A picture speaks for itself. */
export function shownMoment(shown: Shown): Moment {
  const { title, text, img, paragraphs } = exhibitOf(shown);
  return {
    kind: "shown",
    kicker: "",
    title,
    words: text,
    img,
    paragraphs: img ? [] : paragraphs,
    sounds: [],
  };
}

export function lookButton(shown: Shown, name = "look"): Button {
  return plainButton(
    { name, label: t("Outline.look"), icon: "read" },
    { type: "cutAway", moment: shownMoment(shown) },
  );
}

import { SourceError, type Sources } from "../files/sources.ts";
import { OWNERSHIP, slugify, SORT_STEP, stamped, type PackDocument } from "./document.ts";
import { toHtml } from "./markdown.ts";

const HTML_FORMAT = 1;

export interface JournalOptions {
  /** Markdown for each `{{name}}`. */
  inserts: Record<string, string>;
  /** The UUID for each link target, such as `actor:dee-whitlock`. */
  links: Record<string, string>;
  ownership: number;
  /** The `###` headings that get a page of their own, because a map pin opens a page at its top. */
  pinned?: string[];
}

export interface PageData extends PackDocument {
  title: { show: boolean; level: number };
  text: { content: string; format: number };
}

export interface JournalData extends PackDocument {
  pages: PageData[];
}

export function lookUp(file: string, what: string, known: Record<string, string>, key: string): string {
  const value = Object.hasOwn(known, key) ? known[key] : undefined;
  if (value !== undefined) return value;
  throw new SourceError(file, `unknown ${what} "${key}"; known: ${Object.keys(known).join(", ") || "none"}`);
}

/** A link to a handout is followed by the button that shows it to the players. */
function linkTo(uuid: string, target: string, label: string): string {
  const link = `@UUID[${uuid}]{${label}}`;
  return target.startsWith("handout:") ? `${link} [[/show ${uuid}]]` : link;
}

/** The text before the first page, and then each page's, from its heading on. */
function splitPages(markdown: string, pinned: string[]): string[] {
  const starts = [...markdown.matchAll(/^(###?) (.*)/gm)]
    .filter(([, marks, title = ""]) => marks === "##" || pinned.includes(title.trim()))
    .map(({ index }) => index);
  return [0, ...starts].map((start, index) => markdown.slice(start, starts[index]));
}

function pageHtml(file: string, markdown: string, { inserts, links }: JournalOptions): string {
  const filled = markdown
    .replace(/\{\{(.*?)\}\}/g, (_, name: string) => lookUp(file, "insert", inserts, name))
    // The page's title is its first level, so its own headings each move up one.
    .replace(/^#(#{2,} )/gm, "$1");
  return toHtml(filled).replace(
    /<a href="(?!https?:)([^"]*)">(.*?)<\/a>/gs,
    (_, target: string, label: string) => linkTo(lookUp(file, "link", links, target), target, label),
  );
}

export function textPage(slug: string, name: string, content: string, index: number, level = 1): PageData {
  return {
    ...stamped(slug),
    name,
    type: "text",
    title: { show: true, level },
    text: { content, format: HTML_FORMAT },
    sort: (index + 1) * SORT_STEP,
    ownership: { default: OWNERSHIP.inherit },
  };
}

/** Reads a Markdown file as a JournalEntry: `#` names the entry, and each `##` starts a page. */
export function loadJournal(sources: Sources, file: string, options: JournalOptions): JournalData {
  const slug = file.replace(/^packs\/|\.md$/g, "");
  const [head = "", ...sections] = splitPages(sources.text(file), options.pinned ?? []);
  const name = /^# (.+)$/.exec(head.trim())?.[1];
  if (name === undefined || sections.length === 0) {
    throw new SourceError(file, 'start with "# Name", followed directly by a "## Page"');
  }
  const pages = sections.map((section, index): PageData => {
    const [heading = "", ...lines] = section.split("\n");
    const title = heading.replace(/^#+/, "");
    const [html, level] = [pageHtml(file, lines.join("\n"), options), heading.startsWith("###") ? 2 : 1];
    return textPage(`${slug}/${slugify(title)}`, title.trim(), html, index, level);
  });
  const repeat = pages.find((page, index) => pages.findIndex(({ _id }) => _id === page._id) < index);
  if (repeat) throw new SourceError(file, `two pages are called "${repeat.name}"`);
  return { ...stamped(slug), name, pages, folder: null, sort: 0, ownership: { default: options.ownership } };
}

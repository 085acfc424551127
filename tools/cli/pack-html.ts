// The shelf has Foundry clean a scenario's HTML. `pack` keeps the same text and media, and says what it drops.
import { Parser } from "htmlparser2";
import sanitizeHtml from "sanitize-html";

const words = (text: string): string[] => text.split(" ");

const PLAYER = words("src controls loop muted autoplay");
const CELL = words("colspan rowspan headers");

/** After Foundry's `ALLOWED_HTML_TAGS` and `ALLOWED_HTML_ATTRIBUTES`, without its frames, forms and widgets. */
const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [
    ...sanitizeHtml.defaults.allowedTags,
    ...words("img picture audio video source track details summary del ins"),
  ],
  allowedAttributes: {
    "*": words("class id style title lang dir hidden role translate data-* aria-*"),
    a: words("href name target rel"),
    audio: PLAYER,
    blockquote: ["cite"],
    col: ["span"],
    colgroup: ["span"],
    details: ["open"],
    img: words("src alt width height"),
    li: ["value"],
    ol: words("start reversed type"),
    source: words("src type media"),
    table: ["border"],
    td: CELL,
    th: [...CELL, "abbr", "scope"],
    time: ["datetime"],
    track: words("src kind label srclang default"),
    video: [...PLAYER, "width", "height", "poster"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
  // Otherwise `hidden` goes for having no value.
  nonBooleanAttributes: [],
  parseStyleAttributes: false,
};

/** Adds `step` for each element, as `<a>`, and for each attribute, as `<a href>`. */
function count(html: string, counts: Map<string, number>, step: number): void {
  new Parser({
    onopentag(tag, attributes): void {
      for (const part of [`<${tag}>`, ...Object.keys(attributes).map((name) => `<${tag} ${name}>`)]) {
        counts.set(part, (counts.get(part) ?? 0) + step);
      }
    },
  }).end(html);
}

export class HtmlCleaner {
  readonly #lost = new Map<string, number>();

  readonly clean = (html: string): string => {
    const cleaned = sanitizeHtml(html, OPTIONS);
    count(html, this.#lost, 1);
    count(cleaned, this.#lost, -1);
    return cleaned;
  };

  /** What went in and did not come out, such as `<script> (2)`. */
  get dropped(): string[] {
    return [...this.#lost].filter(([, times]) => times > 0).map(([part, times]) => `${part} (${times})`);
  }
}

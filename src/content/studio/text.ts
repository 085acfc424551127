// Users' text, on its way into a film's documents.

const LONGEST_NAME = 100;

/** One short line, as a title or a name has to be. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return Array.from(line).slice(0, LONGEST_NAME).join("").trim();
}

const WORD_JOINER = "\u2060";

/** Markdown that shows exactly this text. Foundry looks for `[[…]]` and `@UUID[…]` after that, so they are parted. */
export function escaped(text: string): string {
  return text
    .replace(/(?<=\[|@\w+)\[/g, `${WORD_JOINER}[`)
    .replace(
      /[\\`*_~[\]{}<>&#|@]|:(?=\/\/)|(?<=www)\.|(?<=^\s*\d+)[.)]|(?<=^\s*)[-+=]/gim,
      (mark) => `&#${mark.charCodeAt(0)};`,
    );
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Joins what is there, with a space or with `between`. */
export function joined(parts: (string | false | undefined)[], between = " "): string {
  return parts.filter(Boolean).join(between);
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return joined(parts, "\n\n");
}

// Lines of lang/ as HTML.
import type { Details } from "../../rules/shared/rules.ts";
import type { KeyOf, Words } from "../../rules/shared/words.ts";

export type Key = KeyOf<Words>;

/** Gives a line in one language, with its placeholders filled. */
export type Say = (key: Key, details?: Details) => string;

/** For a language file that is at hand as data, and not through Foundry. */
export function sayFrom(words: Words): Say {
  return (key, details = {}) => {
    const line = key
      .split(".")
      .reduce<unknown>((node, name) => (node as Record<string, unknown> | undefined)?.[name], words);
    if (typeof line !== "string") throw new Error(`lang/en.json lacks SCREAM.${key}`);
    return line.replace(/\{(\w+)\}/g, (_, name: string) => String(details[name]));
  };
}

/**
 * `**bold**`, `_italic_`, `` `code` `` and `[a link](https://…)`. This is not Markdown, whose emphasis needs a space
 * beside punctuation, and so fails in Japanese.
 */
export function inline(line: string): string {
  return line
    .replace(/[&<>"]/g, (mark) => `&#${String(mark.charCodeAt(0))};`)
    .replace(/\*\*(.+?)\*\*/g, "<strong>$1</strong>")
    .replace(/_(.+?)_/g, "<em>$1</em>")
    .replace(/`(.+?)`/g, "<code>$1</code>")
    .replace(/\[([^[\]]+)\]\((https:[^)]+)\)/g, '<a href="$2">$1</a>');
}

export function block(tag: string, line: string): string {
  return `<${tag}>${inline(line)}</${tag}>`;
}

export function list(tag: "ul" | "ol", lines: string[]): string {
  return `<${tag}>${lines.map((line) => block("li", line)).join("")}</${tag}>`;
}

export function grid(head: string[], rows: string[][]): string {
  const row = (tag: string, cells: string[]): string =>
    `<tr>${cells.map((cell) => block(tag, cell)).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("");
  return `<table><thead>${row("th", head)}</thead><tbody>${body}</tbody></table>`;
}

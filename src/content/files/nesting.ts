// Cleaning HTML takes time by the square of its depth, so depth is checked before any cleaner sees it.
import { Parser } from "htmlparser2";
import { LIMITS } from "./limits.ts";
import { Problem } from "./problem.ts";

function checkHtml(html: string): void {
  let depth = 0;
  const counter = {
    onopentagname(): void {
      if (++depth > LIMITS.htmlDepth) throw new Problem("tooDeepText", { limit: LIMITS.htmlDepth });
    },
    onclosetag(): void {
      depth--;
    },
  };
  new Parser(counter, { decodeEntities: false }).end(html);
}

/** Refuses data, or any HTML in it, that nests past its limit. */
export function checkNesting(value: unknown, depth = 0): void {
  if (depth > LIMITS.depth) throw new Problem("tooIntricate");
  if (typeof value === "string" && value.includes("<")) checkHtml(value);
  if (typeof value !== "object" || value === null) return;
  for (const each of Object.values(value)) checkNesting(each, depth + 1);
}

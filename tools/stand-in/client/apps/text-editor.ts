import { type Data, getProperty, textOf } from "../../shared/objects.ts";
import { config } from "../core/config.ts";
import { strict } from "../core/strict.ts";
import type { HostDocument } from "../documents/document.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { h, parseHTML, serialise } from "./dom.ts";
import { getDragEventData } from "./drag.ts";

type Replacer = (match: RegExpMatchArray) => Promise<Node | null> | Node | null;

async function replaceText(root: DocumentFragment, pattern: RegExp, replace: Replacer): Promise<void> {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    // From the end, so that earlier offsets stay true.
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match);
      if (!replacement) continue;
      const found = node.splitText(match.index);
      found.splitText(match[0].length);
      found.replaceWith(replacement);
    }
  }
}

/** `.id` is a sibling of the document that holds the link. */
function absolute(uuid: string, relativeTo: HostDocument | undefined): string {
  if (!uuid.startsWith(".") || !relativeTo) return uuid;
  const steps = uuid.slice(1).split(".");
  return [...relativeTo.uuid.split(".").slice(0, -steps.length), ...steps].join(".");
}

async function contentLink([, target = "", label]: RegExpMatchArray, options: Data): Promise<HTMLElement> {
  const uuid = absolute(target, options.relativeTo as HostDocument | undefined);
  const found = fromUuidSync(uuid, { strict: false }) ?? (await fromUuid(uuid).catch(() => null));
  const text = label ?? textOf(getProperty(found, "name") ?? uuid);
  if (!found) return h("a", { class: "content-link broken", "data-uuid": uuid }, text);
  return h(
    "a",
    {
      class: "content-link",
      "data-link": true,
      "data-uuid": uuid,
      draggable: "true",
      role: "link",
      tabindex: 0,
    },
    text,
  );
}

export async function enrichHTML(html: string | null | undefined, options: Data = {}): Promise<string> {
  const fragment = parseHTML(html ?? "");
  if (!options.secrets)
    for (const secret of fragment.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
  await replaceText(fragment, /@UUID\[([^#\]]+)(?:#[^\]]+)?](?:{([^}]+)})?/g, (match) =>
    contentLink(match, options),
  );
  for (const { id, pattern, enricher, onRender } of config.TextEditor.enrichers) {
    await replaceText(fragment, pattern, async (match) => {
      const element = await enricher(match, options);
      if (!element || !id || !onRender) return element;
      const wrapper = document.createElement("enriched-content");
      wrapper.setAttribute("enricher", id);
      wrapper.append(element);
      return wrapper;
    });
  }
  return serialise(fragment);
}

const implementation = strict("TextEditor.implementation", { enrichHTML, getDragEventData });

export const TextEditor = strict("foundry.applications.ux.TextEditor", { implementation });

/** Enriched text travels as a string, so its listeners can only be bound once it is in the page. */
export class EnrichedContent extends HTMLElement {
  connectedCallback(): void {
    config.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

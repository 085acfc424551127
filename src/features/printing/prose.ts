// Rich text for paper, where nothing can be pressed and an author's colours were chosen for a screen.
import { escapeHTML } from "../../foundry/html.ts";

/** A button that shows a handout. */
const SHOW = /\s*\[\[\/show [^\]]*]](?:{[^}]*})?/gi;
const BARE_LINK = /@UUID\[[^\]#]*?(\w+)(?:#[^\]]*)?](?!{)/g;

/** A scenario's documents may not be in the world, so Foundry could not name the links to them. `names` are by id. */
export function withLinksNamed(html: string, names: ReadonlyMap<string, string>): string {
  return html.replace(SHOW, "").replace(BARE_LINK, (link, id: string) => {
    const name = names.get(id);
    return name ? `${link}{${escapeHTML(name.replace(/[{}]/g, ""))}}` : link;
  });
}

export async function printable(html: string, secrets: boolean): Promise<string> {
  const { TextEditor } = foundry.applications.ux;
  const enriched = await TextEditor.implementation.enrichHTML(foundry.utils.cleanHTML(html), { secrets });
  const { body } = new DOMParser().parseFromString(enriched, "text/html");
  for (const control of body.querySelectorAll("button, iframe, video, audio")) control.remove();
  for (const folded of body.querySelectorAll("details")) folded.open = true;
  // A lazy picture would never load, out of sight.
  for (const each of body.querySelectorAll("*"))
    for (const name of ["class", "style", "loading", "data-fit"]) each.removeAttribute(name);
  return body.innerHTML;
}

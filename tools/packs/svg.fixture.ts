import { Resvg } from "@resvg/resvg-js";

/** What would spoil a picture in an `<img>`. Throws if the renderer cannot parse it. */
export function faultsIn(svg: string): string[] {
  new Resvg(svg, { font: { loadSystemFonts: false } });
  const all = (pattern: RegExp): string[] => Array.from(svg.matchAll(pattern), ([, found = ""]) => found);
  const ids = all(/\sid="([^"]*)"/g).map((id) => `#${id}`);
  const links = all(/(?:href="|url\()([^")]*)/g);
  return [
    ...ids.filter((id, index) => ids.indexOf(id) !== index).map((id) => `${id} is there twice`),
    ...links.filter((link) => !ids.includes(link)).map((link) => `${link} is not there`),
    ...all(/(var\(|NaN|undefined|Infinity|<text)/g),
  ];
}

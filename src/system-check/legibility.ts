// What can be wrong with a window or a card once Foundry's own styles, and any module's, have had their say.
import { t } from "../foundry/i18n.ts";

const RAW_KEY = /\b(SCREAM|TYPES)\.\w\S*/;
const LEAST_CONTRAST = 4.5;

/** Red, green, blue and perhaps alpha; empty for a colour in any other notation. */
function channels(colour: string): number[] {
  return colour.startsWith("rgb") ? (colour.match(/[\d.]+/g) ?? []).map(Number) : [];
}

function luminance(colour: number[]): number {
  const [r = 0, g = 0, b = 0] = colour.map((v) => (v <= 10 ? v / 3294 : (v / 269 + 0.0521) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function groundOf(element: Element | null): number[] {
  if (!element) return [];
  const colour = channels(getComputedStyle(element).backgroundColor);
  return (colour[3] ?? 1) === 1 ? colour : groundOf(element.parentElement);
}

function isFaint(element: Element): boolean {
  const hasText =
    element.matches("input[type=text], textarea, select") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim());
  if (!hasText || !element.checkVisibility()) return false;
  const colours = [channels(getComputedStyle(element).color), groundOf(element)];
  if (colours.some(({ length }) => length === 0)) return false;
  const pair = colours.map(luminance);
  return (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05) < LEAST_CONTRAST;
}

/** `body` must be in the page. */
export function faultsOf(body: HTMLElement): string[] {
  const key = RAW_KEY.exec(body.textContent)?.[0];
  const faint = [...body.querySelectorAll("*")].find(isFaint);
  return [
    body.textContent.trim() === "" && t("Check.fault.blank"),
    key && t("Check.fault.rawKey", { key }),
    body.scrollWidth > body.clientWidth + 1 && t("Check.fault.tooWide"),
    faint && t("Check.fault.faint", { element: [faint.localName, ...faint.classList].join(".") }),
  ].filter((fault) => typeof fault === "string");
}

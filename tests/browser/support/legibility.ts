import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const OURS = ".sth-window, .sth-message, .sth-overlay";

/** Runs in the page. axe gives up on text over a texture, so this holds it against the colour beneath. */
function findFaults(selector) {
  const channels = (colour) => colour.match(/[\d.]+/g).map(Number);
  const luminance = (colour) => {
    const [r, g, b] = channels(colour).map((v) => (v <= 10 ? v / 3294 : (v / 269 + 0.0521) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
  };
  const groundOf = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return (channels(colour)[3] ?? 1) === 1 ? colour : groundOf(element.parentElement);
  };
  const hasText = (element) =>
    element.matches("input[type=text], textarea, select") ||
    [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());

  const faults = [];
  for (const root of document.querySelectorAll(selector)) {
    const key = root.innerText.match(/\b(SCREAM|TYPES)\.\w\S*|\{\w+\}|undefined|\[object/);
    if (key) faults.push(`untranslated: ${key[0]}`);
    const body = root.querySelector(".window-content") ?? root;
    if (body.scrollWidth > body.clientWidth + 1) faults.push(`too wide: ${root.innerText.slice(0, 40)}`);
    for (const element of root.querySelectorAll("*")) {
      if (element.matches("img") && element.complete && !element.naturalWidth)
        faults.push(`no picture: ${element.src}`);
      if (!element.checkVisibility()) continue;
      if (element.matches(".sth-icon") && getComputedStyle(element).maskImage === "none")
        faults.push(`no icon: ${element.className}`);
      if (!hasText(element)) continue;
      const pair = [luminance(getComputedStyle(element).color), luminance(groundOf(element))];
      const ratio = (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05);
      if (ratio < 4.5) faults.push(`contrast ${ratio.toFixed(1)}: ${element.outerHTML.slice(0, 120)}`);
    }
  }
  return faults;
}

/** Checks every window and card of ours on the page under both themes, and saves a picture of each. */
export async function expectLegible(page, testInfo, name, subject = page) {
  await expect(page.locator(OURS).first()).toBeAttached();
  for (const theme of ["light", "dark"]) {
    await page.evaluate(async (theme) => {
      document.body.classList.remove("theme-light", "theme-dark");
      document.body.classList.add(`theme-${theme}`);
      await document.fonts.ready;
    }, theme);
    await subject.screenshot({ path: testInfo.outputPath(`${name}-${theme}.png`) });
    expect.soft(await page.evaluate(findFaults, OURS), `${name}, ${theme} theme`).toEqual([]);
  }
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(async (selector) => {
    const { violations } = await axe.run(selector, {
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
      // Every rule still runs. These spare axe describing each element that passes.
      resultTypes: ["violations"],
      selectors: false,
    });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  }, OURS);
  expect.soft(violations, `${name}, axe`).toEqual([]);
}

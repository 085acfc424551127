import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../tools/project.js";
import { DEAD, expect, hope, test, wounds } from "./support/table.ts";

const MOST_TABS = 250;

/** Tabs until the control has the focus, as its user would have to, and presses a key on it. */
async function reach({ page }, control, final = "Enter") {
  await expect(control).toBeVisible();
  const key = await control.evaluate((each) =>
    document.activeElement.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_PRECEDING
      ? "Shift+Tab"
      : "Tab",
  );
  for (let tabs = 0; !(await control.evaluate((each) => each.matches(":focus"))); tabs++) {
    expect(tabs, "the control can be reached").toBeLessThan(MOST_TABS);
    await page.keyboard.press(key);
  }
  await page.keyboard.press(final);
}

test("a night is played by keyboard alone, and its results are spoken", async ({ table }) => {
  const { gm, ana } = await table.cast({ Ana: wounds(4) });
  const spoken = (seat) => seat.page.locator(".sth-spoken");
  const confirm = async (seat) => {
    await reach(seat, seat.prompt.locator("[type=submit]"));
    await expect(seat.prompt).toHaveCount(0);
  };
  await reach(ana, ana.page.getByRole("tab", { name: "Actors" }));
  await reach(ana, ana.page.locator(".sth-door"));
  await ana.loadDice(6, 6);
  await reach(ana, ana.button(ana.sheet, "Engage In Vices"));
  await reach(ana, ana.sheet.locator('[name="cool"]'));
  await expect(spoken(gm)).toContainText("Ana rolls Cool: 12. At a price.");
  await expect(ana.sheet.locator('[name="cool"]')).toBeFocused();
  await reach(ana, ana.button(ana.sheet, "Accept"));

  await gm.page.keyboard.press("n");
  await reach(gm, gm.button(gm.night, "Choose a Move"));
  await reach(gm, gm.button(gm.night, "Inflict up to 2"));
  await reach(gm, gm.prompt.getByRole("radio").first(), "Space");
  await confirm(gm);
  await expect(spoken(ana)).toContainText("Ana takes 1 wound.");

  await reach(ana, ana.button(ana.sheet, /^Die$/));
  await confirm(ana);
  await reach(ana, ana.button(ana.sheet, "Make A Noise"));
  await confirm(ana);
  await reach(gm, gm.button(gm.night, "Undo"));
  await expect(spoken(ana)).toContainText("Undone: Player 1: Make A Noise.");
});

/** Every word becomes accented and 40% longer, so plain letters on screen did not come from `lang/`. */
function pseudo(node) {
  if (typeof node !== "string")
    return Object.fromEntries(Object.entries(node).map(([key, each]) => [key, pseudo(each)]));
  const stretch = (word) => `${word[0]}${"åéñöš".repeat(9).slice(0, Math.ceil(word.length * 1.4) - 1)}`;
  return node.replace(/\{\w+\}|[A-Za-z]+/g, (word) => (word.startsWith("{") ? word : stretch(word)));
}

/** Runs in the page. */
function findFlaws(names) {
  const flaws = [];
  for (const root of document.querySelectorAll(".sth-window > .window-content, .sth-card, .sth-overlay")) {
    for (const element of [root, ...root.querySelectorAll("*")]) {
      if (!element.checkVisibility() || element.closest("prose-mirror")) continue;
      const texts = [...element.childNodes]
        .filter(({ nodeType }) => nodeType === Node.TEXT_NODE)
        .map(({ data }) => data);
      const words =
        [...texts, element.title, element.ariaLabel, element.placeholder].join(" ").match(/[A-Za-z]{2,}/g) ??
        [];
      flaws.push(...words.filter((word) => !names.includes(word)).map((word) => `untranslated: ${word}`));
      const boxed = element === root || element.matches("button, li, section, .sth-verdict");
      if (boxed && element.scrollWidth > element.clientWidth + 2)
        flaws.push(`overflows: ${element.className} ${element.name ?? ""}`);
    }
  }
  return [...new Set(flaws)];
}

test("a language with words 40% longer shows no untranslated text and breaks no layout", async ({
  table,
}, testInfo) => {
  const { gm, ids } = await table.cast({ Ana: hope(5), Ben: { ...hope(5), ...wounds(5) }, Dev: DEAD }, []);
  const json = pseudo(JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8")));
  await gm.page.route("**/lang/en.json", (route) => route.fulfill({ json }));
  await gm.reload();
  // The names in this world, and the "and" of the browser's own list format.
  const names = "Ana Ben Cho Dev Ivy Slime Torch The Hummer Player Cabin Film ft and".split(" ");
  const check = async (name, shown) => {
    await expect(gm.page.locator(shown).first()).toBeVisible();
    await gm.page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
    expect.soft(await gm.page.evaluate(findFlaws, names), name).toEqual([]);
  };
  const press = (name) => gm.page.locator(`.sth-window [name="${name}"]`).first().click();

  await gm.run({ type: "askRoll", skill: "read" });
  await gm.run({ type: "earnHope", actor: ids.Cho, trigger: "supernatural" });
  await gm.run({ type: "horrorMove", move: "1.10", target: ids.Ana });
  await gm.apiRoll(ids.Ana, "mend", { dice: [4, 6], target: ids.Ben });
  await gm.openSheet(ids.Ana);
  await check("front", ".sth-skill");
  await gm.closeWindows();
  await gm.openSheet(ids.Dev);
  await press("move-2.4");
  await check("back", ".sth-prompt");
  await gm.closeWindows();
  await gm.page.keyboard.press("n");
  await check("board", ".sth-cast-row");
  await gm.closeWindows();

  await gm.run({ type: "rollCredits", title: "Film" });
  await gm.page.locator('.sth-safety [name="boundaries"]').click();
  await check("ending", ".sth-pair");
  await gm.closeWindows();

  const [ivy, monster] = await gm.page.evaluate(async () => {
    const actors = await Actor.createDocuments([
      { name: "Ivy", type: "frightsCharacter", items: [{ name: "Torch", type: "specialty" }] },
      { name: "Slime", type: "frightsMonster" },
    ]);
    return actors.map(({ id }) => id);
  });
  await gm.run({ type: "startNight", game: "frights", cast: [ivy] });
  await gm.run({ type: "threaten", monster, actors: [ivy] });
  await gm.run({ type: "situation", actor: ivy, monster, pool: "scared" });
  await gm.page.keyboard.press("n");
  await gm.openSheet(ivy);
  await check("frights", ".sth-pool");
});

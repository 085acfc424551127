import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { ROOT } from "../../tools/project.js";
import { DEAD, expect, hope, test, wounds } from "./support/table.ts";

const AXE = createRequire(import.meta.url).resolve("axe-core/axe.min.js");
const MOST_TABS = 60;

test.use({ viewport: { width: 1366, height: 768 } });

/** All of axe's rules, its best practices too. */
async function expectAccessible({ page }, name) {
  if (!(await page.evaluate(() => "axe" in globalThis))) await page.addScriptTag({ path: AXE });
  const violations = await page.evaluate(async () => {
    const { violations } = await axe.run("#scream-dock, .sth-aim-layer", { resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
  });
  expect.soft(violations, `${name}, axe`).toEqual([]);
}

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

test("a night is played by keyboard alone, the focus is never lost, and the results are spoken", async ({
  table,
}) => {
  const { gm, ana } = await table.cast({ Ana: wounds(4) });
  const spoken = (seat) => seat.page.locator(".sth-spoken");
  const keepsFocus = (seat, when) =>
    expect(seat.dock.locator(":focus"), `the focus is on the dock ${when}`).toBeVisible();
  const open = async (seat, control, part) => {
    await reach(seat, control);
    await expect(part.locator(":focus")).toBeVisible();
  };
  const answerWaiting = async (seat, name) => {
    await expect(seat.button(seat.waiting, name)).toBeVisible();
    await seat.page.keyboard.press("o");
    await expect(seat.waiting.locator(":focus"), `O goes to ${name}`).toBeVisible();
    await reach(seat, seat.button(seat.waiting, name));
  };

  await test.step("the living tempt fate, roll and accept", async () => {
    await open(ana, ana.button(ana.dock, "Tempt fate"), ana.menu);
    await reach(ana, ana.button(ana.menu, "Engage In Vices"));
    await expect(spoken(gm)).toContainText("Ana tempts fate");
    await expect(ana.button(ana.dock, "Tempt fate")).toBeFocused();
    await ana.loadDice(6, 6);
    await reach(ana, ana.dock.locator('[name="cool"]'));
    await expect(spoken(gm)).toContainText("Ana rolls Cool: 12. At a price.");
    await expect(ana.dock.locator('[name="cool"]')).toBeFocused();
    await answerWaiting(ana, "Accept");
    await expect(ana.waiting).toBeHidden();
    await keepsFocus(ana, "after Accept");
  });

  await test.step("the GM narrates a Move, and aims it from the list", async () => {
    await answerWaiting(gm, "Choose a Move");
    await expect(gm.menu.locator(":focus")).toBeVisible();
    await open(gm, gm.button(gm.menu, "Inflict up to 2"), gm.aim);
    await reach(gm, gm.dock.locator("[name=narration]"), "End");
    await gm.page.keyboard.type("Teeth.");
    await reach(gm, gm.button(gm.aim, "List"), "Space");
    await reach(gm, gm.button(gm.aim, "Ana 1 wound"));
    await expect(spoken(ana)).toContainText("Ana takes 1 wound.");
    await expect(spoken(ana)).toContainText("Teeth.");
    await expect(gm.waiting).toContainText("Ana is dying");
    await keepsFocus(gm, "after a Move");
  });

  await test.step("a player dies, and haunts", async () => {
    await answerWaiting(ana, /^Die$/);
    await expect(ana.prompt.getByRole("textbox")).toBeFocused();
    await reach(ana, ana.prompt.locator("[type=submit]"));
    await expect(ana.prompt).toHaveCount(0);
    await expect(ana.dock).toContainText("You are The Horror");
    await keepsFocus(ana, "after dying");
    await expectAccessible(ana, "a dead player");
    const lights = ana.button(ana.dock, "Turn Out The Lights");
    await open(ana, lights, ana.aim);
    await ana.page.keyboard.press("Escape");
    await expect(lights).toBeFocused();
    await reach(ana, ana.button(ana.dock, "Make A Noise"));
    await reach(ana, ana.button(ana.aim, "Telephone"));
    await reach(gm, gm.button(gm.dock, /^Undo.*Make A Noise/));
    await expect(spoken(ana)).toContainText("Undone: Player 1: Make A Noise.");
    await keepsFocus(gm, "after Undo");
  });

  await test.step("a prompt in the dock gives the focus back, and lets Shift+X through", async () => {
    const pressOnOption = async (key) => {
      await open(gm, gm.button(gm.dock, "Ask for a roll"), gm.menu);
      await reach(gm, gm.button(gm.menu, "Enter physical dice"));
      await expect(gm.dock.getByRole("radio").first()).toBeFocused();
      await gm.page.keyboard.press(key);
    };
    await pressOnOption("Escape");
    await expect(gm.prompt).toHaveCount(0);
    await keepsFocus(gm, "after a prompt is given up");
    await pressOnOption("Shift+X");
    await expect(ana.page.locator(".sth-held")).toBeVisible();
  });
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
      // The dock's portrait hangs out of its header on purpose.
      const squashed =
        element.matches("header:not(.sth-dock-head), section:not(.window-content), button") &&
        element.scrollHeight > element.clientHeight + 8;
      if (squashed || (boxed && element.scrollWidth > element.clientWidth + 2))
        flaws.push(`overflows: ${element.className} ${element.name ?? ""}`);
    }
  }
  return [...new Set(flaws)];
}

test("with words 40% longer, nothing is untranslated, no layout breaks, and axe finds nothing on the dock @long", async ({
  table,
}, testInfo) => {
  const { gm, ids } = await table.cast({ Ana: hope(5), Ben: { ...hope(5), ...wounds(5) }, Dev: DEAD }, []);
  const json = pseudo(JSON.parse(readFileSync(join(ROOT, "lang/en.json"), "utf8")));
  await gm.page.route("**/lang/en.json", (route) => route.fulfill({ json }));
  await gm.reload();
  // The names in this world, and the "and" of the browser's own list format.
  const names = "Ana Ben Cho Dev Ivy Slime Torch The Hummer It hums Player Cabin Film ft and".split(" ");
  const check = async (name, shown) => {
    await expect(gm.page.locator(shown).first()).toBeVisible();
    await gm.picture(testInfo, name);
    expect.soft(await gm.page.evaluate(findFlaws, names), name).toEqual([]);
  };
  const checkDock = async (name, shown) => {
    await check(name, `#scream-dock ${shown}`);
    await expectAccessible(gm, name);
  };
  const press = (name) => gm.dock.locator(`[name^="${name}"]`).first().click();
  const checkMenus = async (...menus) => {
    for (const menu of menus) {
      await gm.openMenu(menu);
      await checkDock(menu, `[name="menu-${menu}"][aria-expanded=true]`);
    }
  };
  const playAs = async (id) => {
    await gm.openMenu(`cast-${id}`);
    await press("playAs");
  };

  await gm.run({ type: "askRoll", skill: "read" });
  await gm.run({ type: "earnHope", actor: ids.Cho, trigger: "supernatural" });
  await gm.run({ type: "horrorMove", move: "1.10", target: ids.Ana });
  await gm.run({ type: "freeMove", move: "lightsOut", everywhere: true });
  await gm.apiRoll(ids.Ana, "mend", { dice: [4, 6], target: ids.Ben });
  await checkMenus("waiting", "map", `cast-${ids.Ana}`, "ask");
  await press("enterDice");
  await checkDock("prompt", ".sth-prompt");
  await checkMenus("moves");
  await press("move-2.4");
  await press("listed");
  await checkDock("aim", ".sth-dock-list");
  await press("cancel");
  await playAs(ids.Ana);
  await checkMenus("tempt", "gear", "hope");
  await press("fold");
  await checkDock("folded", ".sth-dock-tab");
  await press("fold");
  await press("backToGM");

  await gm.openSheet(ids.Ana);
  await check("front", ".sth-character .sth-skill");
  await gm.closeWindows();
  await gm.openSheet(ids.Dev);
  await check("back", ".sth-guide");
  await gm.closeWindows();
  await gm.pressKey("n");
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
  await checkMenus("monsters");
  await press("threaten");
  await press("several");
  await checkDock("whom", ".sth-dock-aim [aria-pressed=true]");
  await press("cancel");
  await playAs(ivy);
  await checkDock("threatened", ".sth-dock-pools");
  await gm.run({ type: "situation", actor: ivy, monster, pool: "scared" });
  await gm.pressKey("n");
  await gm.openSheet(ivy);
  await check("frights", ".sth-pool");
});

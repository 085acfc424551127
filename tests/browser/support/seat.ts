import { expect } from "@playwright/test";
import { expectLegible } from "./legibility.ts";

const MODES = { public: "Public", gm: "Private to GM", blind: "Blind to GM", self: "Only to self" };

/** One user's browser, driven through what they can see and click. */
export class Seat {
  constructor(page, generation) {
    this.page = page;
    this.generation = generation;
    this.sheet = page.locator(".sth-character");
    this.dock = page.locator("#scream-dock");
    this.menu = this.dock.locator(".sth-dock-menu");
    this.waiting = this.dock.locator(".sth-dock-waiting");
    this.aim = this.dock.locator(".sth-dock-aim");
    this.faces = this.dock.locator(".sth-dock-cast");
    this.night = page.locator(".sth-night");
    this.prompt = page.locator(".sth-prompt");
    this.sequel = page.locator(".sth-sequel");
    this.messages = page.locator("#chat-log [data-message-id]");
    this.notifications = page.locator("#notifications");
  }

  ready() {
    return this.page.waitForFunction(() => globalThis.game?.ready);
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  tab(name) {
    return this.page.getByRole("tab", { name }).click();
  }

  button(within, name) {
    return within.getByRole("button", { name }).first();
  }

  press(within, name) {
    return this.button(within, name).click();
  }

  /** The newest card that contains the text, or the card of a message id. */
  card(text) {
    return this.messages.filter({ hasText: text }).last();
  }

  cardOf(id) {
    return this.page.locator(`#chat-log [data-message-id="${id}"]`);
  }

  token(name) {
    return this.page.locator(`[data-token-id][aria-label^="${name}"]`);
  }

  /** Opens this user's own sheet, or the Night, by the button atop the Actors tab. */
  async openMyPlace() {
    await this.tab("Actors");
    await this.page.locator(".sth-door").click();
    await this.tab("Chat");
  }

  openSheet(id) {
    return this.page.evaluate((id) => void game.actors.get(id).sheet.render({ force: true }), id);
  }

  async closeWindows() {
    await this.page.evaluate(() =>
      Promise.all([...foundry.applications.instances.values()].map((each) => each.close())),
    );
  }

  /** Drags a window's corner upwards. */
  async shorten(window, pixels) {
    const { mouse } = this.page;
    const { x, y } = await window.locator(".window-resize-handle").boundingBox();
    await mouse.move(x + 6, y + 6);
    await mouse.down();
    await mouse.move(x + 6, y + 6 - pixels);
    await mouse.up();
  }

  /** A key binding, which a focused control would otherwise keep for itself. */
  async pressKey(key) {
    await this.page.evaluate(() => document.activeElement.blur());
    await this.page.keyboard.press(key);
  }

  setRollMode(mode) {
    return this.page.getByLabel("Roll mode").selectOption({ label: MODES[mode] });
  }

  /** Fixes the next d10s that this client throws. */
  loadDice(...faces) {
    return this.page.evaluate((faces) => {
      CONFIG.Dice.randomUniform = () => 1 - ((faces.shift() ?? 1) - 0.5) / 10;
    }, faces);
  }

  async roll(skill, dice) {
    await this.loadDice(...dice);
    await this.dock.locator(`.sth-skill[name="${skill}"]`).click();
  }

  /** Answers the open prompt: picks each option, writes the text, and confirms. */
  async answer({ pick = [], text } = {}) {
    for (const name of pick)
      await this.prompt.locator("input").and(this.prompt.getByLabel(name)).first().check();
    if (text) await this.prompt.getByRole("textbox").first().fill(text);

    await this.prompt.locator("[type=submit]").click();
    await expect(this.prompt).toHaveCount(0);
  }

  /** From the open board. */
  async pitch() {
    await this.press(this.night, "Make a film");
    await this.press(this.page.locator(".sth-studio"), "Pitch a movie");
  }

  /** Confirms the open Sequel dialog. */
  async beginSequel(next) {
    if (next) await this.sequel.getByRole("radio", { name: next }).check();
    await this.sequel.locator("[type=submit]").click();
    await expect(this.sequel).toHaveCount(0);
  }

  /** `name` is `moves`, `ask`, `map`, `tempt`, `gear`, `hope`, `waiting`, `roles`, `monsters` or `cast-<actor id>`. */
  async openMenu(name) {
    const button = this.dock.locator(`[name="menu-${name}"]`);
    if ((await button.getAttribute("aria-expanded")) !== "true") await button.click();
    await expect(this.menu).toBeVisible();
  }

  async choose(menu, name) {
    await this.openMenu(menu);
    await this.press(this.menu, name);
  }

  /** Turns the GM's Story menu to a tab, and presses a button there. */
  async story(tab, name) {
    await this.openMenu("story");
    const button = this.button(this.menu.locator(".sth-tabs"), new RegExp(`^${tab}`));
    await button.click();
    await expect(button).toHaveAttribute("aria-pressed", "true");
    if (name) await this.press(this.menu.locator(".sth-outline-rows"), name);
  }

  /** The loops that are playing, each as its channel and its file's name. */
  loops() {
    return this.page.evaluate(() =>
      [...document.querySelectorAll("audio[loop]")]
        .map(({ dataset, src }) => `${dataset.channel} ${src.replace(/.*\/|\.\w+$/g, "")}`)
        .sort(),
    );
  }

  /** Answers one question of an aim, from its list if the answer is not in view. */
  async pick(name) {
    await expect(this.aim).toBeVisible();
    const list = this.aim.locator('[name="listed"][aria-pressed="false"]');
    if ((await list.count()) > 0 && (await this.button(this.aim, name).count()) === 0) await list.click();
    await this.press(this.aim, name);
  }

  /** Plays a Move or a Free Move from the dock, with its narration and each of its answers. */
  async playMove(name, { pick = [], text } = {}) {
    if (text) await this.dock.locator("[name=narration]").fill(text);
    const free = this.button(this.dock.locator(".sth-dock-scares"), name);
    if ((await free.count()) > 0) await free.click();
    else await this.choose("moves", name);
    for (const answer of pick) await this.pick(answer);
    await expect(this.aim).toBeHidden();
  }

  /** Chooses a Move or a Free Move, and leaves its questions to be answered. */
  async startMove(name) {
    await expect(this.dock.locator(".sth-dock-scares")).toBeVisible();
    const free = this.button(this.dock.locator(".sth-dock-scares"), name);
    await ((await free.count()) > 0 ? free.click() : this.choose("moves", name));
  }

  /** Answers one question of an aim with a click on the map. */
  async aimAt(x, y) {
    await expect(this.page.locator(".sth-aim-layer svg")).toBeAttached();
    await this.clickMap(x, y);
  }

  run(command) {
    return this.page.evaluate((command) => game.system.api.run(command), command);
  }

  apiRoll(...args) {
    return this.page.evaluate((args) => game.system.api.roll(...args), args);
  }

  state() {
    return this.page.evaluate(() => game.system.api.state());
  }

  /** What this client knows of a Character. */
  character(idOrName) {
    return this.page.evaluate((key) => {
      const { system, statuses, items } = game.actors.get(key) ?? game.actors.getName(key);
      const { wounds, hope, side, usedMoves } = system;
      const gear = items.map((item) => item.system.state);
      return {
        wounds: wounds.value,
        hope: hope.value,
        side,
        usedMoves,
        gear,
        statuses: [...statuses].sort(),
      };
    }, idOrName);
  }

  update(id, changes) {
    return this.page.evaluate(
      async ([id, changes]) => void (await game.actors.get(id).update(changes)),
      [id, changes],
    );
  }

  async sees(name, expected) {
    await expect.poll(() => this.character(name), { timeout: 20_000 }).toMatchObject(expected);
  }

  async seesState(expected) {
    await expect.poll(() => this.state(), { timeout: 20_000 }).toMatchObject(expected);
  }

  /** A map opens zoomed in, with tokens near its edge out of reach. */
  fitMap() {
    return this.press(this.page, "Fit map");
  }

  /** Pans near a point of the scene and clicks it, whatever lies over it. */
  async clickMap(x, y) {
    const { a, tx, ty } = await this.page.evaluate(
      async (near) => {
        canvas.pan(near);
        await new Promise(requestAnimationFrame);
        return canvas.stage.worldTransform;
      },
      { x: x + 30, y: y - 20 },
    );
    await this.page.mouse.click(x * a + tx, y * a + ty);
  }

  /** Where a point of the scene is on the screen now. */
  onScreen(x, y) {
    return this.page.evaluate(
      ([x, y]) => {
        const { a, tx, ty } = canvas.stage.worldTransform;
        return [x * a + tx, y * a + ty];
      },
      [x, y],
    );
  }

  /** Drags a token by hand until its middle is at a point of the scene. */
  async walk(name, x, y) {
    const { mouse } = this.page;
    const from = await this.page.evaluate(
      ([name, x, y]) => {
        const { center } = canvas.scene.tokens.getName(name).object;
        // Both ends are then clear of the dock.
        canvas.pan({ x: (x + center.x) / 2, y: Math.max(y, center.y) });
        return [center.x, center.y];
      },
      [name, x, y],
    );
    await mouse.move(...(await this.onScreen(...from)));
    await mouse.down();
    await mouse.move(...(await this.onScreen(x, y)));
    await mouse.up();
    await this.page.waitForFunction(
      ([name, x, y]) => {
        const { center } = canvas.scene.tokens.getName(name).object;
        return center.x === x && center.y === y;
      },
      [name, x, y],
    );
  }

  canSee(x, y) {
    return this.page.evaluate((point) => canvas.visibility.testVisibility(point), { x, y });
  }

  /** From now on, and across reloads, `windowsSeen` gains the title of any window that is open. */
  async watchWindows() {
    this.windowsSeen = new Set();
    await this.page.exposeFunction("sawWindow", (title) => void this.windowsSeen.add(title));
    const watch = () => {
      const titles = document.getElementsByClassName("window-title");
      const report = () => [...titles].forEach(({ textContent }) => void sawWindow(textContent));
      new MutationObserver(report).observe(document, { childList: true, subtree: true });
      report();
    };
    await this.page.addInitScript(watch);
    await this.page.evaluate(watch);
  }

  /** No window has been open, and the dock, at rest, covers at most 12% of the screen. */
  async expectClearView() {
    await expect(this.dock.locator(".sth-dock-head")).toBeVisible();
    const share = () =>
      this.dock.evaluate(
        ({ offsetWidth, offsetHeight }) => (offsetWidth * offsetHeight) / (innerWidth * innerHeight),
      );
    await expect.poll(share, "the dock's share of the screen").toBeLessThanOrEqual(0.12);
    expect([...this.windowsSeen], "windows that were open").toEqual([]);
  }

  /** Only if `PICTURES` is set, because a seat that has had its picture taken draws every frame from then on. */
  async picture(testInfo, name) {
    if (process.env.PICTURES) await this.page.screenshot({ path: testInfo.outputPath(`${name}.png`) });
  }

  /** Pictures cost more than the checks do, so they are kept only if `PICTURES` is set. */
  expectLegible(testInfo, name, subject) {
    return expectLegible(this.page, testInfo, name, process.env.PICTURES ? subject : { screenshot() {} });
  }

  ownsHorror() {
    return this.page.evaluate(() => game.actors.find(({ type }) => type === "horror").isOwner);
  }
}

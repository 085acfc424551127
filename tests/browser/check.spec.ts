import { expectLegible } from "./support/legibility.ts";
import { expect, test } from "./support/table.ts";

const NEED_ANOTHER = ["sender", "command", "hidden", "blind", "playerTable", "handout", "oneReferee"];

async function openCheck(gm) {
  await gm.tab("Settings");
  await gm.press(gm.page, "System check");
  const window = gm.page.locator(".sth-system-check");
  const rows = (verdict) =>
    window
      .locator(verdict ? `li[data-verdict=${verdict}]` : "li")
      .evaluateAll((all) => all.map((row) => [row.dataset.probe, row.querySelector("small")?.textContent]))
      .then(Object.fromEntries);
  // In the page, because each round trip would cost more than most probes do.
  const run = (name) =>
    window.evaluate(async (element, name) => {
      const idle = () => !element.querySelector("[name=runAll][aria-disabled]");
      const until = (test) =>
        new Promise((resolve) => {
          const observer = new MutationObserver(() => test() && resolve(observer.disconnect()));
          observer.observe(element, { childList: true, subtree: true });
        });
      element.querySelector(`[name=${name}]`).click();
      await until(() => !idle());
      await until(idle);
    }, name);
  return { window, rows, run };
}

/** Runs in the page. */
function snapshot() {
  const collections = [game.actors, game.items, game.scenes, game.journal, game.messages, game.users];
  const settings = [...game.settings.settings.values()].map((each) =>
    game.settings.get(each.namespace, each.key),
  );
  return JSON.stringify([collections, settings, game.scenes.viewed?.id, CONFIG.TextEditor.enrichers.length]);
}

/** Runs in the page. Each entry breaks what one probe relies on, as a different Foundry or a module might. */
function installFaults() {
  let repairs = [];
  const stub = (owner, key, value) => {
    const before = Object.getOwnPropertyDescriptor(owner, key);
    Object.defineProperty(owner, key, { value, configurable: true, writable: true });
    repairs.push(() =>
      before ? Object.defineProperty(owner, key, before) : Reflect.deleteProperty(owner, key),
    );
  };
  const patch = (owner, key, wrap) => stub(owner, key, wrap(owner[key]));
  const hook = (name, listener) => {
    const id = Hooks.on(name, listener);
    repairs.push(() => Hooks.off(name, id));
  };
  const onWrite = (edit) => hook("preUpdateActor", (actor, changes) => void edit(changes, actor));
  const options = (Class, more) =>
    patch(
      Class,
      "updateDocuments",
      (real) =>
        function (updates, given) {
          return real.call(this, updates, { ...given, ...more });
        },
    );
  const style = (css) => {
    const sheet = document.head.appendChild(
      Object.assign(document.createElement("style"), { textContent: css }),
    );
    repairs.push(() => sheet.remove());
  };
  const Actors = CONFIG.Actor.documentClass;
  const packClass = Object.getPrototypeOf(game.packs.contents[0]);
  const sheetBase = foundry.applications.sheets.ActorSheetV2.prototype;

  const faults = {
    batch: () => options(Actors, { diff: true }),
    veto: () => stub(Actors, "_preUpdateOperation", async () => true),
    embedded: () => onWrite((changes) => delete changes.items),
    merging: () => onWrite((changes, actor) => changes.system.struck.push(...actor.system.struck)),
    deletion: () => onWrite((changes) => delete changes.ownership && delete changes["==ownership"]),
    clamping: () => onWrite((changes) => changes.system.hope.value > 5 && delete changes.system),
    invalid: () => onWrite((changes) => (changes.system.side = "escaped")),
    statuses: () => hook("preDeleteActiveEffect", () => false),
    dice: () => stub(CONFIG.Dice, "randomUniform", () => 0.5),
    rollModes: () =>
      patch(
        game.settings,
        "get",
        (real) => (scope, key) => (/Mode$/.test(key) ? "renamed" : real(scope, key)),
      ),
    privateRoll: () => hook("preUpdateChatMessage", (_, changes) => void (changes.blind = false)),
    cards: () => style(".message-content * { color: #777 !important; background: #777 !important }"),
    chatCommand: () => stub(ui.chat, "processMessage", async () => undefined),
    enrichers: () =>
      stub(foundry.applications.ux.TextEditor.implementation, "enrichHTML", async (html) => html),
    sheets: () => style(".sth-item .window-content > * { min-width: 2000px }"),
    form: () =>
      patch(sheetBase, "_processFormData", (real) => (...args) => ({
        ...real(...args),
        system: { tagline: "x" },
      })),
    typing: () => hook("renderActorSheetV2", (sheet, element) => element.reset()),
    files: () => stub(globalThis, "fetch", async () => ({ ok: false })),
    controls: () => stub(game.tours, "get", () => undefined),
    dock: () => style(".sth-aim-layer { z-index: 9999 !important }"),
    cutaway: () => style(".sth-cutaway { z-index: -1 !important }"),
    sounds: () => stub(foundry.audio.Sound.prototype, "stop", async () => undefined),
    filePicker: () => stub(HTMLFormElement.prototype, "querySelector", () => null),
    readings: () => onWrite((changes) => delete changes.items),
    carriedLight: () => hook("preUpdateToken", (_, changes) => void delete changes.light),
    topBar: () => style("#ui-top * { pointer-events: none !important }"),
    sidebar: () => stub(ui.sidebar, "expand", () => undefined),
    following: () => stub(ui.chat, "scrollBottom", async () => undefined),
    additions: () =>
      patch(
        ChatMessage.prototype,
        "renderHTML",
        (real) =>
          async function () {
            const html = await real.call(this);
            html.querySelector("ins")?.remove();
            return html;
          },
      ),
    icons: () => style(".message-header * { font-family: serif !important }"),
    placing: () => style(".sth-character { min-height: 400px !important }"),
    panning: () => stub(canvas, "pan", () => undefined),
    duplicate: () =>
      hook("preCreateActor", (actor) => void actor.updateSource({ _stats: { duplicateSource: null } })),
    adventure: () => hook("preImportAdventure", () => false),
    upload: () =>
      patch(
        foundry.applications.apps.FilePicker.implementation,
        "upload",
        (real) =>
          (source, folder, file, ...rest) =>
            real(source, folder, new File(["cut"], file.name), ...rest),
      ),
    bars: () => hook("modifyTokenAttribute", () => false),
    unlinked: () => hook("preUpdateToken", () => false),
    bodies: () => stub(Actors.prototype, "getDependentTokens", () => []),
    teleport: () => options(TokenDocument, { movement: {}, constrainOptions: {} }),
    fixtures: () => hook("preUpdateWall", () => false),
    tint: () => hook("preUpdateScene", (_, changes) => void delete changes.environment.dark),
    packs: () =>
      patch(
        packClass,
        "getDocuments",
        (real) =>
          async function () {
            return (await real.call(this)).slice(1);
          },
      ),
    tables: () => stub(RollTable.prototype, "getResultsForRoll", () => []),
    picture: () =>
      hook("preCreateScene", (scene) => {
        const lost = { flags: { [game.system.id]: { background: "" } } };
        scene.updateSource(game.release.generation === 13 ? { ...lost, background: { src: null } } : lost);
      }),
    scream: () => onWrite((changes) => delete changes.system.wounds),
    frights: () => onWrite((changes) => delete changes.system.monstrous),
    sender: () =>
      patch(game.socket, "on", (real) => (name, listener) => real(name, (packet) => listener(packet))),
    cleanUp: () => hook("preDeleteActor", () => false),
    // On the player's page.
    command: () => stub(game.users, "activeGM", null),
    hidden: () => stub(Actors.prototype, "visible", true),
    blind: () => stub(ChatMessage.prototype, "isContentVisible", true),
    playerTable: () => faults.tables(),
    handout: () =>
      patch(
        CONFIG.TextEditor.enrichers[0],
        "onRender",
        () => (element) => (element.innerHTML = '<button class="sth-inline" disabled></button>'),
      ),
    // In the GM's second tab.
    oneReferee: () =>
      patch(game.socket, "emit", (real) => (name, packet) => real(name, { ...packet, value: true })),
    deprecation: () => hook("preCreateActor", () => console.warn(new Error("Deprecated since Version 13"))),
  };
  Error.stackTraceLimit = 50;
  globalThis.breakHost = (name) => {
    for (const repair of repairs.reverse()) repair();
    repairs = [];
    if (name) faults[name]();
  };
}

/** The host reports the invalid value that one probe sends on purpose. */
function forgive(table, pattern) {
  table.errors = table.errors.filter((error) => !pattern.test(error));
}

test("the System check passes and leaves the world as it was @both", async ({ table }, testInfo) => {
  const { gm } = await table.cast({}, []);
  const { window, rows, run } = await openCheck(gm);
  const before = await gm.page.evaluate(snapshot);
  await run("runAll");
  expect(await rows("failed")).toEqual({});
  expect(Object.keys(await rows("skipped"))).toEqual(NEED_ANOTHER);
  expect((await rows()).teleport, "the wall stops an ordinary move").toBeFalsy();
  expect(await gm.page.evaluate(snapshot)).toBe(before);
  await expectLegible(gm.page, testInfo, "check", window);

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.press(window, "Copy the report");
  await expect(window).toContainText("Copied");
  const report = await gm.page.evaluate(() => navigator.clipboard.readText());
  expect(report).toContain(`on Foundry VTT ${table.generation}.`);
  expect(report).toMatch(
    /\d+ passed, 0 failed, 7 not tried[^]*\[Skipped].*\(sender\)\n {2}Needs a connected/,
  );

  await test.step("a check whose tab is closed is swept up at the next start", async () => {
    await gm.page.evaluate(() => void Hooks.on("preDeleteActor", () => false));
    await run("run-batch");
    expect(await gm.page.evaluate(snapshot)).not.toBe(before);
    await gm.reload();
    await expect.poll(() => gm.page.evaluate(snapshot), { timeout: 10_000 }).toBe(before);
  });
  forgive(table, /nowhere/);
});

test("each probe fails when the host misbehaves @long", async ({ table }) => {
  const { gm, ana } = await table.cast();
  const tab = await table.join("Gamemaster");
  const { rows, run } = await openCheck(gm);
  const before = await gm.page.evaluate(snapshot);
  await expect(ana.page.getByRole("button", { name: "System check", includeHidden: true })).toHaveCount(0);
  for (const probe of NEED_ANOTHER) await run(`run-${probe}`);
  expect(await rows("failed")).toEqual({});
  expect(Object.keys(await rows("passed"))).toEqual(NEED_ANOTHER);

  for (const { page } of [gm, ana, tab]) await page.evaluate(installFaults);
  const runBroken = async ({ page }, fault, probe = fault) => {
    await page.evaluate((name) => breakHost(name), fault);
    await run(`run-${probe}`);
    await page.evaluate(() => breakHost());
  };
  await runBroken(gm, "deprecation", "batch");
  expect((await rows("failed")).batch).toContain("Deprecated");
  const probes = Object.keys(await rows());
  for (const probe of probes)
    await runBroken(probe === "oneReferee" ? tab : NEED_ANOTHER.indexOf(probe) > 0 ? ana : gm, probe);
  const failed = await rows("failed");
  expect(Object.keys(failed)).toEqual(probes);
  // By the probe's own judgement, not by tripping over the fault.
  expect(Object.entries(failed).filter(([, detail]) => !/^(Expected|Missing|\w+: )/.test(detail))).toEqual(
    [],
  );

  await run("run-cleanUp");
  expect(await gm.page.evaluate(snapshot)).toBe(before);
  forgive(table, /Deprecated since/);
});

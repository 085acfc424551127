// Further worlds for one test, each with an id and a data folder of its own.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildFolders, ROOT } from "../../../tools/project.js";
import { startStandIn } from "../../../tools/stand-in/server/index.ts";
import { test as base, expect, Table } from "./table.ts";

export const test = base.extend({
  /** `install` may fill the modules folder first. The world ends when `play` does. */
  inAnotherWorld: async ({ browser, viewport, unwatched }, use, { project }) => {
    await use(async ({ worldId, generation = Number(project.name.slice(1)), install }, play) => {
      const dataDir = await mkdtemp(join(tmpdir(), "scream-world-"));
      await install?.(join(dataDir, "modules"));
      const { system: systemDir, standIn: clientDir } = buildFolders(ROOT);
      const host = await startStandIn({
        systemDir,
        clientDir,
        dataDir,
        worldId,
        generation,
        port: 0,
        players: 1,
      });
      const table = new Table({ browser, host, generation, viewport, unwatched, dataDir });
      try {
        await play(table);
        expect(table.errors, "no client logs an error or a warning").toEqual([]);
      } finally {
        await Promise.all(table.seats.map(({ page }) => page.context().close()));
        await host.close();
        await rm(dataDir, { recursive: true });
      }
    });
  },
});

/** Runs in the page: every link, pin, token and picture of the world that leads nowhere, and how many there are. */
export async function findLooseEnds() {
  const loose = [];
  const documents = [game.actors, game.items, game.scenes, game.journal, game.tables].flatMap(
    ({ contents }) => contents,
  );
  const json = JSON.stringify(documents.map((document) => document.toObject()));
  const matches = (pattern) => new Set([...json.matchAll(pattern)].map(([, found]) => found));
  const links = matches(/(?:@UUID\[|"documentUuid":")(\w[\w.-]+)/g);
  for (const uuid of links) if (!(await fromUuid(uuid))) loose.push(uuid);
  const pictures = matches(/(?:"(?:src|img|thumb)":"|src=\\")([^"\\]+)/g);
  for (const path of pictures) if (!(await fetch(path, { method: "HEAD" })).ok) loose.push(path);
  for (const scene of game.scenes.filter(({ id }) => id !== "NUEDEFAULTSCENE0")) {
    if (!(scene.levels?.contents[0] ?? scene).background.src) loose.push(`the picture of ${scene.name}`);
    for (const token of scene.tokens) if (!token.actor) loose.push(`the token ${token.name}`);
    for (const pin of scene.notes)
      if (!(pin.pageId ? pin.page : pin.entry)) loose.push(`the pin ${pin.text}`);
  }
  return { loose, checked: links.size + pictures.size };
}

export async function expectWhole({ page }) {
  const { loose, checked } = await page.evaluate(findLooseEnds);
  expect(loose).toEqual([]);
  expect(checked).toBeGreaterThan(1);
  await expect
    .poll(() => page.locator(".map-picture").evaluate((img) => img.naturalWidth))
    .toBeGreaterThan(0);
}

/** Drops a file as a hand would. */
export async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, base64]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (each) => each.charCodeAt(0))], name));
      return transfer;
    },
    [name, Buffer.from(bytes).toString("base64")],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

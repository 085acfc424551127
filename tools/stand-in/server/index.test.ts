import { on, once } from "node:events";
import { mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { get, type IncomingMessage } from "node:http";
import { tmpdir } from "node:os";
import path from "node:path";
import { ClassicLevel } from "classic-level";
import { afterEach, beforeEach, describe, expect, it } from "vitest";
import { WebSocket } from "ws";
import type { Data } from "../shared/objects.ts";
import type { ServerMessage, Welcome } from "../shared/protocol.ts";
import { type StandIn, type StandInOptions, startStandIn } from "./index.ts";

interface Tab {
  welcome: Welcome;
  send: (message: Data) => void;
  next: (...types: ServerMessage["type"][]) => Promise<ServerMessage>;
}

let root: string;
let hosts: StandIn[];

async function start(options: Partial<StandInOptions> = {}): Promise<StandIn> {
  const folders = { systemDir: `${root}/system`, clientDir: `${root}/client`, dataDir: `${root}/data` };
  const host = await startStandIn({ ...folders, port: 0, generation: 13, players: 1, ...options });
  hosts.push(host);
  return host;
}

async function status({ url }: StandIn, address: string, headers = {}): Promise<number | undefined> {
  const [response] = (await once(get(url, { path: address, headers }), "response")) as [IncomingMessage];
  return response.resume().statusCode;
}

async function join({ url }: StandIn, user: string, origin = url): Promise<Tab> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/socket?user=${encodeURIComponent(user)}`, {
    origin,
  });
  const messages = on(socket, "message");
  const next: Tab["next"] = async (...types) => {
    const [data] = (await messages.next()).value as [Buffer];
    const message = JSON.parse(data.toString()) as ServerMessage;
    return types.includes(message.type) ? message : next(...types);
  };
  return {
    welcome: (await next("welcome")) as Welcome,
    next,
    send: (message) => socket.send(JSON.stringify(message)),
  };
}

async function writePack(coreVersion: string): Promise<void> {
  const pack = new ClassicLevel<string, Data>(`${root}/system/tables`, { valueEncoding: "json" });
  await pack.put("!tables!t", { _id: "t", name: "Omens", results: ["r"] });
  await pack.put("!tables.results!t.r", { _id: "r", name: "Crow", _stats: { coreVersion } });
  await pack.close();
}

beforeEach(async () => {
  root = await mkdtemp(path.join(tmpdir(), "stand-in-test-"));
  hosts = [];
  await mkdir(`${root}/system`);
  await mkdir(`${root}/client`);
  await writeFile(`${root}/client/index.html`, "page");
  await writeFile(`${root}/outside.txt`, "private");
  const ownership = { PLAYER: "NONE", ASSISTANT: "OWNER" };
  const packs = [{ name: "tables", label: "Tables", type: "RollTable", path: "tables", ownership }];
  const manifest = { id: "toy", title: "Toy", description: "", version: "1", socket: true, packs };
  await writeFile(`${root}/system/system.json`, JSON.stringify(manifest));
  await writePack("13.351");
});

afterEach(async () => {
  await Promise.all(hosts.map((host) => host.close()));
  await rm(root, { recursive: true, force: true });
});

describe("guards", () => {
  it("answers only to its own host and origin", async () => {
    const host = await start();
    expect(await status(host, "/game?user=Gamemaster")).toBe(200);
    expect(await status(host, "/", { host: "elsewhere.test" })).toBe(403);
    expect(await status(host, "/", { origin: "http://elsewhere.test" })).toBe(403);
    await expect(join(host, "Gamemaster", "http://elsewhere.test")).rejects.toThrow(/403/);
    await expect(join(host, "Nobody")).rejects.toThrow(/403/);
  });

  it("serves nothing outside its folders", async () => {
    await symlink(root, `${root}/system/link`, "junction");
    await mkdir(`${root}/data/files`, { recursive: true });
    const host = await start();
    expect(await status(host, "/systems/toy/system.json")).toBe(200);
    for (const address of [
      "/../outside.txt",
      "/systems/toy/..%2Foutside.txt",
      "/systems/toy/link/outside.txt",
      "/worlds/stand-in/..%2Fworld.json",
      "/systems/toy/%00",
      "/systems/toy/%",
      "/systems/toy/tables",
    ]) {
      expect(await status(host, address), address).toBe(404);
    }
  });

  it("keeps world settings and hidden packs from players", async () => {
    const player = await join(await start(), "Player 1");
    player.send({ type: "setting", id: 1, key: "toy.a", value: 1 });
    player.send({ type: "pack", id: 2, name: "tables" });
    expect(await player.next("reply")).toHaveProperty("error");
    expect(await player.next("reply")).toHaveProperty("error");
  });

  it("explains a busy port", async () => {
    const port = Number(new URL((await start()).url).port);
    await expect(start({ port })).rejects.toThrow(/is in use/);
  });
});

it("relays system events to every other tab, with the true sender", async () => {
  const host = await start();
  const [first, second] = [await join(host, "Gamemaster"), await join(host, "Gamemaster")];
  first.send({ type: "emit", event: "system.toy", args: [{ a: 1 }, "forged"] });
  first.send({ type: "pack", id: 1, name: "tables" });
  expect(await second.next("emit")).toMatchObject({ args: [{ a: 1 }, first.welcome.userId] });
  expect(await first.next("emit", "reply")).toMatchObject({ type: "reply" });
});

it("tells every tab, and one that joins later, which scene a user is viewing", async () => {
  const host = await start();
  const [gm, player] = [await join(host, "Gamemaster"), await join(host, "Player 1")];
  const { userId } = player.welcome;
  player.send({ type: "view", id: 1, sceneId: "cellar" });
  expect(await gm.next("view")).toMatchObject({ userId, sceneId: "cellar" });
  expect((await join(host, "Gamemaster")).welcome.viewedScenes).toEqual({ [userId]: "cellar" });
});

it("sends a template as it is now, and none from outside its folders", async () => {
  const gm = await join(await start(), "Gamemaster");
  const ask = (path: string): Promise<ServerMessage> => {
    gm.send({ type: "template", id: 1, path });
    return gm.next("reply");
  };
  for (const text of ["First words", "Second words"]) {
    await writeFile(`${root}/system/a.hbs`, text);
    expect(await ask("systems/toy/a.hbs")).toMatchObject({ value: expect.stringContaining(text) });
  }
  for (const path of ["systems/toy/b.hbs", "systems/toy/../outside.txt"])
    expect(await ask(path)).toMatchObject({ error: `The template ${path} does not exist.` });

  await writeFile(`${root}/system/a.hbs`, "{{#if open}}");
  expect(await ask("systems/toy/a.hbs")).toMatchObject({ error: expect.stringContaining("Parse error") });
});

describe("packs", () => {
  it("are assembled without touching the built system", async () => {
    const before = await readdir(`${root}/system/tables`);
    const gm = await join(await start(), "Gamemaster");
    gm.send({ type: "pack", id: 1, name: "tables" });
    expect(await gm.next("reply")).toMatchObject({ value: [{ name: "Omens", results: [{ name: "Crow" }] }] });
    expect(await readdir(`${root}/system/tables`)).toEqual(before);
  });

  it("are refused when stamped by a newer version", async () => {
    await writePack("14.366");
    await expect(start()).rejects.toThrow(/newer/);
  });
});

describe("the saved world", () => {
  it("reopens, migrates to v14 and does not go back", async () => {
    const host = await start();
    const gm = await join(host, "Gamemaster");
    const entries = [{ name: "Cabin", background: { src: "map.webp" } }];
    gm.send({
      type: "modify",
      id: 1,
      operation: { action: "create", documentName: "Scene", parent: [], entries, options: {} },
    });
    await gm.next("reply");
    await host.close();

    const { welcome } = await join(await start({ generation: 14 }), "Gamemaster");
    expect(welcome.userId).toBe(gm.welcome.userId);
    expect(welcome.world.documents.Scene).toMatchObject([
      { _id: "NUEDEFAULTSCENE0", active: true },
      { levels: [{ background: { src: "map.webp" } }] },
    ]);
    await expect(start()).rejects.toThrow(/cannot go back/);
  });

  it.each(['{"systemId": "toy", "docu', "[]"])("is reported when damaged: %s", async (text) => {
    await mkdir(`${root}/data`);
    await writeFile(`${root}/data/world.json`, text);
    await expect(start()).rejects.toThrow(/world\.json is damaged/);
  });
});

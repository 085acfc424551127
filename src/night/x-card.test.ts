// Each client has its own copy of the module. One server passes on their messages, in order, with any delay.
import { afterEach, expect, test, vi } from "vitest";

vi.mock("../foundry/redraw.ts", () => ({ requestRedraw() {} }));
vi.mock("../ui/sounds.ts", () => ({ stopSounds() {} }));
afterEach(() => vi.unstubAllGlobals());

class Table {
  clients = [];
  saved = { held: false, pausedBeforeHold: false };
  paused = false;

  async as(client, work) {
    vi.stubGlobal("game", client.game);
    const result = work(client.card);
    await new Promise(setImmediate);
    return result instanceof Promise ? undefined : result;
  }

  async join(id, { noCanvas = false } = {}) {
    const client = { id, outbox: [], inbox: [], listeners: [], onChange: {} };
    const settings = { ...this.saved, noCanvas };
    const toOthers = (receive) =>
      client.outbox.push(() => {
        for (const other of this.clients) if (other !== client) other.inbox.push(() => receive(other));
      });
    const hasGM = () => this.clients.some((each) => each.id === "gm");
    client.hear = (key, value) => {
      if (settings[key] === value) return;
      settings[key] = value;
      client.onChange[key]?.();
    };
    client.game = {
      paused: this.paused,
      user: { id, isGM: id === "gm", isActiveGM: id === "gm" },
      users: {
        get: (id) => ({ id, isGM: id === "gm" }),
        get activeGM() {
          return hasGM() ? {} : null;
        },
      },
      socket: {
        on: (_channel, listener) => client.listeners.push(listener),
        emit: (_channel, packet) =>
          toOthers(({ listeners }) => listeners.forEach((each) => each(packet, id))),
      },
      togglePause: (paused, { broadcast = false } = {}) => {
        if (paused && noCanvas) throw new TypeError("Pausing needs the canvas.");
        client.game.paused = paused;
        if (!broadcast) return;
        client.outbox.push(() => (this.paused = paused));
        toOthers((other) => (other.game.paused = paused));
      },
      settings: {
        register: (_system, key, { onChange }) => (client.onChange[key] = onChange),
        get: (_system, key) => settings[key],
        // A value that this client has already is not sent.
        set: async (_system, key, value) =>
          settings[key] === value ||
          new Promise((resolve) =>
            client.outbox.push(() => {
              this.saved[key] = value;
              for (const each of this.clients) each.inbox.push(() => each.hear(key, value));
              client.inbox.push(resolve);
            }),
          ),
      },
    };
    vi.resetModules();
    client.card = await import("./x-card.ts");
    vi.stubGlobal("setInterval", (repeat) => (client.repeat = repeat));
    await this.as(client, (card) => [card.registerXCard(), card.listenForXCard()]);
    vi.unstubAllGlobals();
    this.clients.push(client);
    return client;
  }

  leave(client) {
    this.clients = this.clients.filter((each) => each !== client);
  }

  /** Passes on up to `most` messages, from whichever queues `choose` picks. */
  async pass(choose, most = Infinity) {
    for (let count = 0; count < most; count++) {
      const waiting = this.clients
        .flatMap((client) => [client.outbox, client.inbox].map((queue) => ({ client, queue })))
        .filter(({ queue }) => queue.length > 0);
      if (waiting.length === 0) return;
      const { client, queue } = waiting[choose(waiting.length)];
      await this.as(client, queue.shift());
    }
  }

  /** What each client shows once the messages, and three rounds of repeats, have arrived. */
  async settled(choose) {
    for (let round = 0; round < 3; round++) {
      await this.pass(choose);
      for (const client of this.clients) await this.as(client, client.repeat);
    }
    await this.pass(choose);
    const shown = [];
    for (const client of this.clients)
      shown.push({ held: await this.as(client, (card) => card.isHeld()), paused: client.game.paused });
    return shown;
  }
}

const raise = (card) => card.raiseXCard();
const resume = (card) => card.resume();
const everyone = (held, count = 3) => Array(count).fill({ held, paused: held });

/** Runs a story under many orders of delivery. */
async function inAnyOrder(story) {
  for (let seed = 1; seed <= 60; seed++) {
    let state = seed * 7919;
    const choose = (count) => (state = (state * 48271) % 2147483647) % count;
    const table = new Table();
    const seats = { gm: await table.join("gm"), ana: await table.join("ana"), ben: await table.join("ben") };
    await story({ table, choose, ...seats });
  }
}

test("two cards raised at once are lifted by one Resume, which unpauses the game", () =>
  inAnyOrder(async ({ table, choose, gm, ana, ben }) => {
    await table.as(ana, raise);
    await table.pass(choose, choose(6));
    await table.as(ben, raise);
    expect(await table.settled(choose)).toEqual(everyone(true));
    await table.as(gm, resume);
    expect(await table.settled(choose)).toEqual(everyone(false));
  }));

test("a card that the GM lifts before it is recorded stays lifted", () =>
  inAnyOrder(async ({ table, choose, gm }) => {
    await table.as(gm, raise);
    await table.pass(choose, choose(16));
    await table.as(gm, resume);
    expect(await table.settled(choose)).toEqual(everyone(false));
    expect(table.saved.held).toBe(false);
  }));

test("a card raised just after a Resume stands, however little of the first has arrived", () =>
  inAnyOrder(async ({ table, choose, gm, ana, ben }) => {
    await table.as(ana, raise);
    while (!(await table.as(gm, (card) => card.isHeld()))) await table.pass(choose, 1);
    await table.pass(choose, choose(20));
    await table.as(gm, resume);
    await table.pass(choose, choose(20));
    await table.as([gm, ben][choose(2)], raise);
    expect(await table.settled(choose)).toEqual(everyone(true));
    expect(table.saved.held).toBe(true);
    await table.as(gm, resume);
    expect(await table.settled(choose)).toEqual(everyone(false));
  }));

test("a card raised with no GM reaches one who joins, and a player who joins later", () =>
  inAnyOrder(async ({ table, choose, gm, ana }) => {
    table.leave(gm);
    await table.as(ana, raise);
    await table.pass(choose);
    const back = await table.join("gm");
    await table.join("cho");
    expect(await table.settled(choose)).toEqual(everyone(true, 4));
    await table.as(back, resume);
    expect(await table.settled(choose)).toEqual(everyone(false, 4));
  }));

test("a card that a player lifts with no GM stays lifted when the GM is back", () =>
  inAnyOrder(async ({ table, choose, gm, ana, ben }) => {
    await table.as(ana, raise);
    await table.settled(choose);
    table.leave(gm);
    await table.as(ben, resume);
    await table.pass(choose);
    await table.join("gm");
    expect(await table.settled(choose)).toEqual(everyone(false));
  }));

test("a player with no canvas raises the card, and lifts it once the GM has gone", () =>
  inAnyOrder(async ({ table, choose, gm }) => {
    const phone = await table.join("cho", { noCanvas: true });
    await table.as(phone, raise);
    expect(await table.settled(choose)).toEqual(everyone(true, 4));
    table.leave(gm);
    await table.as(phone, resume);
    expect(await table.settled(choose)).toEqual(everyone(false));
  }));

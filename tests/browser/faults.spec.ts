import { words } from "../../tools/stand-in/client/words.ts";
import { expect, hope, test } from "./support/table.ts";

/** Cuts a GM's connection at its next command's write, which either reaches the server or does not. */
function cutAtWrite({ page }, moment) {
  return page.evaluate((moment) => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (text) {
      const isWrite = text.includes("screamBatchSize");
      if (!isWrite || moment === "after") send.call(this, text);
      if (isWrite) this.close();
    };
  }, moment);
}

/** Sends each of a client's next commands as many times as listed. The last is kept, to be sent again. */
function garble({ page }, copies) {
  return page.evaluate((copies) => {
    const { send } = WebSocket.prototype;
    globalThis.copiesLeft = copies;
    WebSocket.prototype.send = function (text) {
      const isCommand = text.includes('"kind":"command"');
      const count = isCommand ? (copies.shift() ?? 1) : 1;
      for (let copy = 0; copy < count; copy++) send.call(this, text);
      if (isCommand) globalThis.sendAgain = () => send.call(this, text);
    };
  }, copies);
}

const isConnected = ({ page }) => page.evaluate(() => game.socket.connected);

/** The stand-in says so when it loses its server. Any other warning still fails the test. */
function forgiveDisconnections(table) {
  table.errors = table.errors.filter((line) => !line.includes(words.disconnected));
}

test("a command counts once when the referee is lost just before or just after its write", async ({
  table,
}) => {
  const { gm, ana, ids } = await table.cast({ Ana: hope(1) });
  const [secondTab] = await Promise.all([table.join("Gamemaster"), table.join("Assistant")]);

  await test.step("before: the GM's other tab carries it out", async () => {
    await cutAtWrite(gm, "before");
    expect((await ana.run({ type: "earnHope", actor: ids.Ana, trigger: "vice" })).ok).toBe(true);
    expect(await isConnected(gm)).toBe(false);
    expect((await ana.character("Ana")).hope).toBe(2);
    await expect(ana.messages).toHaveCount(1);
    await gm.page.close();
  });

  await test.step("after: the Assistant acknowledges it, and finishes its card", async () => {
    const { id: roll } = await secondTab.apiRoll(ids.Ana, "cool", { dice: [6, 6] });
    await cutAtWrite(secondTab, "after");
    expect((await ana.run({ type: "spendHope", actor: ids.Ana, move: "hopeForTheBest", roll })).ok).toBe(
      true,
    );
    expect(await isConnected(secondTab)).toBe(false);
    expect(await ana.character("Ana")).toMatchObject({ hope: 1, usedMoves: ["hopeForTheBest"] });
    await expect(ana.cardOf(roll)).toContainText("13");
    expect(await ana.page.evaluate((id) => game.messages.get(id).system.roll.status, roll)).not.toBe("open");
    await expect(ana.messages).toHaveCount(2);
  });
  forgiveDisconnections(table);
});

test("dropped and repeated requests count once, and a night goes on after a restart", async ({ table }) => {
  const { gm, ana, ids } = await table.cast();
  const earn = { type: "earnHope", actor: ids.Ana, trigger: "vice" };
  await ana.run(earn);

  await test.step("the first attempt is dropped, and the second arrives three times", async () => {
    await garble(ana, [0, 3]);
    expect((await ana.run(earn)).ok).toBe(true);
    expect(await ana.page.evaluate(() => copiesLeft)).toEqual([]);
    // Once the next command is answered, every copy of this one has had its turn.
    await ana.run(earn);
    expect((await ana.character("Ana")).hope).toBe(3);
    await expect(ana.messages).toHaveCount(3);
  });

  await test.step("a late copy of a refused request means nothing to the next referee", async () => {
    await gm.update(ids.Ana, { system: { wounds: { value: 5 } } });
    await ana.sees("Ana", { statuses: ["dying"] });
    expect((await ana.run(earn)).reason).toBe("dying");
    await gm.update(ids.Ana, { system: { wounds: { value: 0 } } });
    await gm.reload();
    await gm.run({ type: "adjust", actor: ids.Ben, resource: "hope", by: 1 });
    await ana.page.evaluate(() => sendAgain());
    await ana.run(earn);
    expect((await ana.character("Ana")).hope).toBe(4);
  });

  await test.step("the open roll, the owed Move and Undo all outlive the server", async () => {
    await gm.apiRoll(ids.Ben, "cool", { dice: [1, 2] });
    const { id: roll } = await gm.apiRoll(ids.Ana, "cool", { dice: [6, 6] });
    const before = await gm.state();
    expect(before.owed).toBe(1);
    await table.restart();
    await Promise.all([gm.reload(), ana.reload()]);
    expect(await ana.state()).toEqual(before);
    await ana.press(ana.cardOf(roll), "Hope For The Best");
    await ana.sees("Ana", { hope: 3 });
    for (let step = 0; step < 3; step++) expect((await gm.run({ type: "undo" })).ok).toBe(true);
    await ana.sees("Ana", { hope: 4, usedMoves: [] });
    await ana.seesState({ owed: 0 });
  });
  forgiveDisconnections(table);
});

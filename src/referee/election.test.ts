import { expect, test } from "vitest";
import { Election } from "./election.ts";

/** Tabs of one GM. Ballots wait in the post until `deliver`, and rounds wait until `endRounds`. */
function browser() {
  const tabs = new Map();
  const post = [];
  const pauses = [];
  const world = {
    eligible: true,
    tabs,
    open(tab) {
      const election = new Election({
        tab,
        eligible: () => world.eligible,
        broadcast: (ballot) => post.push(ballot),
        delay: () => new Promise((resolve) => pauses.push(resolve)),
        onElected: () => {},
      });
      tabs.set(tab, election);
      election.review();
    },
    deliver() {
      for (const ballot of post)
        for (const [tab, election] of tabs) if (tab !== ballot.tab) election.hear(ballot);
      post.length = 0;
    },
    async endRounds() {
      for (const resolve of pauses.splice(0)) resolve();
      await Promise.resolve();
    },
    async settle() {
      world.deliver();
      await world.endRounds();
      world.deliver();
    },
    leaders: () => [...tabs].filter(([, election]) => election.leading).map(([tab]) => tab),
  };
  return world;
}

test("tabs opened together elect one, and a later tab leaves it in place", async () => {
  const world = browser();
  world.open("c");
  world.open("b");
  await world.settle();
  world.open("a");
  await world.settle();
  expect(world.leaders()).toEqual(["b"]);
});

test("two tabs that both took the lead agree on one as soon as they hear of it", async () => {
  const world = browser();
  world.open("a");
  world.open("b");
  await world.endRounds();
  expect(world.leaders()).toEqual(["a", "b"]);
  world.deliver();
  expect(world.leaders()).toEqual(["a"]);
});

test.each(["resigns", "crashes"])("when the leader %s, another tab takes over", async (how) => {
  const world = browser();
  ["a", "b", "c"].forEach(world.open);
  await world.settle();
  if (how === "resigns") world.tabs.get("a").resign();
  world.tabs.delete("a");
  if (how === "crashes") world.tabs.forEach((election) => election.review());
  await world.settle();
  expect(world.leaders()).toEqual(["b"]);
});

test("no tab leads while another GM is the active one", async () => {
  const world = browser();
  world.open("a");
  await world.settle();
  world.eligible = false;
  expect(world.leaders()).toEqual([]);
});

import { describe, expect, it } from "vitest";
import type { PackDocument } from "../../src/content/documents/document.ts";
import { documentsOf, frightsScenarios, roomsOf, stringsIn } from "./shipped.fixture.ts";

interface Pool {
  value: number;
  max: number;
}

interface Character extends PackDocument {
  system: { pools: Record<string, Pool>; available: boolean };
  items: PackDocument[];
}

interface Monster extends PackDocument {
  system: { monstrous: Pool };
}

const actors: PackDocument[] = [
  ...documentsOf("frights-monsters"),
  ...frightsScenarios.flatMap((scenario) => scenario.actors),
];
const people = actors.filter(({ type }) => type === "frightsCharacter") as Character[];
const characters = people.filter(({ system }) => system.available);
const extras = people.filter(({ system }) => !system.available);
const monsters = actors.filter(({ type }) => type === "frightsMonster") as Monster[];

describe("the Frights! packs", () => {
  it("hold six characters, three extras, eight monsters and no other actor", () => {
    expect([characters.length, extras.length, monsters.length, actors.length]).toEqual([6, 3, 8, 17]);
  });

  it("credit the author, and keep his rules apart from ours", () => {
    expect(stringsIn(documentsOf("frights-guide")).join()).toMatch(
      /Russell Collins \(2006\).*unofficial.*model-written.*The author's rules.*Our rulings/s,
    );
  });

  it("say in one sentence when each specialty applies", () => {
    const specialties = documentsOf("frights-specialties");
    expect(specialties.length).toBeGreaterThanOrEqual(20);
    for (const { type, system } of specialties) {
      expect(type).toBe("specialty");
      expect(stringsIn(system).join()).toMatch(/^<p>Applies when [^.]+\.<\/p>$/);
    }
  });

  it.each(characters)("give $name 20 dice and three specialties, ready to claim", (character) => {
    const pools = Object.values(character.system.pools);
    expect(Object.keys(character.system.pools)).toEqual(["fight", "flight", "wits", "scared"]);
    expect(pools.reduce((sum, { max }) => sum + max, 0)).toBe(20);
    expect(pools.filter(({ value, max }) => value !== max || max < 1)).toEqual([]);
    expect(character.items.map(({ type }) => type)).toEqual(["specialty", "specialty", "specialty"]);
    expect(character).toMatchObject({
      system: { available: true },
      ownership: { default: 1 },
      prototypeToken: {
        actorLink: true,
        disposition: 1,
        sight: { enabled: true },
        bar1: { attribute: "pools.fight" },
        bar2: { attribute: "pools.flight" },
      },
    });
  });

  it.each(extras)("hide $name from players, and stand them on one map", (extra) => {
    expect(extra).toMatchObject({
      ownership: { default: 0 },
      prototypeToken: { actorLink: true, disposition: 0, displayBars: 0 },
    });
    const tokens = frightsScenarios.flatMap(({ scenes }) => scenes).flatMap((scene) => scene.tokens);
    expect(tokens.filter(({ actorId }) => actorId === extra._id)).toHaveLength(1);
  });

  it.each(monsters)("give $name a full pool of 4 to 10, hidden from players", (monster) => {
    const { max } = monster.system.monstrous;
    expect(max).toBeGreaterThanOrEqual(4);
    expect(max).toBeLessThanOrEqual(10);
    expect(monster).toMatchObject({
      system: { monstrous: { value: max } },
      ownership: { default: 0 },
      prototypeToken: {
        actorLink: true,
        displayBars: 40,
        bar1: { attribute: "monstrous" },
        bar2: { attribute: null },
      },
    });
  });

  it.each(frightsScenarios)("give $name a situation in every location", ({ journal: [notes] }) => {
    const locations = roomsOf(notes).map(({ text }) => text.content);
    expect(locations).not.toEqual([]);
    for (const location of locations) expect(location).toContain("Situation:");
  });
});

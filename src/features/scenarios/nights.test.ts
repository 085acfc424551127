import { beforeEach, expect, test, vi } from "vitest";
import { serveOpenNight } from "./nights.ts";

const { write, nightOf, nights, played } = vi.hoisted(() => {
  const write = vi.fn();
  const nightOf = (id, number) => ({
    id,
    update: write,
    delete: write,
    system: { number, scenario: id, roles: [], shelved: [], cast: [], log: { s1: "{}" } },
  });
  const played = { id: "scream", readState: () => ({ night: { cast: [] }, characters: {} }) };
  return { write, nightOf, nights: [nightOf("playing", 2), nightOf("aside", 1)], played };
});

vi.mock("../../foundry/batch.ts", () => ({ updateTogether: write }));
vi.mock("../../foundry/i18n.ts", () => ({ t: (key) => key }));
vi.mock("../../night/referee.ts", () => ({ skipStep: write }));
vi.mock("../../night/registry.ts", () => ({ allGames: () => [played], gameNamed: () => played }));
vi.mock("../../night/commit.ts", () => ({ ensureNight: () => nights[0], createNight: nightOf }));
vi.mock("../../night/current.ts", () => ({
  nightsInPlay: () => nights,
  currentNight: () => nights[0],
  currentGame: () => played,
  filmTitle: () => "",
  isReceipted: () => false,
}));
vi.stubGlobal("game", { actors: [], scenes: {} });
beforeEach(() => void write.mockClear());

const GM = { id: "gm", isGM: true };
const opening = {
  scenario: "new",
  title: "",
  game: "scream",
  actors: [],
  imported: [],
  scene: "",
  journal: "",
};

test.each([
  ["begins a night", { opening }],
  ["takes up one that is put aside", { night: "aside" }],
  ["goes back to the one that is being played", { night: "playing" }],
])("only a tab that is still the referee %s", async (_title, fields) => {
  const command = { type: "openNight", id: "0123456789abcdef", ...fields };
  expect(await serveOpenNight(command, GM, () => false)).toMatchObject({ reason: "notSaved" });
  expect(write).not.toHaveBeenCalled();
  await serveOpenNight(command, GM, () => true);
  expect(write).toHaveBeenCalled();
});

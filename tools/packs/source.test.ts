import { describe, expect, it, vi } from "vitest";
import language from "../../lang/en.json" with { type: "json" };
import { Gallery } from "../../src/content/art/gallery.ts";
import { loadContents } from "../../src/content/documents/contents.ts";
import { loadFrightsCharacter } from "../../src/content/documents/frights-actors.ts";
import { pitchTables } from "../../src/content/documents/pitch-tables.ts";
import { scratch } from "../scratch.fixture.ts";
import { edited } from "./edited.fixture.ts";
import { SourceFiles } from "./source-files.ts";

// Painting a floor plan takes most of the time, and comes after the plan is checked.
vi.mock("../../src/content/map/draw.ts", () => ({ drawMap: () => "" }));

const AXE = "packs/gear/fire-axe.yaml";
const DEE = "packs/starter/characters/dee-whitlock.yaml";
const DOT = "packs/lane-six/characters/dot-mazur.yaml";
const PLACES = "packs/pitch-tables/the-place.yaml";
const FACE = "packs/starter/portraits/dee-whitlock.svg";
const FIRST = "packs/starter/adventure.yaml";
const HANDOUT = "packs/starter/handouts/rules.md";
const JOURNAL = "packs/starter/journal.md";
const MAP = "packs/starter/map.yaml";

function complaintAbout(sources: SourceFiles): string {
  try {
    loadContents(sources, language.SCREAM);
    return "none";
  } catch (error) {
    return (error as Error).message;
  }
}

describe("a mistake names its file and its cause", () => {
  it.each([
    [AXE, "name: Fire Axe", "name: Fire: Axe", "at line 1"],
    [AXE, "name: Fire Axe", "", "name is missing"],
    [AXE, "name:", "weight: 3\nname:", "weight is not a known field"],
    [AXE, '"#c21f33"', "red", "colour must be a colour"],
    [AXE, "icon: fire-axe", "icon: fire-ax", '"fire-ax" is not a game-icons name'],
    [AXE, "icon: fire-axe", "icon: banjo", 'credit the artist of "banjo"'],
    [DEE, "mend: -1", "mend: 2", "skills must place 2, 1, 1, 0, 0 and -1"],
    [DEE, "mend: -1", "mend: low", 'skills.mend must be number, not "low"'],
    [DEE, "baseball-bat", "bazooka", 'gear "bazooka" has no file'],
    [DEE, "baseball-bat", "roller-skates", "gear lists a piece twice"],
    ["packs/starter/horror.yaml", "Reverse direction", "Blow the Whistle", "moves must have different names"],
    [FACE, "#nose-broad", "#snout", '"#snout" is neither here nor in'],
    [FACE, "--skin", "--hide", "set --skin"],
    [FACE, "</svg>", "<text>Dee</text></svg>", "depends on installed fonts"],
    ["packs/starter/poster.svg", "actor:horror", "actor:ghost", '"actor:ghost" is not in the cast'],
    [HANDOUT, "## For your safety", "## For your safety\n\n{{column-1}}", 'unknown insert "column-1"'],
    [JOURNAL, "# Last Skate: GM Notes", "", 'start with "# Name"'],
    [JOURNAL, "## Cold open", "## Cast", 'two pages are called "Cast"'],
    [JOURNAL, "actor:horror", "actor:ghost", 'unknown link "actor:ghost"'],
    [MAP, "B B B B", "B B B", "grid row 1 has 29 squares, but row 0 has 30"],
    [MAP, "B B B B", "B Z B B", 'grid row 1 uses "Z"'],
    [MAP, "[6, 2], to: [6, 3]", "[7, 2], to: [7, 3]", "the door from [7, 2] to [7, 3] is not on a wall"],
    [MAP, "[6, 2], to: [6, 3]", "[6, 2], to: [7, 3]", "must run along one grid line"],
    [MAP, "[6, 2], to: [6, 3]", "[8, 4], to: [9, 4]", "overlaps another opening"],
    [MAP, "door, from: [6, 2]", "window, from: [6, 2]", "no door leads from the start to Boiler room"],
    [MAP, "door, from: [6, 2]", "arch, from: [6, 2]", "horror must be shut in a windowless room"],
    [MAP, "[[4, 2]]", "[[40, 2]]", "[40, 2] is off the map"],
    [MAP, "[[4, 2]]", "[[4, 2], [8, 2]]", "horror must be shut in a windowless room"],
    [MAP, "[[4, 2]]", "[]", "horror must give a square"],
    [MAP, "walt-dorsey", "dee-whitlock", '"dee-whitlock" is not one of the extras'],
    [JOURNAL, "handout:ticket", "handout:stub", 'unknown link "handout:stub"'],
    ["packs/starter/handouts/ticket.md", "One edge", "{{column-1}}", 'unknown insert "column-1"'],
    ["packs/starter/handouts/ticket.svg", " 640", " 900", 'it needs one <svg viewBox="0 0 WIDTH 640">'],
    [FIRST, "[map, mini-golf]", "[]", "maps must name a floor plan"],
    [FIRST, "name:", "follows: first-skate\nname:", 'follows "first-skate", which is not another scenario'],
    [FIRST, "name:", "follows: starter\nname:", 'follows "starter", which is not another scenario'],
    ["packs/hold-still/vault.yaml", ", solid: true", "", "no door leads from the start to The mountain"],
    [MAP, "start: [10, 8]", "start: [10, 5]", "[8, 3], near the start, is in another area"],
    [
      MAP,
      "props:",
      "props:\n  - { kind: safe, at: [9.5, 8.5] }",
      "[9, 8], near the start, is blocked by a safe",
    ],
    [MAP, "at: [10.5, 8.5], radius: 5", "at: [10.5, 8.5], radius: 1", "near the start, is unlit"],
    [MAP, "kind: rink", "kind: moat", "props.0.kind must be"],
    [MAP, "2. Lobby", "2. Foyer", 'the pin "2. Foyer" matches no heading'],
  ])("%s: %j as %j", (file, from, to, cause) => {
    const message = complaintAbout(edited(file, from, to));
    expect(message).toContain(`${file}: `);
    expect(message).toContain(cause);
  });

  it("a rule that has no words", () => {
    const { lightsOut, ...FreeMove } = language.SCREAM.FreeMove;
    expect(() => loadContents(new SourceFiles(), { ...language.SCREAM, FreeMove })).toThrow(
      "lang/en.json: SCREAM.FreeMove.lightsOut needs a name and a text",
    );
  });

  // These sources are read last, so each goes straight to its loader to spare reading all the others first.
  it.each([
    ["fight: 8", "fight: 9", "pools must add up to 20"],
    ["fight: 8, flight: 4", "fight: 12, flight: 0", "pools.flight must be at least 1"],
    ["strong-back", "seen-it-all", "specialties must name 3 different ones"],
    ["home-run-swing", "juggler", 'specialty "juggler" has no file'],
  ])("a Frights! character: %j as %j", (from, to, cause) => {
    const sources = edited(DOT, from, to);
    const context = { sources, gallery: new Gallery(sources), gear: new Map(), specialties: new Map() };
    expect(() => loadFrightsCharacter(DOT, { ...context, adventure: "lane-six", backdrop: "rays" })).toThrow(
      `${DOT}: ${cause}`,
    );
  });

  it.each([
    ["desert motel", "{desert} motel", "0 must be one plain, capitalised sentence"],
    ["- A desert", "# A desert", "the file must have 20 rows"],
  ])("a pitch table: %j as %j", (from, to, cause) => {
    const sources = edited(PLACES, from, to);
    expect(() => pitchTables(sources, new Gallery(sources))).toThrow(`${PLACES}: ${cause}`);
  });
});

describe("reading sources", () => {
  it("refuses a missing, stray or badly named file", () => {
    const sources = new SourceFiles(scratch({ "a/axe.yml": "", "b/Fire Axe.yaml": "" }));
    expect(() => sources.text("a/saw.yaml")).toThrow("a/saw.yaml: the file is missing");
    expect(() => sources.list("a", ".yaml")).toThrow("a/axe.yml: this folder takes only .yaml files");
    expect(() => sources.list("b", ".yaml")).toThrow("b/Fire Axe.yaml: name it with lower-case letters");
  });

  it("ignores Windows line ends and a byte-order mark", () => {
    expect(new SourceFiles(scratch({ "a.md": "\uFEFFa\r\nb\r\n" })).text("a.md")).toBe("a\nb\n");
  });
});

import { expect, test } from "vitest";
import { droppedFrom } from "./drop-zone.ts";

test.for([
  [["motel.zip"], false, "motel.zip", undefined],
  [["motel"], true, "motel", "aFolder"],
  [["media", "module.json", "scenario.json"], true, "scenario.json", "bareScenario"],
  [["a.uvtt", "b.uvtt"], false, "a.uvtt", "oneAtATime"],
  [["hut.JPG", "hut.json"], false, "hut.json", undefined],
  [["a.png", "b.png"], false, "a.png", "oneAtATime"],
  [["motel.zip", "a.png"], false, "motel.zip", "oneAtATime"],
  [["a.json", "a.png", "b.png"], false, "a.json", "oneAtATime"],
])("dropping %j", ([names, hasFolder, name, reason]) => {
  const { file, problem } = droppedFrom(
    names.map((each) => new File([], each)),
    hasFolder,
  );
  expect([file.name, problem?.reason]).toEqual([name, reason]);
});

// A picture, and the rooms drawn over it, become a scene and a journal.
import { OWNERSHIP, SORT_STEP } from "../../../content/documents/document.ts";
import { checkCounts, checkGrid } from "../../../content/files/limits.ts";
import type { Source } from "../../../content/scenario/scenario.ts";
import { floorOf, type FloorRoom } from "../../../content/sketch/floor.ts";
import { layOutSketch } from "../../../content/sketch/layout.ts";
import type { Sketch } from "../../../content/sketch/sketch.ts";
import { paragraph } from "../../../foundry/html.ts";
import { listText, t } from "../../../foundry/i18n.ts";
import { asset } from "../../../rules/shared/system.ts";
import { begin, type ImportedMap, type Task } from "./imported.ts";
import { pictureWarnings, startingAt, storePicture, type OpenPicture } from "./picture.ts";
import { sceneSource, writeScene } from "./write.ts";

function pageFor({ name, leadsTo }: FloorRoom, index: number): Source {
  const rooms = listText(leadsTo.map((room) => room ?? t("Sketch.outside")));
  const doors = leadsTo.length > 0 ? t("Sketch.Page.doors", { rooms }) : t("Sketch.Page.noDoors");
  return {
    _id: foundry.utils.randomID(),
    name,
    type: "text",
    text: { content: paragraph(t("Sketch.Page.prompt")) + paragraph(doors) },
    sort: (index + 1) * SORT_STEP,
  };
}

export async function fromSketch(
  name: string,
  opened: OpenPicture,
  sketch: Sketch,
  task: Task,
): Promise<ImportedMap> {
  const floor = floorOf(sketch);
  const layout = layOutSketch(sketch, floor);
  checkCounts(layout.walls.length, layout.lights.length);
  checkGrid(1, layout.grid.size);
  begin("uploading", task);
  const aligned = await startingAt(opened, sketch.grid);
  task.signal?.throwIfAborted();
  const picture = await storePicture(name, aligned);

  const pages = floor.rooms.filter(({ parts }) => parts.length > 0).map(pageFor);
  const journal = { _id: foundry.utils.randomID(), name, pages, ownership: { default: OWNERSHIP.none } };
  const notes = layout.pins.map(({ name: text, x, y }) => ({
    ...{ x, y, text, entryId: journal._id, pageId: pages.find((page) => page.name === text)?._id },
    texture: { src: asset("defaults/pin.webp") },
  }));
  const [first] = notes;
  const source = {
    ...sceneSource(name, layout, picture, first && { start: { x: first.x, y: first.y } }),
    ...(first && { notes, journal: journal._id }),
  };
  return {
    scene: await writeScene(source, task, first && journal),
    picture,
    layout,
    warnings: pictureWarnings(aligned, layout),
    lighting: first ? null : "unlit",
  };
}

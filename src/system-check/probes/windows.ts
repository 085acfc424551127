// Sheets, and the other things that the system adds to Foundry's interface.
import { element } from "../../foundry/html.ts";
import { sentences, t } from "../../foundry/i18n.ts";
import { soundFile } from "../../rules/shared/sounds.ts";
import { asset, SYSTEM_ID } from "../../rules/shared/system.ts";
import { readField, withValues } from "../../ui/fields.ts";
import { renderTemplate } from "../../ui/templates.ts";
import { openSheet, sheetOf } from "../../ui/windows.ts";
import { present, same, unserved, waitFor } from "../expect.ts";
import { faultsOf } from "../legibility.ts";
import type { Scratch } from "../scratch.ts";
import type { Probes } from "./types.ts";

type Sheet = foundry.applications.api.ApplicationV2;

const ACTOR_TYPES = ["character", "horror", "frightsCharacter", "frightsMonster"];
const ITEM_TYPES = ["gear", "move", "specialty"] as const;

export async function opened(scratch: Scratch, document: Actor | Item): Promise<Sheet> {
  const sheet = present(sheetOf(document), document.type);
  scratch.afterwards(() => sheet.close({ animate: false }));
  await openSheet(document);
  return sheet;
}

function nameField({ element }: Sheet): HTMLInputElement {
  return present(element.querySelector<HTMLInputElement>("input[name=name]"), "input[name=name]");
}

export const WINDOWS: Probes = {
  /** Foundry's own field for a file, as our forms write it and read it. */
  async filePicker(scratch) {
    const [form, path] = [
      document.body.appendChild(element("form", { hidden: true })),
      soundFile("wind").path,
    ];
    scratch.afterwards(() => {
      form.remove();
    });
    const fields = withValues([{ kind: "file", type: "audio", name: "file", label: "" }], { file: path });
    form.innerHTML = await renderTemplate("prompt/form", { fields });
    present(form.querySelector("file-picker input"), "file-picker input");
    same(readField(present(form.querySelector("[name=file]"), "[name=file]")), path);
  },

  async sheets(scratch) {
    const documents: (Actor | Item)[] = [await scratch.night()];
    for (const type of ACTOR_TYPES) documents.push(await scratch.actor(type));
    const items = ITEM_TYPES.map((type) => ({ name: scratch.name, type }));
    documents.push(...(await scratch.actor("horror", { items })).items);
    same(documents.length, 1 + ACTOR_TYPES.length + ITEM_TYPES.length);

    const faults = [];
    for (const document of documents) {
      const sheet = await opened(scratch, document);
      const body = sheet.element.querySelector<HTMLElement>(".sth-window > .window-content");
      const found = body ? faultsOf(body) : [t("Check.fault.foreign")];
      faults.push(...found.map((fault) => `${document.type}: ${fault}`));
      await sheet.close({ animate: false });
    }
    if (faults.length > 0) throw new Error(sentences(...faults));
  },

  async form(scratch) {
    const actor = await scratch.character();
    const field = nameField(await opened(scratch, actor));
    same(field.value, scratch.name);
    const before: unknown = actor.toObject().system;
    field.value = `${scratch.name} 2`;
    field.dispatchEvent(new Event("change", { bubbles: true }));
    await waitFor(() => actor.name !== scratch.name);
    same([actor.name, actor.toObject().system], [`${scratch.name} 2`, before]);
  },

  async typing(scratch) {
    const actor = await scratch.character();
    const sheet = await opened(scratch, actor);
    const marks = (): number => sheet.element.querySelectorAll(".sth-filled").length;
    const before = marks();
    nameField(sheet).value = "…";
    await actor.update({ system: { wounds: { value: 2 } } });
    await waitFor(() => marks() !== before);
    same({ redrawn: marks() !== before, typed: nameField(sheet).value }, { redrawn: true, typed: "…" });
  },

  async files() {
    const icons = CONFIG.statusEffects.flatMap(({ img }) => (img?.includes(SYSTEM_ID) ? img : []));
    const portraits = ACTOR_TYPES.map((type) => asset(`defaults/${type}.webp`));
    same(await unserved([...icons, ...portraits, asset("sounds/slam.wav")]), []);
    for (const font of ['14px "Scream Display"', '500 14px "Scream Text"'])
      present((await document.fonts.load(font))[0], font);
  },

  controls() {
    for (const id of ["gm", "player"]) present(game.tours.get(`${SYSTEM_ID}.${id}`), `tour ${id}`);
    present(document.querySelector(".sth-safety button"), ".sth-safety");
    present(document.querySelector(".sth-door"), ".sth-door");
    return Promise.resolve();
  },
};

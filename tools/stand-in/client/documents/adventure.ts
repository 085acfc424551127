import { COLLECTIONS, type DocumentName } from "../../shared/catalogue.ts";
import { type Data, listOf, textOf } from "../../shared/objects.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { configOf } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { type Schema, SetField } from "../data/containers.ts";
import { HTMLField } from "../data/fields.ts";
import { words } from "../words.ts";
import { HostDocument } from "./document.ts";
import { DocumentField, image, listed } from "./schemas.ts";
import { worldCollection } from "./world.ts";

const CONTENTS: DocumentName[] = ["Folder", "Actor", "Item", "JournalEntry", "Scene", "RollTable"];

type ByName<T> = Partial<Record<DocumentName, T[]>>;
type Callback = (data: Data, options: Data) => unknown;

interface ImportOptions extends Data {
  dialog?: boolean;
  importFields?: string[];
  preImport?: Callback[];
  postImport?: Callback[];
}

export class Adventure extends HostDocument {
  static override documentName: DocumentName = "Adventure";

  declare description: string;

  /** Contents are cleaned by this version's schemas, which is how a v13 Scene loses its picture on v14. */
  static override defineSchema(): Schema {
    const contents = CONTENTS.map((documentName): [string, SetField] => [
      COLLECTIONS[documentName],
      new SetField(new DocumentField({ documentName })),
    ]);
    return {
      ...listed(),
      ...Object.fromEntries(contents),
      img: image(),
      caption: new HTMLField(),
      description: new HTMLField(),
    };
  }

  async import(given: ImportOptions = {}): Promise<Data> {
    const options = { dialog: true, importFields: [], preImport: [], postImport: [], ...given };
    const { toCreate, toUpdate } = this.#sort(options.importFields);
    if (!Hooks.call("preImportAdventure", this, options, toCreate, toUpdate))
      return { created: {}, updated: {} };
    if (options.dialog && Object.keys(toUpdate).length > 0) {
      const question = { window: { title: this.name }, content: `<p>${words.overwriteWarning}</p>` };
      if (!(await DialogV2.confirm(question))) return { created: {}, updated: {} };
    }
    for (const callback of options.preImport) await callback.call(this, { toCreate, toUpdate }, options);

    const created: ByName<HostDocument> = {};
    const updated: ByName<HostDocument> = {};
    for (const name of CONTENTS) {
      const { documentClass } = configOf(name);
      const [fresh, known] = [toCreate[name], toUpdate[name]];
      if (fresh) created[name] = await documentClass.createDocuments(fresh, { keepId: true });
      if (known)
        updated[name] = await documentClass.updateDocuments(known, { diff: false, recursive: false });
    }
    for (const callback of options.postImport) await callback.call(this, { created, updated }, options);
    Hooks.callAll("importAdventure", this, options, created, updated);
    return { created, updated };
  }

  #sort(fields: string[]): { toCreate: ByName<Data>; toUpdate: ByName<Data> } {
    const toCreate: ByName<Data> = {};
    const toUpdate: ByName<Data> = {};
    const adventure = this.toObject();
    for (const name of CONTENTS) {
      if (fields.length > 0 && !fields.includes("all") && !fields.includes(COLLECTIONS[name])) continue;
      for (const source of listOf(adventure[COLLECTIONS[name]])) {
        const group = worldCollection(name)?.has(textOf(source._id)) ? toUpdate : toCreate;
        (group[name] ??= []).push(source);
      }
    }
    return { toCreate, toUpdate };
  }
}

/** Fields that hold a model. */
import { type Data, dataOf, deepClone, isData } from "../../shared/objects.ts";
import { ObjectField, plain } from "./containers.ts";
import type { DataField } from "./fields.ts";
import type { DataModel } from "./model.ts";

/** A field whose value is a model, chosen by `modelFor`. Without one it is a plain object. */
export abstract class ModelField extends ObjectField {
  abstract modelFor(siblings: Data): typeof DataModel | undefined;

  override child(key: string, siblings: Data): DataField | undefined {
    return this.modelFor(siblings)?.schema.child(key);
  }

  override initialize(value: unknown, parent: DataModel | null): unknown {
    const Model = this.modelFor(parent?._source ?? {});
    return Model && isData(value) ? new Model(value, { parent, adopt: true }) : deepClone(value);
  }

  override migrate(value: unknown, siblings: Data): void {
    if (isData(value)) this.modelFor(siblings)?.migrateDataSafe(value);
  }

  protected override cast(value: unknown, siblings: Data): Data {
    return this.modelFor(siblings)?.cleanData(plain(value)) ?? super.cast(value, siblings);
  }

  protected override problem(value: unknown, path: string, siblings: Data): string | undefined {
    this.modelFor(siblings)?.checkSource(dataOf(value), path);
    return undefined;
  }
}

export class EmbeddedDataField extends ModelField {
  readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(options);
    this.model = model;
  }

  override modelFor(): typeof DataModel {
    return this.model;
  }
}

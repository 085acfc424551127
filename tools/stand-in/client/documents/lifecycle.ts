import { type Data, isData, textOf } from "../../shared/objects.ts";
import { guarded } from "../core/hooks.ts";
import { session } from "../core/session.ts";
import { DataModel, type ModelContext, TypeDataModel } from "../data/model.ts";

/** The steps of a document's life that a system may override. Most pass the call on to the subtype's model. */
export class Lifecycle extends DataModel {
  declare system: unknown;

  constructor(data: object = {}, context: ModelContext = {}) {
    super(data, context);
    // An adopted document is prepared by its parent.
    if (!context.adopt) this.prepareSafely();
  }

  static _preCreateOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  static _preUpdateOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  static _preDeleteOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  static _onCreateOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  static _onUpdateOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  static _onDeleteOperation(_documents: unknown[], _operation: Data, _user: unknown): Promise<unknown> {
    return Promise.resolve();
  }

  override reset(): void {
    super.reset();
    this.prepareSafely();
  }

  prepareSafely(): void {
    if (session.preparing) guarded(this.prepareData.bind(this));
  }

  /** Partial changes do not name their subtype, so the document has to pick the model. */
  migrateSystem({ type, system }: Data): void {
    const Model = modelOf(this)?.constructor as typeof DataModel | undefined;
    if (!textOf(type) && isData(system)) Model?.migrateDataSafe(system);
  }

  prepareData(): void {
    modelOf(this)?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    modelOf(this)?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {
    // For subclasses.
  }

  prepareEmbeddedDocuments(): void {
    // For subclasses.
  }

  prepareDerivedData(): void {
    // For subclasses.
  }

  async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preCreate(data, options, user);
  }

  async _preUpdate(changes: Data, options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preUpdate(changes, options, user);
  }

  async _preDelete(options: Data, user: unknown): Promise<unknown> {
    return modelOf(this)?._preDelete(options, user);
  }

  _onCreate(data: Data, options: Data, userId: string): void {
    modelOf(this)?._onCreate(data, options, userId);
  }

  _onUpdate(changes: Data, options: Data, userId: string): void {
    modelOf(this)?._onUpdate(changes, options, userId);
  }

  _onDelete(options: Data, userId: string): void {
    modelOf(this)?._onDelete(options, userId);
  }
}

function modelOf({ system }: Lifecycle): TypeDataModel | undefined {
  return system instanceof TypeDataModel ? system : undefined;
}

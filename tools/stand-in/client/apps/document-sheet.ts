import { OWNERSHIP } from "../../shared/catalogue.ts";
import { type Data, dataOf, expandObject, getProperty, mergeObject, textOf } from "../../shared/objects.ts";
import { configOf } from "../core/config.ts";
import { format, has, localize } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import { tryChanges } from "../data/model.ts";
import type { HostDocument } from "../documents/document.ts";
import { notifications } from "../page/notifications.ts";
import { words } from "../words.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import { h, labelled } from "./dom.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { AppOptions, RenderOptions } from "./options.ts";

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: OWNERSHIP.LIMITED,
    editPermission: OWNERSHIP.OWNER,
    actions: { editImage },
    form: { handler: submitDocument },
  };

  override _initializeApplicationOptions(options: Data): AppOptions {
    const uniqueId = `${this.constructor.name}-${(options.document as HostDocument).uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(options), uniqueId };
  }

  get document(): HostDocument {
    return this.options.document as HostDocument;
  }

  override get title(): string {
    const { documentName, type = "", name } = this.document;
    const label = configOf(documentName).typeLabels[type] ?? "";
    return has(label) ? `${localize(label)}: ${name}` : name;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(me(), Number(this.options.viewPermission));
  }

  get isEditable(): boolean {
    return !this.document.pack && this.document.testUserPermission(me(), Number(this.options.editPermission));
  }

  override _canRender({ force }: RenderOptions): boolean {
    if (this.isVisible) return true;
    if (force) notifications.warn(format(words.mayNotView, { type: this.document.documentName }));
    else void this.close();
    return false;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    if (getProperty(options.renderData, "name") !== undefined)
      options.window = { title: this.title, ...options.window };
  }

  override _prepareContext(_options: RenderOptions): Promise<Data> {
    const { document, isEditable: editable, id: rootId } = this;
    const { _source: source, schema } = document;
    return Promise.resolve({ document, source, fields: schema.fields, editable, user: me(), rootId });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return expandObject(formData.object);
  }

  _prepareSubmitData(
    event: Event,
    form: HTMLFormElement,
    formData: FormDataExtended,
    updateData: Data = {},
  ): Data {
    const changes = mergeObject(this._processFormData(event, form, formData), updateData);
    tryChanges(this.document, changes, {});
    return changes;
  }

  async _processSubmitData(
    _event: Event,
    _form: HTMLFormElement,
    changes: Data,
    options: Data = {},
  ): Promise<void> {
    await this.document.update(changes, options);
  }
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, dataOf(updateData)),
    options,
  );
}

async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path)
    throw new Error("editImage needs an <img> with data-edit.");
  if (!this.isEditable) return;
  if (!me().can("FILES_BROWSE")) {
    notifications.warn(words.mayNotBrowse);
    return;
  }
  const input = h("input", {
    type: "text",
    name: "path",
    value: textOf(getProperty(this.document._source, path)),
  });
  const content = h("div", {}, labelled(words.picturePath, input));
  const answer = await DialogV2.input({ window: { title: words.changePicture }, content });
  if (answer) await this.document.update({ [path]: dataOf(answer).path });
}

/** The `foundry` namespace. */
import * as objects from "../../shared/objects.ts";
import { escapeHTML, isNewerVersion, randomID } from "../../shared/text.ts";
import { ApplicationV2, instances } from "../apps/application.ts";
import { DialogV2 } from "../apps/dialog.ts";
import { DocumentSheetV2 } from "../apps/document-sheet.ts";
import { cleanHTML } from "../apps/dom.ts";
import { FilePicker } from "../apps/file-picker.ts";
import { FormDataExtended } from "../apps/form-data.ts";
import { HandlebarsApplicationMixin } from "../apps/handlebars-mixin.ts";
import { DocumentSheetConfig } from "../apps/sheet-registry.ts";
import { ActorSheetV2, ItemSheetV2 } from "../apps/sheets.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../apps/templates.ts";
import { TextEditor } from "../apps/text-editor.ts";
import { Sound } from "../core/audio.ts";
import { Collection } from "../core/collection.ts";
import { CONST } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { KeyboardManager } from "../core/keybindings.ts";
import { isV14 } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import { ArrayField, ObjectField, SchemaField, SetField, TypedObjectField } from "../data/containers.ts";
import { EmbeddedDataField } from "../data/model-fields.ts";
import * as fields from "../data/fields.ts";
import { DataModel, TypeDataModel } from "../data/model.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import { Roll } from "../dice/roll.ts";
import { Die, NumericTerm, OperatorTerm } from "../dice/terms.ts";
import { HostDocument } from "../documents/document.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { Tour } from "../page/tour.ts";
import { documentClasses } from "./documents.ts";

function debounce(callback: (...args: unknown[]) => unknown, delay: number): (...args: unknown[]) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

export function foundryNamespace(): object {
  const { deepClone, diffObject, expandObject, flattenObject, getProperty, hasProperty, isEmpty } = objects;
  const { mergeObject, setProperty } = objects;
  const { ValidationError, ...valueFields } = fields;
  const containers = { ArrayField, EmbeddedDataField, ObjectField, SchemaField, SetField, TypedObjectField };
  const operators = strict("foundry.data.operators", { ForcedDeletion, ForcedReplacement });

  return strict("foundry", {
    CONST,
    abstract: strict("foundry.abstract", { DataModel, TypeDataModel, Document: HostDocument }),
    applications: strict("foundry.applications", {
      instances,
      api: strict("foundry.applications.api", {
        ApplicationV2,
        DialogV2,
        DocumentSheetV2,
        HandlebarsApplicationMixin,
      }),
      apps: strict("foundry.applications.apps", { DocumentSheetConfig, FilePicker }),
      handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
      sheets: strict("foundry.applications.sheets", { ActorSheetV2, ItemSheetV2 }),
      ux: strict("foundry.applications.ux", { FormDataExtended, TextEditor }),
    }),
    data: strict(
      "foundry.data",
      {
        fields: strict("foundry.data.fields", { ...valueFields, ...containers }),
        ...(isV14() && { operators }),
      },
      ["operators"],
    ),
    dice: strict("foundry.dice", {
      Roll,
      terms: strict("foundry.dice.terms", { Die, NumericTerm, OperatorTerm }),
    }),
    documents: strict("foundry.documents", documentClasses(), isV14() ? [] : ["Level", "modifyBatch"]),
    helpers: strict("foundry.helpers", {
      Hooks,
      interaction: strict("foundry.helpers.interaction", { KeyboardManager }),
    }),
    audio: strict("foundry.audio", { Sound }),
    nue: strict("foundry.nue", { Tour }),
    utils: strict("foundry.utils", {
      Collection,
      cleanHTML,
      debounce,
      deepClone,
      diffObject,
      escapeHTML,
      expandObject,
      flattenObject,
      fromUuid,
      fromUuidSync,
      getProperty,
      hasProperty,
      isEmpty,
      isNewerVersion,
      mergeObject,
      randomID,
      setProperty,
    }),
  });
}

import type { DocumentName } from "../../shared/catalogue.ts";
import { me } from "../core/session.ts";
import type { Schema } from "../data/containers.ts";
import { DocumentIdField, StringField } from "../data/fields.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

const AsyncFunction = (async () => Promise.resolve()).constructor as new (
  body: string,
) => () => Promise<unknown>;

export class Macro extends HostDocument {
  static override documentName: DocumentName = "Macro";

  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      type: new StringField({ required: true, initial: "chat", choices: ["chat", "script"] }),
      author: new DocumentIdField({ initial: () => me().id }),
      img: field.image(),
      command: field.text(),
      ownership: field.ownership(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === me().id;
  }

  execute(): Promise<unknown> {
    if (this.type !== "script") throw new Error("The stand-in runs only script macros.");
    return new AsyncFunction(this.command)();
  }
}

import type { DocumentName } from "../../shared/catalogue.ts";
import type { Data } from "../../shared/objects.ts";
import { escapeHTML } from "../../shared/text.ts";
import type { Collection } from "../core/collection.ts";
import { format } from "../core/i18n.ts";
import { retireKeys } from "../core/strict.ts";
import { ArrayField, type Schema } from "../data/containers.ts";
import { DocumentUUIDField, HTMLField, StringField } from "../data/fields.ts";
import { chosenMode, modeOption, withMode } from "../dice/modes.ts";
import { Roll } from "../dice/roll.ts";
import { words } from "../words.ts";
import { ChatMessage } from "./chat-message.ts";
import { HostDocument } from "./document.ts";
import * as field from "./schemas.ts";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

export class RollTable extends HostDocument {
  static override documentName: DocumentName = "RollTable";

  declare description: string;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;
  declare results: Collection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...field.listed(),
      img: field.image("icons/svg/d20-grey.svg"),
      description: new HTMLField(),
      formula: field.text(),
      replacement: field.flag(true),
      displayRoll: field.flag(true),
      results: new field.EmbeddedCollectionField("TableResult"),
      ownership: field.ownership(),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range: [low, high] }) => !drawn && total >= low && total <= high);
  }

  async roll({ roll }: { roll?: Roll | undefined } = {}): Promise<Draw> {
    if (!this.formula) throw new Error(`The table "${this.name}" has no formula.`);
    // Foundry rolls again even when it is handed an evaluated Roll.
    const rolled = await new Roll(roll?.formula ?? this.formula).evaluate();
    return { roll: rolled, results: this.getResultsForRoll(rolled.total ?? 0) };
  }

  async draw(options: Data & { roll?: Roll; displayChat?: boolean } = {}): Promise<Draw> {
    const mode = modeOption(options) ?? chosenMode();
    const { roll, results } = await this.roll(options);
    if (results.length === 0) return { roll, results };
    if (!this.replacement && !this.pack) {
      await this.updateEmbeddedDocuments(
        "TableResult",
        results.map(({ id }) => ({ _id: id, drawn: true })),
      );
    }
    if (options.displayChat !== false) {
      const rows = results.map(
        ({ name, description }) => `<li><strong>${escapeHTML(name)}</strong> ${description}</li>`,
      );
      const dice = this.displayRoll ? await roll.render() : "";
      const message = {
        flavor: format(words.drewFrom, { name: escapeHTML(this.name) }),
        content: `${dice}<ul class="table-results">${rows.join("")}</ul>`,
        rolls: [roll],
        flags: { core: { RollTable: this.id } },
      };
      await ChatMessage.create(withMode(message, mode));
    }
    return { roll, results };
  }

  resetResults(): Promise<HostDocument[]> {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ id }) => ({ _id: id, drawn: false })),
    );
  }
}

export class TableResult extends HostDocument {
  static override documentName: DocumentName = "TableResult";

  declare description: string;
  declare range: [number, number];
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...field.identity(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: field.text(),
      img: field.image(),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: field.integer(1, { positive: true }),
      range: new ArrayField(field.integer(0), { min: 2, max: 2 }),
      drawn: field.flag(),
      _stats: field.opaque(),
    };
  }

  static override migrateData(source: Data): Data {
    const retired = { text: "description", documentId: "documentUuid", documentCollection: "documentUuid" };
    retireKeys(source, "The TableResult field", retired);
    return super.migrateData(source);
  }
}

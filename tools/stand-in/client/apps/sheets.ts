import { type Data, textOf } from "../../shared/objects.ts";
import { Hooks } from "../core/hooks.ts";
import type { Actor } from "../documents/actor.ts";
import type { HostDocument } from "../documents/document.ts";
import type { TokenDocument } from "../documents/token.ts";
import { fromUuid } from "../documents/uuid.ts";
import { DocumentSheetV2 } from "./document-sheet.ts";
import { acceptDrops, getDragEventData, setDragData } from "./drag.ts";
import type { RenderOptions } from "./options.ts";

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }

  get token(): TokenDocument | null {
    return this.actor.token;
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    acceptDrops(this.element, (event) => this.isEditable && this._onDrop(event));
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const element of this.element.querySelectorAll<HTMLElement>(".draggable")) {
      element.draggable = this.isEditable;
      element.ondragstart = this._onDragStart.bind(this);
    }
  }

  _onDragStart(event: DragEvent): void {
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId);
    if (item) setDragData(event, item.toDragData());
  }

  async _onDrop(event: DragEvent): Promise<unknown> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data)) return null;
    const document = await fromUuid(textOf(data.uuid));
    return document && this._onDropDocument(event, document);
  }

  async _onDropDocument(event: DragEvent, document: HostDocument): Promise<unknown> {
    if (document.documentName === "Item") return this._onDropItem(event, document);
    return document.documentName === "Actor" ? this._onDropActor(event, document) : null;
  }

  _onDropActor(_event: DragEvent, _actor: HostDocument): Promise<unknown> {
    return Promise.resolve(null);
  }

  async _onDropItem(_event: DragEvent, item: HostDocument): Promise<unknown> {
    if (!this.actor.isOwner || item.parent === this.actor) return null;
    const keepId = !this.actor.items.has(item.key);
    return (await this.actor.createEmbeddedDocuments("Item", [item.toObject()], { keepId }))[0] ?? null;
  }
}

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): HostDocument {
    return this.document;
  }

  get actor(): HostDocument | null {
    return this.document.parent;
  }
}

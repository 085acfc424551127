/** The document classes, and their entries in CONFIG. */
import type { Data } from "../../shared/objects.ts";
import { config } from "../core/config.ts";
import { isV14 } from "../core/session.ts";
import { retire, strict } from "../core/strict.ts";
import { modes, withMode } from "../dice/modes.ts";
import { Roll } from "../dice/roll.ts";
import { Actor } from "../documents/actor.ts";
import { Adventure } from "../documents/adventure.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import type { HostDocument } from "../documents/document.ts";
import { ActiveEffect, Item } from "../documents/item.ts";
import { Folder, JournalEntry, JournalEntryPage } from "../documents/journal.ts";
import { Macro } from "../documents/macro.ts";
import { Playlist, PlaylistSound } from "../documents/playlist.ts";
import { RollTable, TableResult } from "../documents/roll-table.ts";
import { AmbientLightDocument, Level, NoteDocument, Scene, WallDocument } from "../documents/scene.ts";
import { typesOf } from "../documents/schemas.ts";
import { TokenDocument } from "../documents/token.ts";
import { User } from "../documents/user.ts";

export function documentClasses(): Record<string, typeof HostDocument> {
  return {
    ActiveEffect,
    Actor,
    Adventure,
    AmbientLightDocument,
    ChatMessage,
    Folder,
    Item,
    JournalEntry,
    JournalEntryPage,
    Macro,
    NoteDocument,
    Playlist,
    PlaylistSound,
    RollTable,
    Scene,
    TableResult,
    TokenDocument,
    User,
    WallDocument,
    ...(isV14() && { Level }),
  };
}

export function configureDocuments(): void {
  const labelledModes = Object.fromEntries(Object.entries(modes()).map(([mode, label]) => [mode, { label }]));
  const extras: Record<string, Data> = {
    Actor: { trackableAttributes: {} },
    ChatMessage: isV14() ? { modes: labelledModes } : {},
  };
  for (const documentClass of Object.values(documentClasses())) {
    const name = documentClass.documentName;
    const typeLabels = Object.fromEntries(
      typesOf(name)
        .slice(1)
        .map((type) => [type, `TYPES.${name}.${type}`]),
    );
    const entry = { documentClass, dataModels: {}, typeLabels, typeIcons: {}, ...extras[name] };
    Reflect.set(config, name, strict(`CONFIG.${name}`, entry, ["modes"]));
  }
  config.Dice.rolls.push(Roll);
  config.Dice = strict("CONFIG.Dice", { ...config.Dice, rollModes: labelledModes });
  config.TextEditor = strict("CONFIG.TextEditor", config.TextEditor);

  retire(ChatMessage.prototype, "ChatMessage", "user", "author");
  retire(ChatMessage.prototype, "ChatMessage", "getHTML", "renderHTML");
  retire(TableResult.prototype, "TableResult", "text", "name or description");
  Reflect.set(ChatMessage, isV14() ? "applyMode" : "applyRollMode", withMode);
  if (!isV14()) return;
  retire(ChatMessage, "ChatMessage", "applyRollMode", "applyMode");
  retire(config.Dice, "CONFIG.Dice", "rollModes", "CONFIG.ChatMessage.modes");
  for (const key of ["background", "backgroundColor", "foreground"])
    retire(Scene.prototype, "Scene", key, "its Level");
}

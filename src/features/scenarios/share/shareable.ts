// What this world has to share.
import { dataOf, type Data } from "../../../content/files/json.ts";
import { isNight } from "../../../content/scenario/clean.ts";
import { gatherer, type Gather } from "../../../content/scenario/gather.ts";
import {
  DOCUMENT_NAMES,
  SHARED_KINDS,
  type Entry,
  type SharedKind,
} from "../../../content/scenario/scenario.ts";
import { withoutPlay, type PlayContext, type Shareable } from "../../../content/scenario/strip.ts";
import { pictureOf } from "../../../foundry/compat.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { collectionOf, type WorldDocument } from "../documents.ts";

export function stamp(): Data {
  return { coreVersion: game.version, systemId: SYSTEM_ID, systemVersion: game.system.version };
}

export function shareable(kind: SharedKind): WorldDocument[] {
  return collectionOf(kind).filter((document) => !isNight(document));
}

function playContext(): PlayContext {
  return {
    modelOf: (kind, type) => dataOf(CONFIG[DOCUMENT_NAMES[kind]].dataModels)[String(type)] as Shareable,
    actorType(id) {
      const actor = game.actors.get(String(id));
      return actor && !isNight(actor) ? actor.type : undefined;
    },
    isPlayer: (id) => game.users.get(id)?.isGM === false,
    stamp: stamp(),
  };
}

function read(id: string, context: PlayContext): Entry<SharedKind> | undefined {
  for (const kind of SHARED_KINDS) {
    const document = collectionOf(kind).get(id);
    if (!document || isNight(document)) continue;
    const source = withoutPlay({ kind, source: document.toObject() }, context);
    const scene = kind === "scenes" && game.scenes.get(id);
    // The copy from which Foundry 14 gets the picture back, should it drop it.
    if (scene) dataOf(dataOf(source.flags)[SYSTEM_ID]).background = pictureOf(scene);
    return { kind, source };
  }
  return undefined;
}

/** It sees each document as it was when first needed. */
export function worldGatherer(): Gather {
  const context = playContext();
  const items = collectionOf("items").map((item) => item.toObject());
  return gatherer((id) => read(id, context), items);
}

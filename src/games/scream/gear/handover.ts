// Moves an item from one actor to another, after the step that said so.
import { t } from "../../../foundry/i18n.ts";
import type { Step } from "../../../referee/steps.ts";
import type { GearEvent } from "../../../rules/scream/events.ts";

/** The copy is made before the original goes, and has a known id, so this is safe to repeat and loses nothing. */
async function handOver(item: Item | undefined, taker: Actor | undefined, id: string): Promise<void> {
  if (!item || !taker) return;
  if (!taker.items.has(id)) {
    const { folder, ownership, ...data } = item.toObject();
    const found = item.parent ? {} : { system: { foundAs: item.id } };
    const copy = foundry.utils.mergeObject(data, { ...found, _id: id }) as Item.CreateData;
    await taker.createEmbeddedDocuments("Item", [copy], { keepId: true });
  }
  // What an author placed stays in the world, to be found again in the next film.
  if (item.parent && taker.items.has(id)) await item.delete();
}

export async function moveGear({ gear, from, to }: GearEvent, { id, undoes }: Step<unknown>): Promise<void> {
  if (from === to) return;
  const [giver, taker] = [game.actors.get(from ?? ""), game.actors.get(to)];
  if (!undoes) return handOver(from ? giver?.items.get(gear) : game.items.get(gear), taker, id);
  const copy = taker?.items.get(undoes);
  await (from ? handOver(copy, giver, gear) : copy?.delete());
}

export function describeGear({
  deed,
  gearName: gear,
  fromName: from,
  toName: name,
}: Omit<GearEvent, "type">): string {
  return t(`Gear.${deed}`, { gear, from, name });
}

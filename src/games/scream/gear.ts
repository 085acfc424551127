// Gear in the world: where it lies, the light that it gives, and moving its item from one actor to another.
import { escapeHTML } from "../../foundry/html.ts";
import { t } from "../../foundry/i18n.ts";
import { carryLight, type LightKind } from "../../foundry/scene/token-light.ts";
import { inBackground } from "../../foundry/system.ts";
import { withinReach } from "../../night/aim-stages.ts";
import { draftOf } from "../../night/commands.ts";
import type { Command } from "../../night/game.ts";
import { placeName } from "../../night/rooms.ts";
import { viewerOf } from "../../night/viewer.ts";
import type { Step } from "../../referee/steps.ts";
import { companyOf, placeAt } from "../../rules/scene/whereabouts.ts";
import type { GearEvent } from "../../rules/scream/events.ts";
import { shining } from "../../rules/scream/gear.ts";
import { inPlay } from "../../rules/scream/seats.ts";
import type { Character, ScreamState } from "../../rules/scream/state.ts";
import { findCharacter } from "../../rules/shared/cast.ts";
import { own, refusal } from "../../rules/shared/rules.ts";
import { ask } from "../../ui/prompt.ts";
import { GearModel } from "./data/items.ts";

/** The `dropCanvasData` hook. A GM places gear by dragging it from the Items tab onto the map. */
export function onMapDrop(
  _canvas: unknown,
  dropped: { type?: string; uuid?: string; x?: number; y?: number },
): boolean {
  const item = game.items.find(({ uuid }) => uuid === dropped.uuid);
  const scene = game.scenes.viewed?.id;
  const at = { x: Math.round(dropped.x ?? 0), y: Math.round(dropped.y ?? 0) };
  const where = scene && placeAt(viewerOf("scream").state, scene, at);
  if (!game.user.isGM || item?.type !== "gear" || !where) return true;
  inBackground(item.update({ system: { place: { scene, ...at } } }));
  ui.notifications.info(escapeHTML(t("Gear.placed", { gear: item.name, room: placeName(where) })));
  return false;
}

function lightOf(character: Character | undefined): LightKind | undefined {
  const [gear = ""] = character ? shining(character) : [];
  const { system } = game.actors.get(character?.id ?? "")?.items.get(gear) ?? {};
  return system instanceof GearModel && system.light !== "none" ? system.light : undefined;
}

export async function syncLights({ characters }: ScreamState): Promise<void> {
  for (const token of game.scenes.contents.flatMap(({ tokens }) => tokens.contents)) {
    if (token.actorLink) await carryLight(token, lightOf(own(characters, token.actorId ?? "")));
  }
}

/** The copy is made before the original goes, and has a known id, so this is safe to repeat and loses nothing. */
async function handOver(item: Item | undefined, taker: Actor | undefined, id: string): Promise<void> {
  if (!item || !taker) return;
  if (!taker.items.has(id)) {
    const { folder, ownership, ...data } = item.toObject();
    await taker.createEmbeddedDocuments("Item", [{ ...data, _id: id }], { keepId: true });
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

export function describeGear({ deed, gearName: gear, fromName: from, toName: name }: GearEvent): string {
  return t(`Gear.${deed}`, { gear, from, name });
}

export function askWhoTakes(command: Command<"giveGear">): Promise<void> {
  const { state } = viewerOf("scream");
  const giver = findCharacter(state, command.actor);
  const others = withinReach(state).filter((each) => each !== giver);
  const near = companyOf(state, giver, others);
  // The living are not told of an extra in another room.
  const rows = [...new Set([...near, ...inPlay(state).filter((each) => each !== giver)])].map(
    (each, index) => ({
      options: [
        {
          group: "to",
          label: each.name,
          note: near.includes(each) ? t("Where.sameRoom") : "",
          patch: { to: each.id },
          checked: index === 0,
        },
      ],
    }),
  );
  const draft = draftOf<"giveGear">(command);
  return ask({
    key: `give-${command.actor}-${command.gear}`,
    palette: "paper",
    title: own(giver.gear, command.gear)?.name ?? "",
    intro: t("Gear.giveIntro"),
    sections: [{ legend: t("Gear.giveTo"), rows }],
    confirm: t("Button.give"),
    draft: { ...draft, whyNot: (given) => (given.to ? draft.whyNot(given) : refusal("needsTarget")) },
  });
}

// Gear that gives light, and gear that changes hands.
import { isSameRoom, placeAt, whereIs } from "../scene/whereabouts.ts";
import { castOf, findCharacter, ownCharacter } from "../shared/cast.ts";
import { own, refuse } from "../shared/rules.ts";
import { requireLiving, requireStanding } from "./characters.ts";
import type { Parsed } from "./commands.ts";
import type { GearEvent, Turn } from "./events.ts";
import type { Character, Gear, LyingGear, PlacedGear, ScreamState } from "./state.ts";

function isAt({ gear, from }: Pick<LyingGear, "gear" | "from">): (lying: LyingGear) => boolean {
  return (lying) => lying.gear === gear && lying.from === from;
}

/** Their gear, less what they have dropped. */
export function carriedBy(
  { night, scenes }: ScreamState,
  { id: from, gear }: Character,
): Record<string, Gear> {
  // What was left on a map that has been deleted is theirs again.
  const dropped = night.dropped.filter((lying) => lying.from === from && scenes?.get(lying.scene));
  return Object.fromEntries(Object.entries(gear).filter(([gear]) => !dropped.some(isAt({ gear, from }))));
}

export function findCarried(state: ScreamState, character: Character, gear: string): Gear {
  return own(carriedBy(state, character), gear) ?? refuse("noGear", { name: character.name });
}

/** The ids of the gear that lights a Character's way now. */
export function shining({ gear, side }: Character): string[] {
  return Object.keys(side === "living" ? gear : {}).filter(
    (id) => gear[id]?.lit && gear[id].state === "ready",
  );
}

export function putOut(gear: Gear): void {
  if (gear.lit) gear.lit = false;
}

/** All that could be picked up: what authors placed, what was dropped, and what the dead were carrying. */
export function lyingGear(state: ScreamState): PlacedGear[] {
  const { night, characters, placedGear = [] } = state;
  const onBodies = castOf(state).flatMap((dead): LyingGear[] => {
    const where = dead.side === "horror" && whereIs(state, dead);
    if (!where) return [];
    return Object.keys(carriedBy(state, dead)).map((gear) => ({
      gear,
      from: dead.id,
      scene: where.scene.id,
      ...where.at,
    }));
  });
  const left = [...night.dropped, ...onBodies].flatMap((lying) => {
    const item = own(own(characters, lying.from ?? "")?.gear ?? {}, lying.gear);
    return item?.state === "ready" ? { ...lying, name: item.name, hidden: false } : [];
  });
  // Someone may have brought it with them from the last film.
  const taken = [
    ...night.found,
    ...castOf(state).flatMap(({ gear }) => Object.values(gear).map(({ foundAs }) => foundAs)),
  ];
  return [...placedGear.filter(({ gear }) => !taken.includes(gear)), ...left];
}

/** What lies in their room. */
export function lyingNear(state: ScreamState, character: Character): PlacedGear[] {
  const here = whereIs(state, character);
  return lyingGear(state).filter(
    (lying) => lying.scene === here?.scene.id && isSameRoom(here, placeAt(state, lying.scene, lying)),
  );
}

/** A standing Character of the sender's, and gear that they can use. */
function inHand(
  { state, sender }: Turn,
  { actor, gear }: { actor: string; gear: string },
): [Character, Gear] {
  const character = ownCharacter(state, actor, sender);
  requireStanding(character);
  const item = findCarried(state, character, gear);
  if (item.state !== "ready") refuse("outOfUse", { name: item.name });
  return [character, item];
}

export function switchGear(turn: Turn, command: Parsed<"switchGear">): void {
  const [{ id: actor, name }, item] = inHand(turn, command);
  if (item.lit === undefined) refuse("givesNoLight", { name: item.name });
  if (item.lit === command.on) refuse("stale");
  item.lit = command.on;
  turn.events.push({ type: "note", note: command.on ? "lightOn" : "lightOff", actor, name });
}

function report(
  { events }: Turn,
  deed: GearEvent["deed"],
  { gear, name: gearName }: { gear: string; name: string },
  from: Character | undefined,
  to: Character,
): void {
  const giver = { from: from?.id ?? null, fromName: from?.name ?? "" };
  events.push({ type: "gear", deed, gear, gearName, ...giver, to: to.id, toName: to.name });
}

/** The table judges whether the two are close enough. */
export function giveGear(turn: Turn, command: Parsed<"giveGear">): void {
  const [giver, { name }] = inHand(turn, command);
  const taker = findCharacter(turn.state, command.to);
  if (taker === giver) refuse("notOnSelf");
  requireLiving(taker);
  report(turn, "given", { ...command, name }, giver, taker);
}

export function dropGear(turn: Turn, command: Parsed<"dropGear">): void {
  const [character, item] = inHand(turn, command);
  const { scene, at } = whereIs(turn.state, character) ?? refuse("notOnScene", { name: character.name });
  putOut(item);
  turn.state.night.dropped.push({
    gear: command.gear,
    from: character.id,
    scene: scene.id,
    x: Math.round(at.x),
    y: Math.round(at.y),
  });
  report(turn, "dropped", { ...command, name: item.name }, character, character);
}

/** The GM can have anyone find anything. */
export function findGear(turn: Turn, { actor, gear, from = null }: Parsed<"findGear">): void {
  const { state, sender } = turn;
  const finder = ownCharacter(state, actor, sender);
  requireStanding(finder);
  const isIt = isAt({ gear, from });
  const findable = sender.isGM ? lyingGear(state) : lyingNear(state, finder).filter(({ hidden }) => !hidden);
  const lying = findable.find(isIt) ?? refuse("notHere");

  state.night.dropped = state.night.dropped.filter((each) => !isIt(each));
  if (from === null) state.night.found.push(gear);
  report(turn, "found", lying, own(state.characters, from ?? ""), finder);
}

// A room's temptation and its scare. Each is played once, on whoever is in the room.
import { audienceOf } from "../scene/audience.ts";
import { isSameRoom, placeAt, whereIs, type Whereabouts } from "../scene/whereabouts.ts";
import type { Role } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import type { Checked } from "./commands.ts";
import { outlineOf, type BeatEvent, type OutlineState, type OutlineTurn } from "./events.ts";
import { beatId, type Location } from "./outline.ts";

export function isAt(state: OutlineState, location: Location, where: Whereabouts | undefined): boolean {
  return where?.scene.id === location.scene && isSameRoom(where, placeAt(state, location.scene, location));
}

/** Strikes the beat, and gives it for the game to play in its own way. `present` are those still in the story. */
export function strikeBeat(
  { state }: OutlineTurn,
  { location: id, beat, narration, only }: Checked<"playBeat">,
  present: readonly Role[],
): { event: BeatEvent; check: string } {
  const location =
    outlineOf(state).locations.find((each) => each.id === id && each[beat]) ?? refuse("notInStory");
  if (state.night.ticked.includes(beatId(location, beat))) refuse("beatUsed");
  const actors = present
    .filter(
      (role) => (only.length === 0 || only.includes(role.id)) && isAt(state, location, whereIs(state, role)),
    )
    .map((role) => role.id);
  if (actors.length === 0) refuse("nobodyThere");
  state.night.ticked.push(beatId(location, beat));
  const players = audienceOf(state, {}, only, []);
  return {
    event: { type: "beat", beat, location: id, text: narration || location[beat], actors, players },
    check: beat === "scare" ? location.check : "",
  };
}

// Rolling the title, and beginning an act with all that it sets off.
import { UNAIMED } from "../scene/commands.ts";
import { FREE_RULES, POINTS_AT, type MapEffect } from "../scene/effects.ts";
import { haunt } from "../scene/haunt.ts";
import { liftHauntings } from "../scene/restore.ts";
import { revealMenace } from "../scene/reveal.ts";
import type { Edit } from "../scene/types.ts";
import { requireGM } from "../shared/cast.ts";
import { refuse } from "../shared/rules.ts";
import type { Checked } from "./commands.ts";
import { outlineOf, type OutlineTurn } from "./events.ts";
import type { Act } from "./outline.ts";

function editsOf(
  turn: OutlineTurn,
  { effect, scene: named }: Act,
  inView: string | null | undefined,
): Edit[] {
  const { scenes } = turn.state;
  const scene = scenes?.get(named || (inView ?? scenes.active ?? ""))?.id;
  // A map that has been deleted does not hold up the story.
  if (effect === "none" || !scene) return [];
  if (effect === "restore") {
    liftHauntings(turn, scene);
    return [];
  }
  const map: MapEffect = effect === "darken" ? { does: "deepen", step: 1 } : FREE_RULES[effect].map;
  return haunt(turn, map, { ...UNAIMED, scene, move: effect, everywhere: POINTS_AT[map.does] !== null });
}

/** Gives the act that has begun. Going back begins none, and a night with no acts has only its title. */
export function setAct(turn: OutlineTurn, command: Checked<"setAct">): Act | undefined {
  const { state, events } = turn;
  requireGM(turn.sender);
  const [{ acts, tagline }, { night }] = [outlineOf(state), state];
  const [was, act] = [night.act, acts[command.act - 1]];
  if (!act && command.act > 1) refuse("noAct", { act: command.act });
  if (command.act === was) refuse("stale");
  night.act = command.act;
  if (command.act < was) {
    events.push({ type: "tick", deed: "wentBack", text: act?.title ?? "" });
    return undefined;
  }
  if (was === 0 && command.act === 1)
    events.push({
      type: "title",
      title: night.title,
      part: night.part,
      titledPart: night.titledPart,
      tagline,
    });
  if (!act) return undefined;

  const { title, line, text, sound, handout } = act;
  events.push({
    type: "act",
    act: command.act,
    title,
    line,
    text,
    sound: { ...sound },
    edits: editsOf(turn, act, command.scene),
  });
  if (act.reveals) revealMenace(turn, state.menaces?.[0]);
  if (handout) events.push({ type: "shown", title: "", text: "", handout, img: "" });
  return act;
}

// The details of a Move: whom it strikes, how hard, and the player's own words.
import { random } from "../../../foundry/dice.ts";
import { plural, t, warn } from "../../../foundry/i18n.ts";
import { isOnScene, targetedTokens } from "../../../foundry/scene/tokens.ts";
import { draftOf } from "../../../night/commands.ts";
import type { Command } from "../../../night/game.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { centreOf } from "../../../rules/scene/geometry.ts";
import { tokenOf } from "../../../rules/scream/haunt-tokens.ts";
import { allMoves, waitingRoll } from "../../../rules/scream/horror.ts";
import { checkVictim, gearToTake } from "../../../rules/scream/move-effects.ts";
import { builtInMove, type Move, type MoveEffect } from "../../../rules/scream/moves.ts";
import { owedMoves } from "../../../rules/scream/seats.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import { MAX_NARRATION } from "../../../rules/shared/commands.ts";
import { objection, refusal } from "../../../rules/shared/rules.ts";
import { ask } from "../../../ui/prompt.ts";
import type { Draft, PromptOption, PromptRow, PromptSpec } from "../../../ui/prompt-spec.ts";
import { whyNotMove } from "../choices/seat.ts";
import { moveName, moveText, skillName } from "../names.ts";
import type { ScreamViewer } from "../types.ts";
import { mapSections, picker, viewedScene, type MoveFields } from "./map.ts";
import { characterRow } from "./rows.ts";

/** What the prompts of Moves and of Free Moves have in common. */
type MovePrompt = Pick<
  PromptSpec<MoveFields>,
  "key" | "palette" | "title" | "intro" | "sections" | "confirm"
> &
  Pick<PromptSpec<{ narration: string }>, "text">;

const GROUP = "victim";

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

function woundOptions(
  cap: number,
  victims: number,
  { id }: Character,
  preferred: boolean,
): PromptOption<MoveFields>[] {
  const single = victims === 1;
  return range(single ? 1 : 0, cap).map((wounds) => ({
    group: single ? GROUP : `wounds-${id}`,
    label: single ? plural("Track.wounds", wounds) : String(wounds),
    patch: { wounds: { [id]: wounds } },
    checked: wounds === (preferred ? cap : 0),
  }));
}

function optionsFor(
  effect: MoveEffect,
  character: Character,
  preferred: boolean,
): PromptOption<MoveFields>[] {
  const target = character.id;
  if (effect.kind === "wounds") return woundOptions(effect.cap, effect.victims, character, preferred);
  if (effect.kind !== "takeGear")
    return [{ group: GROUP, label: t("MovePrompt.choose"), patch: { target }, checked: preferred }];
  return Object.entries(character.gear)
    .filter(([gear]) => !objection(() => gearToTake(character, gear, effect.duration)))
    .map(([gear, { name }]) => ({ group: GROUP, label: name, patch: { target, gear } }));
}

/** The cast and any extras on the map, with the targeted token chosen to begin with. */
function victimRows(viewer: ScreamViewer, effect: MoveEffect): PromptRow<MoveFields>[] {
  const extras = Object.values(viewer.state.characters).filter((each) => isOnScene(each, game.scenes.viewed));
  const candidates = [...new Set([...castOf(viewer.state), ...extras])].filter(
    (each) =>
      !objection(() => {
        checkVictim(effect, each);
      }),
  );
  const preferred = candidates.find(({ id }) =>
    targetedTokens().some((token) => token.actorLink && token.actorId === id),
  );
  const scene = effect.kind === "wounds" || effect.kind === "takeGear" ? undefined : viewedScene(viewer);
  const placed = (character: Character, option: PromptOption<MoveFields>): PromptOption<MoveFields> => {
    const token = scene && tokenOf(scene, character);
    return { ...option, marker: character.name, at: token && centreOf(token) };
  };
  const rows = candidates
    .map((each) =>
      characterRow(
        each,
        optionsFor(effect, each, each === preferred).map((option) => placed(each, option)),
      ),
    )
    .filter(({ options }) => options.length > 0);
  if (effect.kind !== "takeGear" && effect.kind !== "storyAbout") return rows;
  const checked = !rows.some(({ options }) => options.some((option) => option.checked));
  return [
    ...rows,
    { options: [{ group: GROUP, label: t(`MovePrompt.other.${effect.kind}`), patch: {}, checked }] },
  ];
}

function promptFor(viewer: ScreamViewer, move: Move): MovePrompt {
  const { id, effect } = move;
  const rows = victimRows(viewer, effect);
  const onMap = rows.some(({ options }) => options.some(({ at }) => at));
  const divides = effect.kind === "wounds" && effect.victims > 1;
  const legend = divides
    ? t("MovePrompt.divide", { cap: effect.cap })
    : t(effect.kind === "takeGear" ? "MovePrompt.what" : "MovePrompt.who");
  return {
    key: `move-${id}-${game.scenes.viewed?.id ?? ""}`,
    palette: "dark",
    title: move.name ?? moveName(id),
    intro: moveText(id),
    sections: [
      ...(effect.kind === "story" ? [] : [{ legend, rows, pick: onMap ? picker("marked") : undefined }]),
      ...mapSections(viewer, move),
    ],
    text: {
      field: "narration",
      label: t("MovePrompt.narration"),
      placeholder: t("MovePrompt.placeholder"),
      limit: MAX_NARRATION,
    },
    confirm: t("MovePrompt.confirm"),
  };
}

/** The prompt's lists and spots belong to the map that was in view when it opened. */
function draftOnThisMap<Type extends "horrorMove" | "freeMove">(
  command: Command<Type> & { type: Type },
): Draft<Command<Type>> {
  const [draft, scene] = [draftOf<Type>(command), game.scenes.viewed];
  return {
    ...draft,
    whyNot: (fields) => (game.scenes.viewed === scene ? draft.whyNot(fields) : refusal("sceneChanged")),
  };
}

export async function chooseMove(id: string, seat: string): Promise<void> {
  const viewer = viewerOf("scream");
  const move = allMoves(viewer.state).find((each) => each.id === id);
  if (!move) {
    warn(t("Refusal.noMove", { move: id }));
    return;
  }
  const [owed] = owedMoves(viewer.state, seat);
  const waiting = waitingRoll(viewer.state, owed);
  const stop =
    waiting && viewer.sees(waiting)
      ? t("MovePrompt.stopRoll", { name: waiting.name, skill: skillName(waiting.skill) })
      : t("MovePrompt.stop");
  await ask({
    ...promptFor(viewer, move),
    key: `move-${id}-${seat}-${game.scenes.viewed?.id ?? ""}`,
    ...(owed && { toggle: { field: "stops", label: stop } }),
    draft: draftOnThisMap<"horrorMove">({ type: "horrorMove", move: id, seat, owed: owed?.id }),
  });
}

/** Chance only suggests: the player may still close the prompt and choose. */
export async function drawMove(seat: string): Promise<void> {
  const viewer = viewerOf("scream");
  const playable = allMoves(viewer.state).filter((move) => !whyNotMove(viewer, seat, move));
  const drawn = playable[Math.floor(random() * playable.length)];
  if (drawn) await chooseMove(drawn.id, seat);
  else warn(t("Refusal.nothingOwed"));
}

export function chooseFreeMove(command: Command<"freeMove">): Promise<void> {
  return ask({
    ...promptFor(viewerOf("scream"), builtInMove(command.move, null)),
    draft: draftOnThisMap<"freeMove">(command),
  });
}

// The questions that a Move asks: whom it strikes, how hard, and where.
import { random } from "../../foundry/dice.ts";
import { plural, t, warn } from "../../foundry/i18n.ts";
import { targetedTokens } from "../../foundry/scene/tokens.ts";
import { aimMove } from "../../night/aim-move.ts";
import { characterTarget, mapStages, victimStage, withinReach } from "../../night/aim-stages.ts";
import type { Command } from "../../night/game.ts";
import { noiseStage } from "../../night/sounds.ts";
import { viewerOf } from "../../night/viewer.ts";
import type { Duration } from "../../rules/scene/effects.ts";
import { shining } from "../../rules/scream/gear.ts";
import { allMoves, freeMoves } from "../../rules/scream/horror.ts";
import { checkVictim, gearToTake } from "../../rules/scream/move-effects.ts";
import type { Move, MoveEffect } from "../../rules/scream/moves.ts";
import { isClean } from "../../rules/scream/roll-total.ts";
import { owedMoves } from "../../rules/scream/seats.ts";
import type { Character, OwedMove } from "../../rules/scream/state.ts";
import { objection, own, sum } from "../../rules/shared/rules.ts";
import type { Stage, Target } from "../../ui/aim.ts";
import { aimHints } from "../../ui/aiming.ts";
import { isStopping, whyNotMove } from "./choices/seat.ts";
import { moveName, moveText } from "./names.ts";
import type { ScreamViewer } from "./types.ts";

type Fields = Partial<Omit<Command<"horrorMove">, "type">>;
type WoundsEffect = Extract<MoveEffect, { kind: "wounds" }>;

function victimsOf(effect: MoveEffect): Character[] {
  return withinReach(viewerOf("scream").state).filter(
    (each) =>
      !objection(() => {
        checkVictim(effect, each);
      }),
  );
}

/** A click deals all that is left. The list has the smaller shares, after which the rest can go to someone else. */
function woundsStage(effect: WoundsEffect, usual: string | undefined): Stage<Fields> {
  return ({ wounds }) => {
    const hurt = Object.keys(wounds ?? {});
    const left = effect.cap - sum(Object.values(wounds ?? {}));
    const shares = victimsOf(effect)
      .filter(({ id }) => !hurt.includes(id))
      .flatMap((victim) =>
        Array.from({ length: left }, (_, fewer): Target<Fields> => {
          const share = left - fewer;
          const target = characterTarget<Fields>(
            victim,
            { wounds: { [victim.id]: share } },
            plural("Track.wounds", share),
          );
          return fewer === 0 ? target : { ...target, at: undefined, more: hurt.length + 1 < effect.victims };
        }),
      );
    if (hurt.length > 0 && shares.length === 0) return null;
    const theirs = shares.filter(({ patch }) => own(patch.wounds ?? {}, usual ?? ""));
    return {
      hint: plural(`${aimHints()}.${effect.victims > 1 ? "divide" : "wound"}`, left),
      targets: shares,
      shortcuts: theirs.slice(0, 1).map((each) => ({ ...each, primary: true })),
    };
  };
}

function gearStage(duration: Duration): Stage<Fields> {
  return ({ target }) => {
    const { state } = viewerOf("scream");
    const victim = own(state.characters, target ?? "");
    if (!victim) return null;
    const targets = Object.entries(victim.gear)
      .filter(([gear]) => !objection(() => gearToTake(state, victim, gear, duration)))
      .map(([gear, { name }]) => ({ label: name, patch: { gear } }));
    return {
      hint: t("Aiming.what", { name: victim.name }),
      targets,
      shortcuts: [{ label: t("Aiming.unlisted"), patch: {} }],
    };
  };
}

/** Someone who carries a light can have that put out instead. */
function withCarriedLights(stage: Stage<Fields>): Stage<Fields> {
  return (fields) => {
    const question = stage(fields);
    const carriers = withinReach(viewerOf("scream").state)
      .filter((each) => shining(each).length > 0)
      .map((each) => ({
        ...characterTarget<Fields>(each, { target: each.id }, t("Aiming.theirLight")),
        more: false,
      }));
    const hint = t(`${aimHints()}.lightsOrCarried`);
    if (question)
      return {
        ...question,
        ...(carriers.length > 0 && { hint }),
        targets: [...carriers, ...question.targets],
      };
    const nobody = { label: t("Aiming.nowhere"), patch: {} };
    return carriers.length > 0
      ? { hint: t(`${aimHints()}.who`), targets: carriers, shortcuts: [nobody] }
      : null;
  };
}

function stagesOf({ effect, map, sound }: Move, usual: string | undefined): Stage<Fields>[] {
  if (sound === "noise") return [noiseStage()];
  const onMap: Stage<Fields>[] = mapStages(map, usual);
  const needsVictim = map?.does === "drag" || map?.does === "behind";
  switch (effect.kind) {
    case "story":
      return map?.does === "douse" ? onMap.map(withCarriedLights) : onMap;
    case "wounds":
      return [woundsStage(effect, usual), ...(needsVictim ? [victimStage(usual, true)] : []), ...onMap];
    case "takeGear":
      return [victimStage(usual, true), gearStage(effect.duration), ...onMap];
    case "storyAbout":
    case "condition":
    case "kill":
      return [victimStage(usual, effect.kind === "storyAbout"), ...onMap];
  }
}

/** The targeted token, or else whoever just rolled low, as far as this user knows. */
function usualVictim(viewer: ScreamViewer, owed: OwedMove | undefined): string | undefined {
  const targeted = targetedTokens().find(({ actorLink }) => actorLink)?.actorId;
  const low = viewer.state.night.rolls.findLast((roll) => (owed ? roll.id === owed.roll : !isClean(roll)));
  return targeted ?? (low && viewer.sees(low) ? low.actor : undefined);
}

/** `drawn` is for a Move that chance has suggested, which is never played without a further press. */
export async function chooseMove(id: string, seat: string, drawn = false): Promise<void> {
  const viewer = viewerOf("scream");
  const move = [...allMoves(viewer.state), ...freeMoves(viewer.state)].find((each) => each.id === id);
  if (!move) {
    warn(t("Refusal.noMove", { move: id }));
    return;
  }
  const oldest = (): OwedMove | undefined => owedMoves(viewerOf("scream").state, seat)[0];
  const [owed, title] = [oldest(), moveName(id)];
  const stages = stagesOf(move, usualVictim(viewer, owed));
  if (move.column === null) return aimMove(title, { type: "freeMove", move: id }, stages);

  const play = { label: t("Aiming.play"), primary: true, patch: {} };
  if (drawn && !stages.some((stage) => stage({})))
    stages.push(() => ({ hint: moveText(id), targets: [], shortcuts: [play] }));
  const command = {
    type: "horrorMove",
    move: id,
    seat,
    owed: owed?.id,
    stops: isStopping(owed?.id ?? ""),
  } as const;
  await aimMove(title, command, stages, () => !owed || oldest()?.id === owed.id);
}

export async function drawMove(seat: string): Promise<void> {
  const viewer = viewerOf("scream");
  const playable = allMoves(viewer.state).filter((move) => !whyNotMove(viewer, seat, move));
  const drawn = playable[Math.floor(random() * playable.length)];
  if (drawn) await chooseMove(drawn.id, seat, true);
  else warn(t("Refusal.nothingOwed"));
}

// The `scream.*` hooks. Each client works them out from the data, so edits by hand are announced too.
import { inBackground } from "../foundry/system.ts";
import { renameTokens } from "../foundry/scene/tokens.ts";
import { isShownTo } from "../rules/shared/rules.ts";
import type { NightEvent } from "../rules/games.ts";
import { totalOf } from "../rules/scream/roll-total.ts";
import { CharacterModel } from "../games/scream/data/character.ts";
import { cueStep } from "../games/scream/play/cues.ts";
import { Viewer } from "../games/scream/views/viewer.ts";
import { showCredits } from "../features/credits/show.ts";
import { narrate } from "./narrator.ts";
import { link } from "./referee.ts";
import { readLog } from "./world.ts";

type Snapshot = Map<string, { name: string; hope: number; wounds: number }>;

function snapshot(): Snapshot {
  return new Map(
    game.actors.map(({ id, name, system }) => {
      const bars = system instanceof CharacterModel ? system : undefined;
      return [id, { name, hope: bars?.hope.value ?? 0, wounds: bars?.wounds.value ?? 0 }] as const;
    }),
  );
}

function announceEvent(event: NightEvent): void {
  if (event.type === "move" && Viewer.now().knows(event)) Hooks.callAll("scream.move", event);
  else if (event.type === "credits") {
    inBackground(showCredits(event));
    Hooks.callAll("scream.credits", event);
  } else if (event.type === "round" && isShownTo(event.chase, game.user.id))
    Hooks.callAll("scream.situation", event.chase);
  else if (event.type === "fate") Hooks.callAll(`scream.${event.kind}`, event);
  else if (event.type === "roll" && isShownTo(event.roll, game.user.id)) {
    Hooks.callAll("scream.roll", { ...event.roll, total: totalOf(event.roll) });
  }
}

function announceChanges(before: Snapshot, after: Snapshot): void {
  for (const [actor, now] of after) {
    const was = before.get(actor) ?? now;
    for (const resource of ["hope", "wounds"] as const) {
      const change = { actor, value: now[resource], previous: was[resource] };
      if (change.value !== change.previous) Hooks.callAll(`scream.${resource}`, change);
    }
    const renamed = was.name === now.name ? undefined : game.actors.get(actor);
    if (renamed && link.isReferee) inBackground(renameTokens(renamed, was.name));
  }
}

export function startAnnouncing(): void {
  let known = snapshot();
  let announced = readLog().at(-1)?.id;

  Hooks.on("createActor", () => {
    known = snapshot();
  });
  Hooks.on("updateActor", () => {
    const before = known;
    known = snapshot();
    announceChanges(before, known);

    const step = readLog().at(-1);
    if (!step || step.id === announced) return;
    announced = step.id;
    cueStep(step);
    inBackground(narrate(step));
    if (step.undoes) Hooks.callAll("scream.undo", { id: step.undoes });
    else structuredClone(step.events).forEach(announceEvent);
  });
}

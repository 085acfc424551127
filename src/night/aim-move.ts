// Aims a Move of either game, and sends it with whatever narration has been typed on the dock.
import { requestRedraw } from "../foundry/redraw.ts";
import type { Role } from "../rules/shared/cast.ts";
import { own } from "../rules/shared/rules.ts";
import type { Stage } from "../ui/aim.ts";
import { startAiming } from "../ui/aiming.ts";
import { sendOrWarn } from "./commands.ts";
import { currentGame } from "./current.ts";
import type { Command } from "./game.ts";
import { sceneInView } from "./rooms.ts";
import { currentViewer } from "./viewer.ts";
import { isHeld } from "./x-card.ts";

/** `round` counts the times that it has been used, so that the dock knows to clear its line. */
export const narration = { text: "", round: 0 };

/** The characters whom the next Move is for. With none, it is for everyone. */
export const audience = new Set<string>();

/** Someone who has since died stays chosen, or a private Move would turn public. */
export function audienceChosen(): Role[] {
  return [...audience].flatMap((id) => own(currentViewer().state.characters, id) ?? []);
}

async function sendNarrated(command: Command): Promise<boolean> {
  const { text } = narration;
  const only = audienceChosen().map(({ id }) => id);
  const { ok } = await sendOrWarn({ ...command, narration: text, only } as Command);
  if (ok && text && text === narration.text)
    Object.assign(narration, { text: "", round: narration.round + 1 });
  // A threat is no Move, and is always public.
  if (ok && command.type !== "threaten") audience.clear();
  requestRedraw();
  return ok;
}

/** The aim is given up if the scene changes under it, or if `stands` no longer holds. */
export function aimMove<Fields extends object>(
  title: string,
  command: Command & NoInfer<Fields>,
  stages: Stage<Fields>[],
  stands: () => boolean = () => true,
): Promise<void> {
  const [scene, played] = [sceneInView(), currentGame()];
  return startAiming<Fields>({
    title,
    fields: command,
    stages,
    stands: () => sceneInView() === scene && currentGame() === played && !isHeld() && stands(),
    submit: (fields) => sendNarrated(fields as Command),
  });
}

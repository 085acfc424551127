import { chosenPrivacy } from "../../foundry/dice.ts";
import { send } from "../../night/orders.ts";
import type { Outcome } from "../../referee/referee.ts";
import type { SituationRequest } from "../../rules/frights/commands.ts";

export function throwsDice(command: object): command is SituationRequest {
  return "type" in command && (command.type === "situation" || command.type === "push");
}

export function sendSituation(request: SituationRequest): Promise<Outcome> {
  const { audience, blind } = chosenPrivacy();
  return send({ ...request, audience, blind });
}

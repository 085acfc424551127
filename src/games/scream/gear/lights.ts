// A Character's tokens shine as their gear does.
import { carryLight, type LightKind } from "../../../foundry/scene/token-light.ts";
import { shining } from "../../../rules/scream/gear.ts";
import type { Character, ScreamState } from "../../../rules/scream/state.ts";
import { own } from "../../../rules/shared/rules.ts";
import { GearModel } from "../data/items.ts";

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

import { isBrokenBatch } from "../foundry/batch.ts";
import { t, warn } from "../foundry/i18n.ts";
import { DEAD } from "../foundry/statuses.ts";
import { EMPTY_STATUSES } from "../games/frights/state.ts";
import { DERIVED_STATUSES } from "../games/scream/statuses.ts";
import type { FrightsRequest } from "../rules/frights/commands.ts";
import type { Request } from "../rules/scream/commands.ts";
import { CONDITIONS } from "../rules/scream/moves.ts";
import { asset } from "../rules/shared/system.ts";
import { send, warnIfRefused } from "./orders.ts";

const ILLUSTRATED = ["character", "horror", "night", "frightsCharacter", "frightsMonster"];

function requestFor({ id, type }: Actor, status: string, active: boolean): Request | FrightsRequest | null {
  const actor = id ?? "";
  if (type === "frightsCharacter" && status === DEAD) return { type: "writeOut", actor, out: active };
  if (type !== "character") return null;
  const condition = CONDITIONS.find((each) => each === status);
  if (condition) return { type: "setCondition", actor, condition, active };
  return status === DEAD ? { type: "setDead", actor, dead: active } : null;
}

export class ScreamActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type;
    if (!type || !ILLUSTRATED.includes(type)) return super.getDefaultArtwork(data);
    const img = asset(`defaults/${type}.webp`);
    return { img, texture: { src: type === "night" ? img : asset(`defaults/${type}-token.webp`) } };
  }

  protected static override async _preUpdateOperation(
    documents: Actor.Implementation[],
    operation: Actor.Database.Update,
    user: User.Implementation,
  ): Promise<boolean> {
    return (
      (await super._preUpdateOperation(documents, operation, user)) !== false && !isBrokenBatch(operation)
    );
  }

  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta?: boolean,
    isBar?: boolean,
  ): Promise<this | undefined> {
    if (Number.isFinite(value)) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);
    warn(t("Refusal.notANumber"));
    return undefined;
  }

  /** A Character's statuses mirror its data, so the token HUD and the tracker's skull change the data. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if ([...DERIVED_STATUSES, ...EMPTY_STATUSES].some((id) => id === statusId)) {
      warn(t("Refusal.derivedStatus"));
      return undefined;
    }
    const wasActive = this.statuses.has(statusId);
    const active = options.active ?? !wasActive;
    const request = this.isToken || this.pack ? null : requestFor(this, statusId, active);
    if (!request) return super.toggleStatusEffect(statusId, options);
    if (active === wasActive) return active || undefined;
    return warnIfRefused(await send(request)).ok ? active : undefined;
  }

  /** Shows or hides a status without touching the data that it mirrors. */
  async showStatus(status: string, active: boolean): Promise<void> {
    await super.toggleStatusEffect(status, { active, overlay: status === DEAD });
  }
}

import { isBrokenBatch } from "../../foundry/batch.ts";
import { asset } from "../../foundry/system.ts";
import { t, warn } from "../../foundry/text.ts";
import type { Request } from "../../rules/scream/commands.ts";
import { CONDITIONS } from "../../rules/scream/moves.ts";
import { runOrWarn } from "../play/commands.ts";
import { DEAD, DERIVED_STATUSES, type Status } from "../statuses.ts";

export class ScreamActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type;
    if (type !== "character" && type !== "horror" && type !== "night") return super.getDefaultArtwork(data);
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
    const actor = this.id;
    if (this.type !== "character" || this.isToken || this.pack || !actor) {
      return super.toggleStatusEffect(statusId, options);
    }
    if (DERIVED_STATUSES.some((id) => id === statusId)) {
      warn(t("Refusal.derivedStatus"));
      return undefined;
    }
    const condition = CONDITIONS.find((id) => id === statusId);
    if (!condition && statusId !== DEAD) return super.toggleStatusEffect(statusId, options);

    const wasActive = this.statuses.has(statusId);
    const active = options.active ?? !wasActive;
    if (active === wasActive) return active || undefined;
    const request: Request = condition
      ? { type: "setCondition", actor, condition, active }
      : { type: "setDead", actor, dead: active };
    return (await runOrWarn(request)).ok ? active : undefined;
  }

  /** Shows or hides a status without touching the data that it mirrors. */
  async mirrorStatus(status: Status, active: boolean): Promise<void> {
    await super.toggleStatusEffect(status, { active, overlay: status === DEAD });
  }
}

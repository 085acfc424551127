// The system's Actor and Item, and the registration of every subtype.
import { isBrokenBatch } from "../foundry/batch.ts";
import { t, warn } from "../foundry/i18n.ts";
import { DEAD } from "../foundry/statuses.ts";
import { asset, SYSTEM_ID } from "../rules/shared/system.ts";
import { ScreamMessage } from "../ui/cards.ts";
import { confirm } from "../ui/prompt.ts";
import { sendOrWarn } from "./commands.ts";
import { currentNight, filmTitle, nightsInPlay } from "./current.ts";
import { forgetReading } from "./readings.ts";
import { allFeatures, allGames, entriesOf, gameOf } from "./registry.ts";

export class ScreamActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    const img = asset(`defaults/${type}.webp`);
    if (type === "night") return { img, texture: { src: img } };
    return gameOf(type)
      ? { img, texture: { src: asset(`defaults/${type}-token.webp`) } }
      : super.getDefaultArtwork(data);
  }

  override prepareData(): void {
    super.prepareData();
    forgetReading(this);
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

  protected override async _preDelete(
    ...args: Parameters<Actor["_preDelete"]>
  ): Promise<boolean | undefined> {
    if ((await super._preDelete(...args)) === false) return false;
    const night = this.pack ? undefined : nightsInPlay().find(({ id }) => id === this.id);
    if (!night) return undefined;
    const loss = t("Night.deleteText", { title: filmTitle(night.system) });
    if (night !== currentNight() && !(await confirm("Night.deleteTitle", loss))) return false;
    // It may have been taken up while the question was open.
    if (night !== currentNight()) return undefined;
    warn(t("Refusal.nightInPlay"));
    return false;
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

  /** A character's statuses follow its data, so the token HUD and the tracker's skull change the data. */
  override async toggleStatusEffect(
    statusId: string,
    options: Actor.ToggleStatusEffectOptions = {},
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    if (allGames().some(({ statuses }) => statuses.derived.some((id) => id === statusId))) {
      warn(t("Refusal.derivedStatus"));
      return undefined;
    }
    const wasActive = this.statuses.has(statusId);
    const active = options.active ?? !wasActive;
    const played = allGames().find(({ characterType }) => characterType === this.type);
    const command = !this.isToken && !this.pack && played?.commandForStatus(this.id ?? "", statusId, active);
    if (!command) return super.toggleStatusEffect(statusId, options);
    if (active === wasActive) return active || undefined;
    return (await sendOrWarn(command)).ok ? active : undefined;
  }

  /** Shows or hides a status without touching the data that it follows. */
  async showStatus(status: string, active: boolean): Promise<void> {
    await super.toggleStatusEffect(status, { active, overlay: status === DEAD });
  }
}

function holderOf(type: string): Actor.SubType | null | undefined {
  return entriesOf(({ items }) => items, type)[0]?.holder;
}

class ScreamItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const type = data?.type ?? "";
    return holderOf(type) !== undefined
      ? { img: asset(`defaults/${type}.webp`) }
      : super.getDefaultArtwork(data);
  }

  /** An item on any other actor would be there, and never be shown. */
  protected override async _preCreate(...args: Parameters<Item["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const holder = holderOf(this.type);
    if (!this.actor || holder === undefined || this.actor.type === holder) return undefined;
    const { name } = this;
    warn(
      holder
        ? t("Refusal.wrongHolder", { name, holder: game.i18n.localize(`TYPES.Actor.${holder}`) })
        : t("Refusal.noHolder", { name }),
    );
    return false;
  }
}

function registerSubtype(
  document: typeof Actor | typeof Item,
  type: string,
  model: unknown,
  sheet: unknown,
): void {
  Object.assign(CONFIG[document.documentName].dataModels, { [type]: model });
  foundry.applications.apps.DocumentSheetConfig.registerSheet(document, SYSTEM_ID, sheet as never, {
    types: [type],
    makeDefault: true,
    label: `TYPES.${document.documentName}.${type}`,
    // Our sheets set their own colours, the same under both of Foundry's themes.
    themes: null,
  });
}

export function registerDocuments(): void {
  CONFIG.Actor.documentClass = ScreamActor;
  CONFIG.Item.documentClass = ScreamItem;
  CONFIG.ChatMessage.documentClass = ScreamMessage;
  CONFIG.Actor.trackableAttributes = {};
  for (const { actors = {}, items = {}, cards } of allFeatures()) {
    for (const [type, { model, sheet, bars = [] }] of Object.entries(actors)) {
      registerSubtype(Actor, type, model, sheet);
      CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: [] };
    }
    for (const [type, { model, sheet }] of Object.entries(items)) registerSubtype(Item, type, model, sheet);
    Object.assign(CONFIG.ChatMessage.dataModels, cards);
  }
}

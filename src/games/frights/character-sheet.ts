import { plainText, plural, t } from "../../foundry/i18n.ts";
import { characterHead, LIMITED_WIDTH, separateButton } from "../../night/character-parts.ts";
import { currentGame, withModel } from "../../night/world.ts";
import { DICE_TO_DIVIDE, POOLS, type FrightsState, type Player } from "../../rules/frights/state.ts";
import { sum } from "../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { itemActions, NOTHING, PROSE_PART, proseView, withEnrichedProse } from "../../ui/sheet-parts.ts";
import { LiveActorSheet, partsIn, type WindowView } from "../../ui/windows.ts";
import { answerView } from "./answer.ts";
import { SpecialtyModel } from "./models.ts";
import { POOL_ACTIONS, poolView } from "./pool-view.ts";
import { readFrights, readPlayer, type FrightsActor } from "./state.ts";

const SPECIALTIES = `${SYSTEM_ID}.frights-specialties`;

async function readySpecialties(): Promise<Item[]> {
  const items = ((await game.packs.get(SPECIALTIES)?.getDocuments()) ?? []) as Item[];
  return items.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

export class FrightsCharacterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-frights"],
    position: { width: 760, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...itemActions("specialty"),
      ...POOL_ACTIONS,
      toggleBuilding: FrightsCharacterSheet.#onToggleBuilding,
      pickSpecialty: FrightsCharacterSheet.#onPickSpecialty,
    },
  };

  static override PARTS = {
    ...partsIn("character", ["head"]),
    ...partsIn("frights", ["pools", "now", "picker", "specialties"]),
    notes: PROSE_PART,
  };

  /** Undecided until the sheet first opens: a character with no specialties has yet to be built. */
  #building: boolean | undefined;

  protected view(): WindowView {
    const actor = this.actor as FrightsActor;
    const editable = this.isEditable;
    const hidden = Object.fromEntries(
      Object.keys(FrightsCharacterSheet.PARTS).map((part) => [part, NOTHING]),
    );
    const player = readPlayer(actor);
    const head = characterHead(actor, player, editable, player.out);
    if (actor.limited) return { face: "green", width: LIMITED_WIDTH, parts: { ...hidden, head } };

    const state = readFrights();
    const names = Object.values(player.specialties);
    const building = editable && (this.#building ??= names.length === 0);
    const spare = DICE_TO_DIVIDE - sum(POOLS.map((pool) => player.pools[pool].max));
    const allowed = state.settings.specialties;
    const spread =
      spare !== 0 &&
      plural(spare > 0 ? "Frights.diceLeft" : "Frights.diceOver", Math.abs(spare), { total: DICE_TO_DIVIDE });
    return {
      face: "green",
      parts: {
        head,
        pools: {
          pools: POOLS.map((pool) => poolView(pool, player.pools[pool])),
          editable,
          building,
          guide: t("Frights.divide", { total: DICE_TO_DIVIDE }),
          warning: spread || (names.length > allowed && t("Frights.tooManySpecialties", { allowed })),
        },
        now: this.#now(state, player),
        picker: building
          ? { names, hint: t("Frights.pickSpecialties", { count: names.length, allowed }) }
          : NOTHING,
        specialties: {
          editable,
          items: withModel(actor.items, SpecialtyModel).map(({ id, name, img, system }) => ({
            id,
            name,
            img,
            note: plainText(system.description),
          })),
        },
        notes: proseView(actor, "notes", t("Notes"), editable),
      },
    };
  }

  #now(state: FrightsState, player: Player): object {
    if (!this.isEditable || this.actor.pack) return NOTHING;
    if (this.actor.isToken)
      return { unavailable: t("Refusal.unlinked"), separate: separateButton(this.actor) };
    const chase = state.night.chases.find(({ actor }) => actor === player.id);
    if (chase) return { answer: answerView(state, chase, player) };
    return currentGame() === "frights" ? NOTHING : { unavailable: t("Refusal.otherGame") };
  }

  protected override async complete(part: string, view: object): Promise<object> {
    if (part !== "picker" || !("names" in view)) return withEnrichedProse(view, this.actor);
    const ready = (await readySpecialties()).map(({ id, name, system }) => ({
      id,
      name,
      title: system instanceof SpecialtyModel ? plainText(system.description) : "",
      pressed: String((view.names as string[]).includes(name)),
    }));
    return { ...view, ready };
  }

  static #onToggleBuilding(this: FrightsCharacterSheet, event: MouseEvent): void {
    if (event.detail > 1) return;
    this.#building = !this.#building;
    this.refresh();
  }

  static async #onPickSpecialty(
    this: FrightsCharacterSheet,
    event: MouseEvent,
    { dataset }: HTMLElement,
  ): Promise<void> {
    const item = (await readySpecialties()).find(({ id }) => id === dataset.specialty);
    if (!item || !this.isEditable || event.detail > 1) return;
    const held = withModel(this.actor.items, SpecialtyModel).find(({ name }) => name === item.name);
    await (held ? held.delete() : this.actor.createEmbeddedDocuments("Item", [item.toObject()]));
  }
}

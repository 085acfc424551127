import { withModel } from "../../../foundry/documents.ts";
import { plainText } from "../../../foundry/html.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import {
  characterHead,
  type HeadView,
  LIMITED_WIDTH,
  separateButton,
} from "../../../night/character-parts.ts";
import { currentGame } from "../../../night/current.ts";
import { type RecordView, survivorRecord } from "../../../night/films.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { DICE_TO_DIVIDE, type Player, POOLS } from "../../../rules/frights/state.ts";
import { sum } from "../../../rules/shared/rules.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import type { Button } from "../../../ui/buttons.ts";
import { PROSE_PART, proseView, type ProseView } from "../../../ui/prose.ts";
import { itemActions, type ItemsView, SHEET_OPTIONS } from "../../../ui/sheet-parts.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveActorSheet, type WindowView } from "../../../ui/windows.ts";
import { SpecialtyModel } from "../data.ts";
import { type FrightsActor, readPlayer } from "../state.ts";
import type { FrightsViewer } from "../types.ts";
import { POOL_ACTIONS, poolView, type PoolView } from "./pool.ts";

const SPECIALTIES = `${SYSTEM_ID}.frights-specialties`;

async function readySpecialties(): Promise<Item[]> {
  const items = ((await game.packs.get(SPECIALTIES)?.getDocuments()) ?? []) as Item[];
  return items.toSorted((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

interface PickerView {
  names: string[];
  hint: string;
  ready?: { id: string | null; name: string; title: string; pressed: string }[];
}

interface FrightsParts {
  head: HeadView;
  pools: { pools: PoolView[]; editable: boolean; building: boolean; guide: string; warning: string | false };
  now: { unavailable?: string; separate?: Button | null };
  picker: PickerView;
  specialties: ItemsView;
  notes: ProseView;
  record: RecordView;
}

export class FrightsCharacterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-frights"],
    position: { width: 760, height: "auto" },
    ...SHEET_OPTIONS,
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
    ...partsIn("sheets", ["record"]),
  };

  /** Undecided until the sheet first opens: a character with no specialties has yet to be built. */
  #building: boolean | undefined;

  protected view(): WindowView<FrightsParts> {
    const actor = this.actor as FrightsActor;
    const editable = this.isEditable;

    const player = readPlayer(actor);
    const head = characterHead(actor, player, editable, player.out && t("Frights.out"));
    if (head.limited) return { palette: "green", width: LIMITED_WIDTH, parts: { head } };

    const viewer = viewerOf("frights");
    const names = Object.values(player.specialties);
    const building = editable && (this.#building ??= names.length === 0);
    const spare = DICE_TO_DIVIDE - sum(POOLS.map((pool) => player.pools[pool].max));
    const allowed = viewer.state.settings.specialties;
    const spread =
      spare !== 0 &&
      plural(spare > 0 ? "Frights.diceLeft" : "Frights.diceOver", Math.abs(spare), { total: DICE_TO_DIVIDE });
    return {
      palette: "green",
      parts: {
        head,
        pools: {
          pools: POOLS.map((pool) => poolView(pool, player.pools[pool])),
          editable,
          building,
          guide: t("Frights.divide", { total: DICE_TO_DIVIDE }),
          warning: spread || (names.length > allowed && plural("Frights.tooManySpecialties", allowed)),
        },
        now: this.#now(viewer, player),
        picker: building
          ? { names, hint: t("Frights.pickSpecialties", { count: names.length, allowed }) }
          : null,
        specialties: {
          editable,
          items: withModel(actor.items, SpecialtyModel).map(({ id, name, img, system }) => ({
            id,
            name,
            img,
            note: plainText(system.description),
          })),
        },
        record: survivorRecord(actor),
        notes: proseView(actor, "notes", "Notes", editable),
      },
    };
  }

  #now(viewer: FrightsViewer, player: Player): FrightsParts["now"] | null {
    if (!this.isEditable || this.actor.pack) return null;
    if (this.actor.isToken)
      return { unavailable: t("Refusal.unlinked"), separate: separateButton(this.actor) };

    const fate =
      player.out && viewer.state.night.milestones.findLast(({ actor }) => actor === player.id)?.cause;
    if (fate) return { unavailable: fate };
    return currentGame().id === "frights" ? null : { unavailable: t("Refusal.otherGame") };
  }

  protected override async complete(part: string, view: Partial<PickerView>): Promise<unknown> {
    const { names } = view;
    if (!names) return super.complete(part, view);
    const ready = (await readySpecialties()).map(({ id, name, system }) => ({
      id,
      name,
      title: system instanceof SpecialtyModel ? plainText(system.description) : "",
      pressed: String(names.includes(name)),
    }));
    return { ...view, ready } satisfies Partial<PickerView>;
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

import { random } from "../../../foundry/dice.ts";
import { OnDemand } from "../../../foundry/on-demand.ts";
import { itemActions, NOTHING, PROSE_PART, proseView, withEnrichedProse } from "../../../ui/sheet-parts.ts";
import { logError } from "../../../foundry/system.ts";
import { t } from "../../../foundry/i18n.ts";
import { LiveActorSheet, partsIn, type WindowView } from "../../../ui/windows.ts";
import { characterHead, LIMITED_WIDTH, separateButton } from "../../../night/character-parts.ts";
import { wishButton } from "../../../night/orders.ts";
import { currentGame, withModel } from "../../../night/world.ts";
import { inCast } from "../../../rules/shared/cast.ts";
import { refusal } from "../../../rules/shared/rules.ts";
import { seatIdOf, seatsOf } from "../../../rules/scream/seats.ts";
import {
  isComplete,
  shuffledSkills,
  togglePlacement,
  type Skill,
  type Skills,
} from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { GearModel } from "../data/items.ts";
import { dragSkill } from "../hotbar.ts";
import { currentHorror, readCharacter, readScream, type CharacterActor } from "../state.ts";
import { hopeButton } from "../views/hope-buttons.ts";
import { unavailableText, Viewer } from "../views/viewer.ts";

export class CharacterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-character"],
    position: { width: 880, height: "auto" },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      ...itemActions("gear"),
      mark: CharacterSheet.#onMark,
      place: CharacterSheet.#onPlace,
      nudge: CharacterSheet.#onNudge,
      shuffle: CharacterSheet.#onShuffle,
      togglePlacing: CharacterSheet.#onTogglePlacing,
    },
  };

  static override PARTS = {
    ...partsIn("character", ["head", "vitals", "skills", "now", "triggers", "hope", "gear", "back"]),
    notes: PROSE_PART,
  };

  protected override readonly views = new OnDemand(() => import("./character-views.ts"));

  #placing = false;
  #edits: Promise<unknown> = Promise.resolve();

  get #actor(): CharacterActor {
    return this.actor as CharacterActor;
  }

  /** An unlinked token, a compendium entry or a Character in a night of Frights! is shown as it is, but is no part of the table. */
  #viewer(character: Character): Viewer {
    const { isToken, pack } = this.#actor;
    if (!isToken && !pack && currentGame() === "scream") return Viewer.now();
    const state = readScream();
    state.characters[character.id] = character;
    return new Viewer(state, refusal(isToken ? "unlinked" : pack ? "inCompendium" : "otherGame"));
  }

  protected view(): WindowView {
    const actor = this.#actor;
    const hidden = Object.fromEntries(Object.keys(CharacterSheet.PARTS).map((part) => [part, NOTHING]));
    const character = readCharacter(actor);
    const editable = this.isEditable;
    const dead = character.side === "horror";
    const head = characterHead(actor, character, editable, dead);
    if (actor.limited) return { face: "paper", width: LIMITED_WIDTH, parts: { ...hidden, head } };

    const viewer = this.#viewer(character);
    const seat = seatsOf(viewer.state).find(({ id }) => id === seatIdOf(character));
    const converted = !viewer.blocked && inCast(viewer.state, character) && seat?.isHorror;
    const turned = converted && viewer.mayPlay(character) && viewer.horrorSeat !== undefined;
    const shared = {
      head,
      vitals: {
        tracks: this.views.loaded.tracksOf(character),
        editable: editable && (!dead || game.user.isGM),
      },
    };
    const side = turned ? this.#back(viewer, character, seat.id) : this.#front(viewer, character);
    return { face: turned ? "dark" : "paper", parts: { ...hidden, ...shared, ...side } };
  }

  #front(viewer: Viewer, character: Character): Record<string, object> {
    const { conditionsOf, hopeMovesView, noticesOf, skillsView, triggersView } = this.views.loaded;
    const actor = this.#actor;
    const editable = this.isEditable;
    const placing = editable && (this.#placing || !isComplete(character.skills));
    const gear = withModel(actor.items, GearModel)
      .sort((a, b) => a.sort - b.sort)
      .map(({ id, name, img, system: { state } }) => ({
        id,
        name,
        img,
        gone: state !== "ready" && t(`Gear.${state}`),
      }));
    return {
      skills: {
        ...skillsView(viewer, character, placing),
        editable,
        tour: !game.user.isGM && wishButton("tour", { type: "tour" }),
      },
      now: {
        unavailable: editable && unavailableText(viewer),
        separate: separateButton(actor),
        notices: noticesOf(viewer, character),
        conditions: conditionsOf(viewer, character),
        editable,
      },
      triggers: { ...triggersView(viewer, character), editable },
      hope: { ...hopeMovesView(viewer, character), editable },
      gear: { items: gear, editable },
      notes: proseView(actor, "notes", t("Notes"), editable),
    };
  }

  #back(viewer: Viewer, character: Character, seat: string): Record<string, object> {
    const { movesView, owedView } = this.views.loaded;
    const horror = currentHorror();
    return {
      back: {
        unavailable: unavailableText(viewer),
        owed: owedView(viewer, seat),
        moves: movesView(viewer, seat),
        comeback: hopeButton(viewer, character, "justWhenYouThought"),
        whisper: wishButton("whisper", { type: "whisper" }, "whosThere"),
        horror: horror && wishButton("openHorror", { type: "openSheet", actor: horror.id }, "horror"),
      },
    };
  }

  protected override complete(_part: string, view: object): Promise<object> {
    return withEnrichedProse(view, this.actor);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("dragstart", (event) => {
      if (!this.actor.isToken) dragSkill(event, this.#actor.id);
    });
  }

  /** Edits wait their turn, so that each of several quick clicks builds on the one before. */
  #edit(change: () => object): void {
    if (!this.isEditable) return;
    this.#edits = this.#edits.then(() => this.actor.update({ system: change() })).catch(logError);
  }

  #editSkills(change: (skills: Skills) => Skills): void {
    this.#placing = true;
    this.#edit(() => ({ skills: change(this.#actor.system.skills) }));
  }

  /** Clicking the last filled mark clears it. */
  static #onMark(this: CharacterSheet, event: MouseEvent, { dataset }: HTMLElement): void {
    if (event.detail > 1) return;
    const resource = dataset.resource === "hope" ? "hope" : "wounds";
    const mark = Number(dataset.mark);
    const value = this.#actor.system[resource].value === mark ? mark - 1 : mark;
    this.#edit(() => ({ [resource]: { value } }));
  }

  static #onPlace(this: CharacterSheet, event: MouseEvent, { dataset }: HTMLElement): void {
    if (event.detail <= 1) this.#editSkills((skills) => togglePlacement(skills, dataset.skill as Skill));
  }

  static #onNudge(this: CharacterSheet, _event: MouseEvent, { dataset }: HTMLElement): void {
    const skill = dataset.skill as Skill;
    this.#editSkills((skills) => ({ ...skills, [skill]: (skills[skill] ?? 0) + Number(dataset.by) }));
  }

  static #onShuffle(this: CharacterSheet): void {
    this.#editSkills(() => shuffledSkills(random));
  }

  static #onTogglePlacing(this: CharacterSheet, event: MouseEvent): void {
    if (event.detail > 1) return;
    this.#placing = !this.#placing;
    this.refresh();
  }
}

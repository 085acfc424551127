import { random } from "../../../foundry/dice.ts";
import { withModel } from "../../../foundry/documents.ts";
import { explain, listText, signed, t } from "../../../foundry/i18n.ts";
import {
  characterHead,
  type HeadView,
  LIMITED_WIDTH,
  separateButton,
} from "../../../night/character-parts.ts";
import { currentGame } from "../../../night/current.ts";
import { type RecordView, survivorRecord } from "../../../night/films.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { carriedBy } from "../../../rules/scream/gear.ts";
import {
  isComplete,
  shuffledSkills,
  type Skill,
  type Skills,
  SPREAD,
  togglePlacement,
  unplaced,
} from "../../../rules/scream/skills.ts";
import type { Character } from "../../../rules/scream/state.ts";
import { own, refusal } from "../../../rules/shared/rules.ts";
import { type Button, labelled } from "../../../ui/buttons.ts";
import { PROSE_PART, proseView, type ProseView } from "../../../ui/prose.ts";
import { editInTurn, itemActions, type ItemsView, SHEET_OPTIONS } from "../../../ui/sheet-parts.ts";
import { partsIn } from "../../../ui/templates.ts";
import { LiveActorSheet, type WindowView } from "../../../ui/windows.ts";
import { GearModel } from "../data/items.ts";
import { type CharacterActor, readCharacter } from "../state.ts";
import type { ConditionChip, LivingChoices, ScreamViewer, SkillButton } from "../types.ts";
import { backView, type BackView, noteBackShown, withEnrichedHorror } from "./back.ts";
import { type Track, tracksOf } from "./tracks.ts";

interface SkillsView {
  skills: SkillButton[];
  editable: boolean;
  placing: boolean;
  complete: boolean;
  guide: string;
  left: string[];
  warning: string | false;
  tour: Button | false;
}

interface CharacterParts {
  head: HeadView;
  vitals: { tracks: Track[]; editable: boolean };
  skills: SkillsView;
  now: {
    unavailable: string | null;
    separate: Button | null;

    conditions: ConditionChip[];
  };
  hope: { hopeMoves: ReturnType<LivingChoices["hopeMoves"]> };
  gear: ItemsView;
  back: BackView;
  record: RecordView;
  notes: ProseView;
}

export class CharacterSheet extends LiveActorSheet {
  static override DEFAULT_OPTIONS = {
    classes: ["sth-character"],
    position: { width: 880, height: "auto" },
    ...SHEET_OPTIONS,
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
    ...partsIn("character", ["head", "vitals", "skills", "now", "hope", "gear", "back"]),
    notes: PROSE_PART,
    ...partsIn("sheets", ["record"]),
  };

  #placing = false;

  get #actor(): CharacterActor {
    return this.actor as CharacterActor;
  }

  /** An unlinked token, a compendium entry or a Character in another game's night is shown, but cannot take part. */
  #viewer(): ScreamViewer {
    const { isToken, pack } = this.#actor;
    const reason = isToken
      ? "unlinked"
      : pack
        ? "inCompendium"
        : currentGame().id !== "scream" && "otherGame";
    return viewerOf("scream", reason ? refusal(reason) : null);
  }

  protected view(): WindowView<CharacterParts> {
    const [actor, editable] = [this.#actor, this.isEditable];
    const character = readCharacter(actor);
    const dead = character.side === "horror";
    const head = characterHead(actor, character, editable, dead && t("Character.dead"));
    if (head.limited) return { palette: "paper", width: LIMITED_WIDTH, parts: { head } };

    const viewer = this.#viewer();
    const choices = viewer.choicesFor(character);
    const why = viewer.blocked ? explain(viewer.blocked) : t("Character.noGM");
    const unavailable = editable && viewer.unavailable ? why : null;
    const vitals = { tracks: tracksOf(character), editable: editable && (!dead || game.user.isGM) };
    if (choices.turned)
      return { palette: "dark", parts: { head, vitals, back: backView(viewer, choices.seat) } };
    const carried = carriedBy(viewer.state, character);
    const items = withModel(actor.items, GearModel)
      .sort((a, b) => a.sort - b.sort)
      .map(({ id, name, img, system: { state } }) => ({
        id,
        name,
        img,
        gone: state === "ready" ? !own(carried, id) && t("Gear.leftBehind") : t(`Gear.${state}`),
      }));
    return {
      palette: "paper",
      parts: {
        head,
        vitals,
        skills: this.#skillsView(viewer, character, choices.skills),
        now: { unavailable, separate: separateButton(actor), conditions: choices.conditions },
        hope: { hopeMoves: choices.hopeMoves() },
        gear: { items, editable },
        record: survivorRecord(actor),
        notes: proseView(actor, "notes", "Notes", editable),
      },
    };
  }

  protected override complete(part: string, view: object): Promise<unknown> {
    if (part !== "back" || !("guide" in view)) return super.complete(part, view);
    noteBackShown();
    return withEnrichedHorror(view as BackView);
  }

  #skillsView(viewer: ScreamViewer, character: Character, skills: SkillButton[]): SkillsView {
    const [left, complete] = [unplaced(character.skills), isComplete(character.skills)];
    return {
      // A macro would name the world's actor, and not this copy of it.
      skills: skills.map((skill) => ({ ...skill, draggable: !this.actor.isToken })),
      editable: this.isEditable,
      placing: this.isEditable && (this.#placing || !complete),
      complete,
      guide: complete ? t("Skills.placed") : t("Skills.placeNext", { modifier: signed(left[0] ?? 0) }),
      left: complete ? [] : left.map(signed),
      warning: complete && left.length > 0 && t("Skills.unusual", { spread: listText(SPREAD.map(signed)) }),
      tour: !game.user.isGM && viewer.button(labelled("tour"), { type: "tour" }),
    };
  }

  #editSkills(change: (skills: Skills) => Skills): void {
    this.#placing = true;
    editInTurn(this, () => ({ skills: change(this.#actor.system.skills) }));
  }

  /** Clicking the last filled mark clears it. */
  static #onMark(this: CharacterSheet, event: MouseEvent, { dataset }: HTMLElement): void {
    if (event.detail > 1) return;
    const resource = dataset.resource === "hope" ? "hope" : "wounds";
    const mark = Number(dataset.mark);
    const value = this.#actor.system[resource].value === mark ? mark - 1 : mark;
    editInTurn(this, () => ({ [resource]: { value } }));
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

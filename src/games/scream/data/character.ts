import {
  ActorModel,
  characterToken,
  dropNonNumbers,
  type PreCreate,
  type PreUpdate,
} from "../../../foundry/actor-model.ts";
import { isBatch } from "../../../foundry/batch.ts";
import {
  bar,
  barPaths,
  choice,
  flag,
  group,
  html,
  integer,
  integerOrNull,
  keyed,
  list,
  text,
  textOrNull,
  type Bar,
  type Schema,
} from "../../../foundry/fields.ts";
import { t, warn } from "../../../foundry/i18n.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { HOPE_MOVES, MAX_HOPE, type HopeMove } from "../../../rules/scream/hope.ts";
import { CONDITIONS } from "../../../rules/scream/moves.ts";
import { SKILLS, type Skills } from "../../../rules/scream/skills.ts";
import {
  MAX_WOUNDS,
  NO_HIT,
  SIDES,
  type Character,
  type Hit,
  type Side,
} from "../../../rules/scream/state.ts";
import { readSettings } from "../settings.ts";

const MODIFIER_RANGE = { min: -9, max: 9 };

interface Edit {
  system?: { wounds?: Partial<Bar>; hope?: Partial<Bar>; side?: Side; lastHit?: Hit };
}

export class CharacterModel extends ActorModel {
  declare skills: Skills;
  declare wounds: Bar;
  declare hope: Bar;
  declare side: Side;
  declare killed: boolean;
  declare lastHit: Hit;
  declare usedMoves: HopeMove[];
  declare conditions: Character["conditions"];
  declare available: boolean;
  declare tagline: string;
  declare notes: string;

  static override defineSchema(): Schema {
    return {
      skills: keyed(SKILLS, () => integerOrNull(MODIFIER_RANGE)),
      wounds: bar(MAX_WOUNDS),
      hope: bar(MAX_HOPE),
      side: choice(SIDES),
      killed: flag(),
      lastHit: group({
        id: textOrNull(),
        by: choice(["horror", "character"]),
        wounds: integer(0),
        cause: text(),
      }),
      usedMoves: list(choice(HOPE_MOVES as [HopeMove])),
      conditions: keyed(CONDITIONS, () => choice(["none", "temporary", "permanent"])),
      available: flag(),
      tagline: text(),
      notes: html(),
    };
  }

  /** For a shared scenario. A Character that had a player is offered to the next table. */
  static withoutPlay(system: Record<string, unknown>, played: boolean): Record<string, unknown> {
    const { wounds, hope, side, killed, lastHit, usedMoves, conditions, ...written } = system;
    return played ? { ...written, available: true } : written;
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    dropNonNumbers(source, [
      ...SKILLS.map((skill) => `skills.${skill}`),
      ...["wounds", "hope"].flatMap(barPaths),
    ]);
    return super.migrateData(source);
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    const [data] = args;
    this.applyTokenDefaults(data, characterToken("wounds", "hope"));
    if (!foundry.utils.hasProperty(data, "system.hope.value")) {
      this.parent.updateSource({ system: { hope: { value: readSettings().startingHope } } });
    }
    return undefined;
  }

  /** Edits by hand, whether from the sheet, a token bar or a macro, all pass through here. */
  protected override async _preUpdate(...args: PreUpdate): Promise<boolean | undefined> {
    if ((await super._preUpdate(...args)) === false) return false;
    const [changes, options, user] = args;
    if (isBatch(options)) return undefined;
    const edit = changes as Edit;
    const forbidden = user.isGM ? null : this.#forbiddenToPlayers(edit);
    if (forbidden) {
      warn(t(`Refusal.${forbidden}`, { name: this.parent.name }));
      return false;
    }
    // New wounds end the chance to take back the last hit, and count as The Horror's.
    if (edit.system && Math.min(edit.system.wounds?.value ?? 0, MAX_WOUNDS) > this.wounds.value) {
      edit.system.lastHit = { ...NO_HIT };
    }
    return undefined;
  }

  #forbiddenToPlayers({ system = {} }: Edit): string | null {
    const hope = system.hope?.value ?? this.hope.value;
    const wounds = system.wounds?.value ?? this.wounds.value;
    if ((system.side ?? this.side) !== this.side) return "gmOnly";
    if (this.side === "horror" && (hope !== this.hope.value || wounds !== this.wounds.value)) return "frozen";
    const dying = isDying({ side: this.side, killed: this.killed, wounds: this.wounds.value });
    return dying && hope > this.hope.value ? "dying" : null;
  }
}

import { isBatch } from "../../../foundry/batch.ts";
import {
  bar,
  barPaths,
  choice,
  flag,
  group,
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
import {
  ActorModel,
  characterToken,
  dropNonNumbers,
  type PreCreate,
  type PreUpdate,
  type TokenDefaults,
} from "../../../foundry/models.ts";
import { markIfSpare, roleSchema, type RoleData } from "../../../night/roles.ts";
import { isDying } from "../../../rules/scream/characters.ts";
import { HOPE_MOVES, MAX_HOPE } from "../../../rules/scream/hope.ts";
import { CONDITIONS } from "../../../rules/scream/moves.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import {
  MAX_WOUNDS,
  NO_HIT,
  SIDES,
  type Character,
  type Hit,
  type Side,
} from "../../../rules/scream/state.ts";
import type { Role } from "../../../rules/shared/cast.ts";
import type { Reason } from "../../../rules/shared/rules.ts";
import { readSettings } from "../settings.ts";

const MODIFIER_RANGE = { min: -9, max: 9 };

interface Edit {
  system?: { wounds?: Partial<Bar>; hope?: Partial<Bar>; side?: Side; lastHit?: Hit };
}

/** All that the rules know of a Character, less what Foundry keeps itself: its name, owners and items. */
interface CharacterData extends Omit<Character, keyof Role | "wounds" | "hope" | "gear">, RoleData {
  wounds: Bar;
  hope: Bar;
}

export interface CharacterModel extends CharacterData {}

export class CharacterModel extends ActorModel {
  static override defineSchema(): Schema<CharacterData> {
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
      usedMoves: list(choice(HOPE_MOVES)),
      conditions: keyed(CONDITIONS, () => choice(["none", "temporary", "permanent"])),
      ...roleSchema(),
    };
  }

  /** For a shared scenario. A Character that had a player is offered to the next table. */
  static withoutPlay(system: Record<string, unknown>, played: boolean): Record<string, unknown> {
    const { wounds, hope, side, killed, lastHit, usedMoves, conditions, spare, loans, ...written } = system;
    return played ? { ...written, available: true } : written;
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    dropNonNumbers(source, [
      ...SKILLS.map((skill) => `skills.${skill}`),
      ...["wounds", "hope"].flatMap(barPaths),
    ]);
    return super.migrateData(source);
  }

  protected override tokenDefaults(): TokenDefaults {
    return characterToken("wounds", "hope");
  }

  protected override async _preCreate(...args: PreCreate): Promise<boolean | undefined> {
    if ((await super._preCreate(...args)) === false) return false;
    markIfSpare(this.parent, args);
    if (!foundry.utils.hasProperty(args[0], "system.hope.value")) {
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

  #forbiddenToPlayers({ system = {} }: Edit): Reason | null {
    const hope = system.hope?.value ?? this.hope.value;
    const wounds = system.wounds?.value ?? this.wounds.value;
    if ((system.side ?? this.side) !== this.side) return "gmOnly";
    if (this.side === "horror" && (hope !== this.hope.value || wounds !== this.wounds.value)) return "frozen";
    const dying = isDying({ side: this.side, killed: this.killed, wounds: this.wounds.value });
    return dying && hope > this.hope.value ? "dying" : null;
  }
}

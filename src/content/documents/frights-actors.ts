import * as v from "valibot";
import { DEFAULT_FRIGHTS_SETTINGS, DICE_TO_DIVIDE } from "../../rules/frights/state.ts";
import { Lighting } from "../art/lighting.ts";
import { SourceError, stemOf, Text } from "../files/sources.ts";
import {
  castMember,
  DISPLAY,
  MENACE_TOKEN,
  personToken,
  Tagline,
  type CastContext,
  type CastMember,
} from "./actors.ts";
import { OWNERSHIP } from "./document.ts";
import { specialtyItem } from "./items.ts";
import { toHtml } from "./markdown.ts";
import { SoundSource } from "./playlists.ts";

const SPECIALTIES = DEFAULT_FRIGHTS_SETTINGS.specialties;

const Dice = v.pipe(v.number(), v.integer("must be a whole number"), v.minValue(1, "must be at least 1"));

export const FrightsCharacterSource = v.strictObject({
  name: Text,
  tagline: Tagline,
  pools: v.pipe(
    v.strictObject({ fight: Dice, flight: Dice, wits: Dice, scared: Dice }),
    v.check(
      (pools) => Object.values(pools).reduce((sum, dice) => sum + dice) === DICE_TO_DIVIDE,
      `must add up to ${String(DICE_TO_DIVIDE)}`,
    ),
  ),
  specialties: v.pipe(
    v.array(Text),
    v.check(
      (slugs) => slugs.length === SPECIALTIES && new Set(slugs).size === SPECIALTIES,
      `must name ${String(SPECIALTIES)} different ones`,
    ),
  ),
  lighting: Lighting,
  notes: Text,
});

const MonsterSource = v.strictObject({
  name: Text,
  monstrous: Dice,
  lighting: Lighting,
  description: Text,
  notes: Text,
  sound: SoundSource,
});

function full(dice: number): { value: number; max: number } {
  return { value: dice, max: dice };
}

function loadPerson(file: string, context: CastContext, role: "character" | "extra"): CastMember {
  const available = role === "character";
  const source = context.sources.data(file, FrightsCharacterSource);
  return castMember(file, source, context, {
    type: "frightsCharacter",
    system: {
      pools: Object.fromEntries(Object.entries(source.pools).map(([pool, dice]) => [pool, full(dice)])),
      tagline: source.tagline,
      available,
      notes: toHtml(source.notes),
    },
    items: source.specialties.map((slug) => {
      const listing = context.specialties.get(slug);
      if (!listing)
        throw new SourceError(file, `specialty "${slug}" has no file in packs/frights-specialties`);
      return specialtyItem(`${context.adventure}/actors/${stemOf(file)}/${slug}`, listing);
    }),
    ownership: { default: available ? OWNERSHIP.limited : OWNERSHIP.none },
    token: {
      ...personToken(role),
      bar1: { attribute: "pools.fight" },
      bar2: { attribute: "pools.flight" },
    },
  });
}

export function loadFrightsCharacter(file: string, context: CastContext): CastMember {
  return loadPerson(file, context, "character");
}

export function loadMonster(file: string, context: CastContext): CastMember {
  const source = context.sources.data(file, MonsterSource);
  return castMember(file, source, context, {
    type: "frightsMonster",
    system: {
      monstrous: full(source.monstrous),
      description: toHtml(source.description),
      sound: source.sound,
      notes: toHtml(source.notes),
    },
    items: [],
    ownership: { default: OWNERSHIP.none },
    token: {
      ...MENACE_TOKEN,
      displayBars: DISPLAY.owner,
      bar1: { attribute: "monstrous" },
      bar2: { attribute: null },
    },
  });
}

/** A lesser monster if it has a Monstrous pool, and otherwise a person whom only the Author plays. */
export function loadFrightsExtra(file: string, context: CastContext): CastMember {
  const isMonster = "monstrous" in context.sources.data(file, v.looseObject({}));
  return isMonster ? loadMonster(file, context) : loadPerson(file, context, "extra");
}

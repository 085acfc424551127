import * as v from "valibot";
import { MAX_HOPE } from "../../rules/scream/hope.ts";
import { COLUMNS, CONDITIONS, OWN_MAPS } from "../../rules/scream/moves.ts";
import { SKILLS, SPREAD } from "../../rules/scream/skills.ts";
import { MAX_WOUNDS } from "../../rules/scream/state.ts";
import type { Backdrop } from "../art/backdrops.ts";
import type { Pictures } from "../art/gallery.ts";
import { Lighting } from "../art/lighting.ts";
import { loadFigure, portraitSvg, tokenSvg } from "../art/portrait.ts";
import type { Data } from "../files/json.ts";
import { SourceError, stemOf, Text, type Sources } from "../files/sources.ts";
import { OWNERSHIP, slugify, stamped, type PackDocument } from "./document.ts";
import { gearItem, item, type Catalogue } from "./items.ts";
import { toHtml } from "./markdown.ts";
import { SoundSource } from "./playlists.ts";

export const DISPLAY = { never: 0, owner: 40, always: 50 } as const;
const DISPOSITION = { hostile: -1, neutral: 0, friendly: 1 } as const;

export const Tagline = v.pipe(Text, v.maxLength(49, "must be under 50 characters"));

export const CharacterSource = v.strictObject({
  name: Text,
  tagline: Tagline,
  skills: v.pipe(
    v.strictObject(v.entriesFromList(SKILLS, v.number())),
    v.check(
      (skills) =>
        Object.values(skills)
          .sort((a, b) => b - a)
          .join() === SPREAD.join(),
      "must place 2, 1, 1, 0, 0 and -1",
    ),
  ),
  gear: v.pipe(
    v.array(Text),
    v.check((slugs) => new Set(slugs).size === slugs.length, "lists a piece twice"),
  ),
  lighting: Lighting,
  notes: Text,
});

const MoveFields = v.strictObject({
  name: Text,
  icon: Text,
  column: v.optional(v.picklist(COLUMNS)),
  free: v.optional(v.boolean(), false),
  effect: v.picklist(["story", "wounds", "kill", ...CONDITIONS, "takeGear"]),
  wounds: v.optional(v.picklist([1, 2, 3, 4, 5]), 1),
  permanent: v.optional(v.boolean(), false),
  map: v.optional(v.picklist(OWN_MAPS), "none"),
  sound: SoundSource,
  description: Text,
});

const MoveSource = v.pipe(
  MoveFields,
  v.check(
    ({ column, free }) => free === (column === undefined),
    "must have a column or be free, but not both",
  ),
);

const HorrorSource = v.strictObject({
  name: Text,
  lighting: Lighting,
  description: Text,
  notes: Text,
  sound: SoundSource,
  moves: v.pipe(
    v.array(MoveSource),
    v.check(
      (moves) => new Set(moves.map(({ name }) => slugify(name))).size === moves.length,
      "must have different names",
    ),
  ),
});

/** How a token shows itself, and how far it sees. */
interface TokenDisplay {
  disposition: number;
  displayName: number;
  displayBars: number;
  sight: { enabled: boolean; range: number };
}

interface TokenSettings extends TokenDisplay {
  bar1: { attribute: string | null };
  bar2: { attribute: string | null };
}

export interface PrototypeTokenData extends TokenSettings {
  name: string;
  texture: { src: string };
  width: number;
  height: number;
  actorLink: boolean;
  lockRotation: boolean;
}

export interface ActorData extends PackDocument {
  prototypeToken: PrototypeTokenData;
}

/** What differs from one type of actor to another. */
interface ActorFields {
  type: string;
  system: Data;
  items: PackDocument[];
  ownership: { default: number };
  token: TokenSettings;
}

/** An actor, and the drawing that its portrait, its token and the poster share. */
export interface CastMember {
  slug: string;
  actor: ActorData;
  figure: string;
}

export interface CastContext {
  sources: Sources;
  gallery: Pictures;
  gear: Catalogue;
  specialties: Catalogue;
  /** The folder under `packs/` that holds the actor and its portrait. */
  adventure: string;
  backdrop: Backdrop;
}

export function castMember(
  file: string,
  { name, lighting }: { name: string; lighting: Lighting },
  { sources, gallery, adventure, backdrop }: CastContext,
  { token, ...fields }: ActorFields,
): CastMember {
  const slug = stemOf(file);
  const drawing = `packs/${adventure}/portraits/${slug}.svg`;
  const figure = loadFigure(sources, drawing);
  const actor: ActorData = {
    ...stamped(`${adventure}/actors/${slug}`),
    name,
    img: gallery.add(`${adventure}/${slug}`, portraitSvg(figure, lighting, backdrop), drawing),
    ...fields,
    // Stored in full, because an import may skip the defaults that the system sets on creation.
    prototypeToken: {
      name,
      texture: {
        src: gallery.add(`${adventure}/${slug}-token`, tokenSvg(figure, lighting, backdrop), drawing),
      },
      width: 1,
      height: 1,
      actorLink: true,
      lockRotation: true,
      ...token,
    },
    effects: [],
    folder: null,
    sort: 0,
  };
  return { slug, actor, figure };
}

/** What sets a Character that players can claim apart from an extra, whom only the GM sees and plays. */
const ROLES = {
  character: {
    available: true,
    ownership: OWNERSHIP.limited,
    disposition: DISPOSITION.friendly,
    bars: DISPLAY.always,
  },
  extra: {
    available: false,
    ownership: OWNERSHIP.none,
    disposition: DISPOSITION.neutral,
    bars: DISPLAY.never,
  },
};

/** The token of a person in either game, but for what its bars show. */
export function personToken(role: keyof typeof ROLES): TokenDisplay {
  return {
    disposition: ROLES[role].disposition,
    displayName: DISPLAY.always,
    displayBars: ROLES[role].bars,
    sight: { enabled: true, range: 5 },
  };
}

function loadPerson(file: string, context: CastContext, role: keyof typeof ROLES): CastMember {
  const { available, ownership } = ROLES[role];
  const source = context.sources.data(file, CharacterSource);
  return castMember(file, source, context, {
    type: "character",
    system: {
      skills: source.skills,
      wounds: { value: 0, max: MAX_WOUNDS },
      hope: { value: 0, max: MAX_HOPE },
      side: "living",
      tagline: source.tagline,
      available,
      notes: toHtml(source.notes),
    },
    items: source.gear.map((slug) => {
      const piece = context.gear.get(slug);
      if (!piece) throw new SourceError(file, `gear "${slug}" has no file in packs/gear`);
      return gearItem(`${context.adventure}/actors/${stemOf(file)}/${slug}`, piece);
    }),
    ownership: { default: ownership },
    token: {
      ...personToken(role),
      bar1: { attribute: "wounds" },
      bar2: { attribute: "hope" },
    },
  });
}

/** The token of a Horror or a monster, but for its bars. Its name would give it away. */
export const MENACE_TOKEN = {
  disposition: DISPOSITION.hostile,
  displayName: DISPLAY.never,
  sight: { enabled: true, range: 60 },
};

export function loadCharacter(file: string, context: CastContext): CastMember {
  return loadPerson(file, context, "character");
}

export function loadExtra(file: string, context: CastContext): CastMember {
  return loadPerson(file, context, "extra");
}

export function loadHorror(file: string, context: CastContext): CastMember {
  const source = context.sources.data(file, HorrorSource);
  return castMember(file, source, context, {
    type: "horror",
    system: { description: toHtml(source.description), notes: toHtml(source.notes), sound: source.sound },
    items: source.moves.map(({ name, icon, description, column = 1, ...rule }) => {
      const slug = `${context.adventure}/moves/${slugify(name)}`;
      const img = context.gallery.addIcon(slug, { icon, colour: source.lighting.glow }, file);
      const system = { ...rule, column, description: toHtml(description) };
      return item(slug, { name, type: "move", img, system });
    }),
    ownership: { default: OWNERSHIP.none },
    token: {
      ...MENACE_TOKEN,
      displayBars: DISPLAY.never,
      bar1: { attribute: null },
      bar2: { attribute: null },
    },
  });
}

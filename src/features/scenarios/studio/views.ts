// What the studio shows of a slate.
import { sketchPlan } from "../../../content/map/sketch.ts";
import { posterOf } from "../../../content/scenario/compose.ts";
import type { Choice as Part, Preview } from "../../../content/studio/index.ts";
import { t } from "../../../foundry/i18n.ts";
import { svgAddress } from "../../../foundry/pictures.ts";
import { currentGame } from "../../../night/current.ts";
import { gameNamed } from "../../../night/registry.ts";
import { MAX_NAME } from "../../../rules/shared/commands.ts";
import { asset } from "../../../rules/shared/system.ts";
import { byLabel, type Choice, type FieldView, selectField } from "../../../ui/fields.ts";
import type { Parts } from "../../../ui/windows.ts";
import { FILM_PARTS, type FilmPart, missingNotice } from "./missing.ts";
import { IMPORTED, RETURNS, Slate } from "./slate.ts";

/** A part of the film, with its picture and the ways to change it. */
interface SetView {
  heading: string;
  name: string;
  text: string;
  img: string;
  fields: FieldView[];
  rolls: { part: string; label: string }[];
}

export interface SlateViews {
  poster: { img: string; title: string; tagline: string; limit: number };
  place: SetView;
  horror: SetView;
  story: { blurb: string; missing: { title: string }[] | null };
  cast: { cast: { name: string; tagline: string; img: string }[] };
}

const drawn = new WeakMap<Preview, SlateViews>();

function choicesOf(parts: Part[]): Choice[] {
  return byLabel(parts.map(({ slug, name }) => ({ value: slug, label: name })));
}

function rollsOf(...parts: ("place" | "plan" | "horror")[]): SetView["rolls"] {
  return parts.map((part) => ({ part, label: t(`Studio.roll.${part}`) }));
}

function menaceHeading({ values }: Slate): string {
  return t(`Sequel.menace.${values.game}`);
}

function filmViews(slate: Slate): SlateViews {
  const { title, tagline, blurb, place, horror, cast, plan, posterSvg } = slate.preview;
  const { places, horrors } = slate.choices;
  const rolled = { value: "", label: t("Studio.rolled") };
  const last = slate.mode === "sequel" ? currentGame().horror() : undefined;
  const returns = last ? [{ value: RETURNS, label: t("Sequel.returns", { name: last.name }) }] : [];
  return {
    poster: { img: svgAddress(posterSvg), title, tagline, limit: MAX_NAME },
    place: {
      heading: t("Studio.place"),
      name: place.name,
      text: "",
      img: svgAddress(sketchPlan(plan)),
      fields: [selectField("place", t("Studio.place"), [rolled, ...choicesOf(places)])],
      rolls: rollsOf("place", "plan"),
    },
    horror: {
      heading: menaceHeading(slate),
      name: horror.name,
      text: horror.line,
      img: slate.returning?.img ?? horror.picture,
      fields: [selectField("horror", menaceHeading(slate), [...returns, rolled, ...choicesOf(horrors)])],
      rolls: rollsOf("horror"),
    },
    story: { blurb, missing: null },
    cast: { cast: cast.map(({ svg, ...role }) => ({ ...role, img: svgAddress(svg) })) },
  };
}

function ownMap(slate: Slate): SetView {
  const { map } = slate.borrowed;
  const generated = slate.recipe.place ? slate.preview : undefined;
  const groups = [
    {
      choices: [
        { value: "", label: t("Studio.noMap") },
        { value: IMPORTED, label: t("Studio.importedMap") },
      ],
    },
    { label: t("Studio.generated"), choices: choicesOf(slate.choices.places) },
    {
      label: t("Studio.bundled"),
      choices: byLabel(slate.library.maps.map(({ _id, name }) => ({ value: _id, label: name }))),
    },
  ];
  return {
    heading: t("Studio.place"),
    name: generated?.place.name ?? map?.name ?? "",
    text:
      generated || map
        ? ""
        : t(slate.values.place === IMPORTED ? "Studio.importedMapText" : "Studio.noMapText"),
    img: generated ? svgAddress(sketchPlan(generated.plan)) : (posterOf(map) ?? ""),
    fields: [{ kind: "select", name: "place", label: t("Studio.place"), groups }],
    rolls: generated ? rollsOf("plan") : [],
  };
}

function ownViews(slate: Slate): Parts<SlateViews> {
  const [{ horror }, { menaceType }] = [slate.borrowed, gameNamed(slate.values.game)];
  const menaces = slate.library.actors.filter(({ type }) => type === menaceType);
  const options = [
    { value: "", label: t("Studio.ownHorror") },
    ...byLabel(menaces.map(({ uuid, name }) => ({ value: uuid, label: name }))),
  ];
  const has: Partial<Record<FilmPart, unknown>> = { map: slate.values.place, horror };
  return {
    poster: { img: asset("background.webp"), title: t("Studio.untitled"), tagline: "", limit: MAX_NAME },
    place: ownMap(slate),
    horror: {
      heading: menaceHeading(slate),
      name: horror?.name ?? "",
      text: "",
      img: horror?.img ?? asset(`defaults/${menaceType}.webp`),
      fields: [selectField("horror", menaceHeading(slate), options)],
      rolls: [],
    },
    story: {
      blurb: t("Studio.ownText"),
      missing: FILM_PARTS.filter((part) => !has[part]).map(missingNotice),
    },
  };
}

export function slateViews(slate: Slate): Parts<SlateViews> {
  if (slate.mode === "own") return ownViews(slate);
  const views = drawn.get(slate.preview) ?? filmViews(slate);
  drawn.set(slate.preview, views);
  return views;
}

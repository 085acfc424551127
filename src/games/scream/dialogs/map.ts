// The part of a Move's prompt that points at the map.
import { t } from "../../../foundry/i18n.ts";
import { Gazetteer, type Place } from "../../../foundry/scene/places.ts";
import type { Command } from "../../../night/game.ts";
import { centreOf, isBlocked } from "../../../rules/scene/geometry.ts";
import type { Point, SceneState, TokenState } from "../../../rules/scene/types.ts";
import { tokenOf } from "../../../rules/scream/haunt-tokens.ts";
import { POINTS_AT, type MapEffect, type Move, type PointingAt } from "../../../rules/scream/moves.ts";
import { inPlay } from "../../../rules/scream/seats.ts";
import { canPick, pickOnMap } from "../../../ui/map-picker.ts";
import type { PromptOption, PromptSection } from "../../../ui/prompt-spec.ts";
import type { ScreamViewer } from "../types.ts";
import { characterRow } from "./rows.ts";

/** All that the prompt of any Move can fill in. */
export type MoveFields = Omit<Command<"horrorMove">, "type" | "move">;

/** The nearest to the cast. The rest can be picked on the map. */
const LISTED = 60;
const ICONS = { doors: "openDoor", lights: "flicker", points: "marked" };

export function viewedScene({ state }: ScreamViewer): SceneState | undefined {
  return state.scenes?.get(game.scenes.viewed?.id ?? "");
}

type FreeOption = (point: Point) => PromptOption<MoveFields>;

export function picker(
  icon: string,
  more: PromptOption<MoveFields>[] = [],
  anywhere?: FreeOption,
): PromptSection<MoveFields>["pick"] {
  if (!canPick()) return undefined;
  return async (listed) => {
    const options = anywhere ? [] : [...listed, ...more].filter(({ at }) => at);
    const markers = options.map(({ at, label, marker }) => ({
      x: 0,
      y: 0,
      ...at,
      label: marker ?? label,
      icon,
    }));
    const picked = await pickOnMap(markers, anywhere !== undefined);
    if (picked === null) return undefined;
    return typeof picked === "number" ? options[picked] : anywhere?.(picked);
  };
}

function fixtureSection(
  kind: "doors" | "lights",
  places: Place[],
  effect: MapEffect,
): PromptSection<MoveFields> {
  const options = places.map(({ name, note, uuid, x, y }) => ({
    group: kind,
    label: name,
    note,
    patch: { [kind]: [uuid] },
    at: { x, y },
  }));
  return {
    legend: t(`Staging.${effect.does as PointingAt<typeof kind>}`),
    multiple: true,
    rows: options.slice(0, LISTED).map((option) => ({ options: [option] })),
    pick: picker(ICONS[kind], options.slice(LISTED)),
  };
}

/** Whether any of the cast has a clear line to a token of The Horror. */
function isInSight(viewer: ScreamViewer, scene: SceneState): boolean {
  const eyes = inPlay(viewer.state).flatMap((each) => tokenOf(scene, each) ?? []);
  const sees = (horror: TokenState): boolean =>
    eyes.some((eye) => !isBlocked(scene, centreOf(eye), centreOf(horror)));
  return eyes.length === 0 || scene.tokens.some((token) => token.isHorror && sees(token));
}

/** With `nearCast`, the first spot is chosen to begin with. It is beside one of the cast. */
function spotSection(gazetteer: Gazetteer, effect: MapEffect, nearCast: boolean): PromptSection<MoveFields> {
  const multiple = effect.does === "appear" && effect.most > 1;
  const optionAt = ({ x, y }: Point, label: string, note: string): PromptOption<MoveFields> => ({
    group: "points",
    label,
    note,
    patch: { points: [{ x, y }] },
  });
  const listed = gazetteer
    .spots()
    .slice(0, LISTED)
    .map((spot, index) => ({ ...optionAt(spot, spot.name, spot.note), checked: nearCast && index === 0 }));
  const nowhere = {
    group: "points",
    label: t(effect.does === "reveal" ? "Staging.whereItIs" : "Staging.nowhere"),
    patch: {},
    checked: !nearCast,
  };
  return {
    legend: multiple
      ? t(effect.most > effect.fewest ? "Staging.places" : "Staging.twoPlaces", effect)
      : t("Staging.place"),
    multiple,
    rows: [...(multiple ? [] : [nowhere]), ...listed].map((option) => ({ options: [option] })),
    pick: picker(ICONS.points, [], (point) =>
      optionAt(point, t("Staging.picked"), gazetteer.bearingOf(point)),
    ),
  };
}

function groupSection(viewer: ScreamViewer, state: SceneState): PromptSection<MoveFields> {
  const rows = inPlay(viewer.state).flatMap((character) => {
    const token = tokenOf(state, character);
    const option = {
      group: "group",
      label: t("Staging.cutOff"),
      marker: character.name,
      patch: { group: [character.id] },
    };
    return token ? [characterRow(character, [{ ...option, at: centreOf(token) }])] : [];
  });
  return { legend: t("Staging.separate"), multiple: true, rows, pick: picker(ICONS.points) };
}

/** Empty when there is no scene, or nothing on it to point at. */
export function mapSections(viewer: ScreamViewer, { map: effect }: Move): PromptSection<MoveFields>[] {
  const kind = effect && POINTS_AT[effect.does];
  const scene = game.scenes.viewed;
  const state = kind && viewedScene(viewer);
  if (!effect || !scene || !state) return [];

  const gazetteer = new Gazetteer(scene, state, inPlay(viewer.state));
  const sections = [
    ...(effect.does === "separate" ? [groupSection(viewer, state)] : []),
    kind === "points"
      ? spotSection(
          gazetteer,
          effect,
          effect.does === "reveal" && viewer.state.scenes?.hasHorror === true && !isInSight(viewer, state),
        )
      : fixtureSection(kind, gazetteer[kind](), effect),
  ];
  return sections.every(({ rows }) => rows.length > 0) ? sections : [];
}

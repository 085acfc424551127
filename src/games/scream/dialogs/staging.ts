// The part of a Move's prompt that points at the map.
import type { PromptOption, PromptSection } from "../../../ui/prompt-spec.ts";
import { t } from "../../../foundry/i18n.ts";
import { centreOf } from "../../../rules/scene/geometry.ts";
import type { SceneState } from "../../../rules/scene/types.ts";
import { tokenOf } from "../../../rules/scream/haunt-tokens.ts";
import { inPlay } from "../../../rules/scream/seats.ts";
import { propOf, stagingOf, type StageAction } from "../../../rules/scream/stagings.ts";
import { canPick, pickOnMap } from "../../../ui/map-picker.ts";
import { Gazetteer, type Place } from "../../../foundry/scene/places.ts";
import type { Viewer } from "../views/viewer.ts";
import { characterRow } from "./ask.ts";

/** The nearest to the cast. The rest can be picked on the map. */
const LISTED = 60;
const ICONS = { doors: "openDoor", lights: "flicker", points: "marked" };

export function viewedStage({ state }: Viewer): SceneState | undefined {
  return state.scenes?.get(game.scenes.viewed?.id ?? "");
}

type FreeOption = (point: { x: number; y: number }) => PromptOption;

export function picker(
  icon: string,
  more: PromptOption[] = [],
  anywhere?: FreeOption,
): PromptSection["pick"] {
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

function fixtureSection(prop: "doors" | "lights", places: Place[], action: StageAction): PromptSection {
  const options = places.map(({ name, note, uuid, x, y }) => ({
    group: prop,
    label: name,
    note,
    patch: { [prop]: [uuid] },
    at: { x, y },
  }));
  return {
    legend: t(`Staging.${action.does}`),
    multiple: true,
    rows: options.slice(0, LISTED).map((option) => ({ options: [option] })),
    pick: picker(ICONS[prop], options.slice(LISTED)),
  };
}

function spotSection(gazetteer: Gazetteer, action: StageAction): PromptSection {
  const multiple = action.does === "appear" && action.most > 1;
  const optionAt = ({ x, y }: { x: number; y: number }, label: string, note: string): PromptOption => ({
    group: "points",
    label,
    note,
    patch: { points: [{ x, y }] },
  });
  const listed = gazetteer
    .spots()
    .slice(0, LISTED)
    .map((spot) => optionAt(spot, spot.name, spot.note));
  const nowhere = {
    group: "points",
    label: t(action.does === "reveal" ? "Staging.whereItIs" : "Staging.nowhere"),
    patch: {},
    checked: true,
  };
  return {
    legend: multiple
      ? t(action.most > action.fewest ? "Staging.places" : "Staging.twoPlaces", action)
      : t("Staging.place"),
    multiple,
    rows: [...(multiple ? [] : [nowhere]), ...listed].map((option) => ({ options: [option] })),
    pick: picker(ICONS.points, [], (point) =>
      optionAt(point, t("Staging.picked"), gazetteer.bearingOf(point)),
    ),
  };
}

function groupSection(viewer: Viewer, stage: SceneState): PromptSection {
  const rows = inPlay(viewer.state).flatMap((character) => {
    const token = tokenOf(stage, character);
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
export function stagingSections(viewer: Viewer, move: string): PromptSection[] {
  const { action } = stagingOf(move);
  const prop = propOf(action);
  const scene = game.scenes.viewed;
  const stage = prop && viewedStage(viewer);
  if (!action || !scene || !stage) return [];

  const gazetteer = new Gazetteer(scene, stage, inPlay(viewer.state));
  const sections = [
    ...(action.does === "separate" ? [groupSection(viewer, stage)] : []),
    prop === "points" ? spotSection(gazetteer, action) : fixtureSection(prop, gazetteer[prop](), action),
  ];
  return sections.every(({ rows }) => rows.length > 0) ? sections : [];
}

// The temptation and the scare of each room that one of the cast is in.
import { andText, t } from "../../../foundry/i18n.ts";
import { currentGame } from "../../../night/current.ts";
import type { Viewer } from "../../../night/game.ts";
import { placeName } from "../../../night/rooms.ts";
import { presentCast } from "../../../night/viewer.ts";
import { isAt } from "../../../rules/outline/beats.ts";
import { outlineOf } from "../../../rules/outline/events.ts";
import { beatId, BEATS, type Beat, type Location } from "../../../rules/outline/outline.ts";
import { whereIs } from "../../../rules/scene/whereabouts.ts";
import { about, type Row } from "./row.ts";

function beatRow(viewer: Viewer, location: Location, beat: Beat): Row {
  const { rewards, checks } = currentGame().outlineTerms();
  const [choices, chosen] = beat === "temptation" ? [rewards, location.reward] : [checks, location.check];
  const struck = viewer.state.night.ticked.includes(beatId(location, beat));
  const label = {
    name: beatId(location, beat),
    label: t(`Outline.play.${beat}`),
    icon: beat === "scare" ? "horror" : "hope",
  };
  const button = struck
    ? viewer.button(
        { name: label.name, label: t("Outline.again") },
        { type: "tick", mark: label.name, ticked: false },
      )
    : viewer.button(label, { type: "playBeat", location: location.id, beat });
  return {
    text: location[beat],
    kicker: choices.find(({ value }) => value === chosen)?.label ?? "",
    struck,
    buttons: [button],
  };
}

/** The dead have only the scares that are left. */
export function roomRows(viewer: Viewer): Row[] {
  const { state, sender } = viewer;
  const cast = presentCast().map((role) => ({ name: role.name, where: whereIs(state, role) }));
  return outlineOf(state).locations.flatMap((location) => {
    const inside = cast.filter(({ where }) => isAt(state, location, where));
    const where = inside[0]?.where;
    if (!where) return [];
    const room = placeName(where);
    const rows = BEATS.filter((beat) => location[beat] && (sender.isGM || beat === "scare"))
      .map((beat) => beatRow(viewer, location, beat))
      .filter(({ struck }) => sender.isGM || !struck)
      .map((row) => ({ ...row, buttons: about(room, row.buttons ?? []) }));
    return rows.length > 0
      ? [{ heading: true, title: room, text: andText(inside.map(({ name }) => name)) }, ...rows]
      : [];
  });
}

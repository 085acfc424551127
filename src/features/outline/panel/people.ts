// The extras who are on a map, with where and how they are, and the cast's secrets.
import { portraitOf } from "../../../foundry/documents.ts";
import { listText, t } from "../../../foundry/i18n.ts";
import { currentGame, currentNight, isShelved } from "../../../night/current.ts";
import type { Viewer } from "../../../night/game.ts";
import { placeName } from "../../../night/rooms.ts";
import { outlineOf } from "../../../rules/outline/events.ts";
import { isUnfound, unfoundIn } from "../../../rules/scene/off-screen.ts";
import { whereIs } from "../../../rules/scene/whereabouts.ts";
import { castOf, type Role } from "../../../rules/shared/cast.ts";
import { labelled, plainButton } from "../../../ui/buttons.ts";
import { actorAt } from "../links.ts";
import { about, tickBox, type Row } from "./row.ts";

const isGone = (role: Role): boolean => !currentGame().isPresent(role);

export function bodiesToFind({ state }: Viewer): number {
  return unfoundIn(state, isGone).length;
}

function extraRow(viewer: Viewer, extra: Role): Row {
  const [{ id: actor, name }, played] = [extra, currentGame()];
  const where = whereIs(viewer.state, extra);
  const unfound = isUnfound(viewer.state, actor, isGone);
  const buttons = [
    ...(isGone(extra)
      ? []
      : [viewer.button(labelled("dieOffScreen", "dead", actor), played.dieOffScreen(actor))]),
    ...(unfound
      ? [
          viewer.button(
            { ...labelled("discover", "read", actor), primary: true },
            { type: "discover", actor },
          ),
        ]
      : []),
    ...(where ? [plainButton(labelled("goTo", "marked", actor), { type: "goTo", actor })] : []),
  ];
  return {
    img: portraitOf(actor),
    title: name,
    advice: listText([
      ...(where ? [placeName(where)] : []),
      unfound ? t("Dock.unfound") : played.describeFaring(extra),
    ]),
    buttons: about(name, buttons),
  };
}

function extraRows(viewer: Viewer): Row[] {
  const { state } = viewer;
  const [cast, night] = [castOf(state), currentNight()];
  return Object.values(state.characters)
    .filter((each) => !cast.includes(each) && !isShelved(each, night))
    .filter((each) => whereIs(state, each) ?? isUnfound(state, each.id, isGone))
    .map((extra) => extraRow(viewer, extra));
}

/** Those of the cast come first. A secret is ticked off when it comes out. */
function secretRows(viewer: Viewer): Row[] {
  const cast = castOf(viewer.state).map(({ id }) => id);
  return outlineOf(viewer.state)
    .secrets.map((secret) => ({ ...secret, actor: actorAt(secret.actor) }))
    .sort((a, b) => Number(cast.includes(b.actor?.id ?? "")) - Number(cast.includes(a.actor?.id ?? "")))
    .map(({ id, actor, text }) => ({
      tick: tickBox(viewer, id, text),
      img: portraitOf(actor?.id ?? ""),
      title: actor?.name ?? "",
      text,
    }));
}

export function peopleRows(viewer: Viewer): Row[] {
  const under = (title: string, rows: Row[]): Row[] =>
    rows.length > 0 ? [{ heading: true, title }, ...rows] : [];
  return [
    ...under(t("Dock.extras"), extraRows(viewer)),
    ...under(t("Outline.section.secrets"), secretRows(viewer)),
  ];
}

// The two sides of a character's sheet. The game draws its rules, and this the person.
import * as v from "valibot";
import { inline } from "../../content/reference/markup.ts";
import { t } from "../../foundry/i18n.ts";
import type { Game } from "../../night/game.ts";
import { PaperActor } from "../../night/paper.ts";
import { asset } from "../../rules/shared/system.ts";
import { renderTemplate } from "../../ui/templates.ts";
import type { Printout } from "./frame.ts";
import { printable } from "./prose.ts";

/** Enough to rule any box. Those that do not fit are hidden. */
const RULED_LINES = Array.from({ length: 20 }, () => true);

/** A stock portrait is not worth its ink, and its frame is better left to be drawn in. */
export function portraitOf({ img, type }: PaperActor): string {
  return img === asset(`defaults/${type}.webp`) ? "" : img;
}

/** With no `source`, it is blank. */
export async function sheetOf(played: Game, source?: object, secrets = false): Promise<Printout> {
  const character = v.parse(PaperActor, source);
  const view = (await played.paper()).sheet(character, inline);
  const side = (name: "front" | "back"): Promise<string> =>
    renderTemplate(`printing/${played.id}-${name}`, { ...view[name], lines: RULED_LINES });
  const gameName = t(`Game.${played.id}.name`);
  const html = await renderTemplate("printing/sheet", {
    ...view,
    gameName,
    name: character.name,
    img: portraitOf(character),
    tagline: character.system.tagline,
    notes: await printable(character.system.notes, secrets),
    front: await side("front"),
    back: await side("back"),
    lines: RULED_LINES,
  });
  return { title: character.name || gameName, game: played.id, kind: "sheet", html };
}

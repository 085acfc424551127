// The characters whom a GM could add to the cast. A world may have hundreds, so the board shows only the first.
import { portraitOf } from "../../foundry/documents.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { draftOf } from "../../night/commands.ts";
import { currentGame, currentNight, isShelved } from "../../night/current.ts";
import type { Viewer } from "../../night/game.ts";
import { currentViewer } from "../../night/viewer.ts";
import { castOf, type Role } from "../../rules/shared/cast.ts";
import { plainButton, type Button } from "../../ui/buttons.ts";
import { ask } from "../../ui/prompt.ts";

const SHOWN = 12;

export interface ExtrasView {
  extras: Button[];
  more: Button | false;
}

function extrasOf({ state }: Viewer): Role[] {
  const [cast, night] = [castOf(state), currentNight()];
  return Object.values(state.characters).filter((each) => !cast.includes(each) && !isShelved(each, night));
}

function labelOf(extra: Role): string {
  return currentGame().isPresent(extra) ? extra.name : t("Night.gone", { name: extra.name });
}

/** The rules are asked only in the prompt that follows. */
export function extrasView(viewer: Viewer): ExtrasView {
  const all = extrasOf(viewer);
  const extras = all.slice(0, SHOWN).map((extra) => {
    const { id: actor, name } = extra;
    const label = {
      name: `seat-${actor}`,
      label: labelOf(extra),
      title: t("Night.seat", { name }),
      img: portraitOf(actor),
    };
    return plainButton(label, { type: "seat", actor, seated: true });
  });
  const more = { name: "moreExtras", label: plural("Night.moreExtras", all.length - SHOWN) };
  return { extras, more: all.length > SHOWN && plainButton(more, { type: "listExtras" }) };
}

export function listExtras(): Promise<void> {
  const rows = extrasOf(currentViewer()).map((extra, index) => ({
    options: [{ group: "actor", label: labelOf(extra), patch: { actor: extra.id }, checked: index === 0 }],
  }));
  return ask({
    key: "extras",
    palette: currentGame().palettes.gm,
    title: t("Seating.seat"),
    intro: "",
    sections: [{ legend: t("Night.extras"), rows }],
    confirm: t("Seating.seat"),
    draft: draftOf({ type: "seat", actor: "?", seated: true }),
  });
}

// Showing the table a handout or a picture. `[[/show JournalEntry.ID]]` in a GM's notes is a button that does so.
import { actorsWith } from "../../foundry/documents.ts";
import { element } from "../../foundry/html.ts";
import { t, warn } from "../../foundry/i18n.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import type { Feature } from "../../night/game.ts";
import { NightModel } from "../../night/model.ts";
import { MAX_NAME } from "../../rules/shared/commands.ts";
import { inlineButton, registerEnricher } from "../../ui/enrichers.ts";
import { byLabel, selectField } from "../../ui/fields.ts";
import { askForm } from "../../ui/form.ts";

declare module "../../ui/actions.ts" {
  interface Actions {
    handouts: { type: "chooseHandout" };
  }
}

/** The entry is named by its UUID, so that sharing and a fresh copy follow it like any other link. */
const PATTERN = /\[\[\/show +JournalEntry\.(\w+) *]](?:{([^}]+)})?/gi;

function enrichShow([, id = "", label]: RegExpMatchArray): HTMLElement | null {
  if (!game.user.isGM) return element("span", {});
  const entry = game.journal.get(id);
  if (!entry) return null;
  return inlineButton(
    { type: "show", handout: entry.uuid },
    "read",
    label ?? t("Link.show", { name: entry.name }),
  );
}

/** Unlike `loadImage`, this needs no leave from another site, as showing a picture needs none. */
function canBeShown(src: string): Promise<boolean> {
  return element("img", { src })
    .decode()
    .then(
      () => true,
      () => false,
    );
}

function chooseHandout(): Promise<void> {
  // The GM's notes, even for a past film, and the chapters of a night's story are not for showing.
  const kept = actorsWith(NightModel).flatMap(({ id, system }) => [id, system.journal]);
  const entries = byLabel(
    game.journal
      .filter(({ id }) => !kept.includes(id))
      .map(({ uuid, name }) => ({ value: uuid, label: name })),
  );
  return askForm({
    palette: currentGame().palettes.gm,
    title: t("Show.title"),
    intro: t("Show.intro"),
    values: { handout: "", img: "", title: "" },
    fields: ({ handout }) => [
      selectField("handout", t("Show.what"), [{ value: "", label: t("Show.aPicture") }, ...entries]),
      ...(handout
        ? []
        : ([
            { kind: "file", type: "image", name: "img", label: t("Show.picture") },
            { kind: "line", name: "title", label: t("Show.caption"), limit: MAX_NAME },
          ] as const)),
    ],
    whyNot: ({ handout, img }) => (handout || img ? null : t("Refusal.nothingToShow")),
    confirm: t("Show.confirm"),
    async submit({ handout, ...picture }) {
      if (handout || (await canBeShown(picture.img)))
        return (await sendOrWarn({ type: "show", ...(handout ? { handout } : picture) })).ok;
      warn(t("Show.unreadable", { path: picture.img }));
      return false;
    },
  });
}

export const handouts: Feature = {
  actions: { chooseHandout },
  init() {
    registerEnricher("show", PATTERN, enrichShow);
  },
};

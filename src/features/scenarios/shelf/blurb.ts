// The back of the box: what the shelf says of the chosen scenario.
import { entriesOf } from "../../../content/scenario/scenario.ts";
import { listText, t } from "../../../foundry/i18n.ts";
import { currentNight, filmTitle } from "../../../night/current.ts";
import { hasEnded } from "../../../night/story.ts";
import { type Button, plainButton } from "../../../ui/buttons.ts";
import { inWorld } from "../documents.ts";
import { contentsText } from "../words.ts";
import type { Listing } from "./listings.ts";
import { type Clash, clashesOf, copiesOf, isNextPart, nightOf, seriesFrom } from "./starter.ts";

export interface Blurb extends Pick<Listing, "origin"> {
  name: string;
  shelvedId: string | undefined;
  caption: string;
  description: string;
  contents: string;
  imported: boolean;
  /** Says where its survivors have gone, in which case it cannot be started over. */
  continued: string | undefined;
  sequel: Button | false;
  replaced: { label: string; names: string }[] | false;
}

/** By the names that they have in the world now, which the GM may have changed. */
function replacedList(clashes: Clash[]): Blurb["replaced"] {
  return [...new Set(clashes.map(({ kind }) => kind))].map((kind) => ({
    label: t(`Scenarios.Kind.${kind}`),
    names: listText(clashes.flatMap((entry) => (entry.kind === kind ? (inWorld(entry)?.name ?? []) : []))),
  }));
}

export function blurbOf({ adventure, origin, shelvedId, key, made }: Listing, confirming: boolean): Blurb {
  const [clashes, series] = [clashesOf(adventure), seriesFrom(adventure)];
  return {
    name: adventure.name,
    origin,
    shelvedId,
    // The server cleans what it stores, but a module's compendium has never passed through it.
    caption: foundry.utils.cleanHTML(adventure.caption),
    description: foundry.utils.cleanHTML(adventure.description),
    contents: contentsText(entriesOf(adventure)),
    // The studio puts its films into the world before they are started.
    imported: made ? Boolean(series ?? nightOf(adventure)) : clashes.length > 0,
    continued: series && t("Sequel.continued", { title: filmTitle(series.system) }),
    sequel:
      isNextPart(adventure) &&
      plainButton(
        { name: "asSequel", label: t("Sequel.fromShelf"), icon: "comeback", primary: hasEnded() },
        { type: "openSequel", next: key },
      ),
    replaced: confirming && replacedList(clashes),
  };
}

export interface CopyView {
  id: string;
  label: string;
  cast: string;
}

/** The scenario's fresh copies, which differ by who plays in them. */
export function copyViews({ adventure }: Listing): CopyView[] {
  return copiesOf(adventure).map(({ id, system }) => ({
    id,
    label: t(id === currentNight()?.id ? "Welcome.playingCopy" : "Welcome.resumeCopy", {
      title: filmTitle(system),
    }),
    cast: listText(system.cast.flatMap((actor) => game.actors.get(actor)?.name ?? [])) || t("Welcome.noCast"),
  }));
}

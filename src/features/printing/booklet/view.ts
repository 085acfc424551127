// A scenario as the parts of a booklet.
import * as v from "valibot";
import { plainText } from "../../../foundry/html.ts";
import { t } from "../../../foundry/i18n.ts";
import type { Game } from "../../../night/game.ts";
import { type Entry, PaperActor, type Profile } from "../../../night/paper.ts";
import { withLinksNamed } from "../prose.ts";
import { portraitOf } from "../sheet.ts";
import { mapsOf, type MapView } from "./map.ts";
import { inOrder, journalsOf, type JournalSource, namesIn, outlineOf, Scenario } from "./source.ts";
import { storyOf, type StorySection } from "./story.ts";

/** Makes rich text fit to print, with its secret passages or without. */
type Render = (html: string, secrets: boolean) => Promise<string>;

interface Chapter {
  name: string;
  pages: { title: string; minor: boolean; picture: string; html: string }[];
}

export interface BookletView extends Record<
  "name" | "gameName" | "poster" | "caption" | "description",
  string
> {
  contents: string[];
  notes: Chapter[];
  maps: MapView[];
  gear: Entry[];
  story: StorySection[];
  cast: (Profile & { name: string; img: string; tagline: string; html: string })[];
  handouts: Chapter[];
}

function chapterOf(
  { name, pages }: JournalSource,
  render: (html: string) => Promise<string>,
): Promise<Chapter> {
  const rendering = inOrder(pages).map(async (page) => ({
    title: page.name === name ? "" : page.name,
    minor: page.title.level > 1,
    picture: page.src,
    html: await render(page.text.content),
  }));
  return Promise.all(rendering).then((rendered) => ({ name, pages: rendered }));
}

export async function bookletView(
  played: Pick<Game, "id" | "paper" | "outlineTerms">,
  adventure: object,
  render: Render,
): Promise<BookletView> {
  const [scenario, paper] = [v.parse(Scenario, adventure), await played.paper()];
  const [names, journals, outline] = [namesIn(scenario), journalsOf(scenario), outlineOf(scenario)];
  const forGM = (html: string): Promise<string> => render(withLinksNamed(html, names), true);
  const forPlayers = (html: string): Promise<string> => render(withLinksNamed(html, names), false);

  const maps = mapsOf(scenario, names);
  const { rewards, checks } = played.outlineTerms();
  const story = outline ? storyOf(outline, maps, { names, choices: [...rewards, ...checks] }) : [];
  const cast = inOrder(scenario.actors).map(async (source) => {
    const actor = v.parse(PaperActor, source);
    const { tagline, description, notes } = actor.system;
    const html = await forGM(description + notes);
    return { name: actor.name, img: portraitOf(actor), tagline, html, ...paper.profile(actor) };
  });
  return {
    name: scenario.name,
    gameName: t(`Game.${played.id}.name`),
    poster: scenario.img,
    caption: await forPlayers(scenario.caption),
    description: await forPlayers(scenario.description),
    contents: [
      ...[...journals.notes, ...maps].map(({ name }) => name),
      story.length > 0 && t("Outline.title"),
      cast.length > 0 && t("Print.cast"),
      journals.handouts.length > 0 && t("Print.handouts"),
      t("Safety.xCard"),
    ].filter((title) => title !== false),
    notes: await Promise.all(journals.notes.map((entry) => chapterOf(entry, forGM))),
    maps,
    gear: inOrder(scenario.items)
      .filter(({ type }) => type !== "outline")
      .map(({ name, system }) => ({ name, text: plainText(system.description) })),
    story,
    cast: await Promise.all(cast),
    handouts: await Promise.all(journals.handouts.map((entry) => chapterOf(entry, forPlayers))),
  };
}

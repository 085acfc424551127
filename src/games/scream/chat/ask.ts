import { CardModel, type CardView } from "../../../ui/cards.ts";
import { choice, group, list, text, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { isRecent, portraitOf } from "../../../night/world.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import type { AskEvent } from "../../../rules/scream/events.ts";
import { SKILLS } from "../../../rules/scream/skills.ts";
import { askedButton } from "../views/decisions.ts";
import { skillName } from "../views/names.ts";
import { Viewer } from "../views/viewer.ts";

export class AskCard extends CardModel {
  static override defineSchema(): Schema {
    return { ask: text(), skill: choice(SKILLS), asked: list(group({ actor: text(), name: text() })) };
  }

  view(): CardView {
    const { ask, skill, asked } = this.toObject() as unknown as AskEvent;
    const viewer = Viewer.now();
    const waiting = openAsks(viewer.state).filter(({ id }) => id === ask);
    const mine = waiting
      .flatMap(({ actor }) => viewer.state.characters[actor] ?? [])
      .filter((each) => viewer.plays(each));
    return {
      face: "paper",
      live: waiting.length > 0 || isRecent(ask),
      skill,
      title: t("Ask.title", { skill: skillName(skill) }),
      asked: asked.map(({ actor, name }) => ({
        img: portraitOf(actor),
        text: waiting.some((each) => each.actor === actor) ? t("Ask.waiting", { name }) : name,
      })),
      buttons: mine.map((character) => askedButton(viewer, character, skill)),
    };
  }
}

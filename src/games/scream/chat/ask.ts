import { portraitOf } from "../../../foundry/documents.ts";
import { choice, group, list, text, type Schema } from "../../../foundry/fields.ts";
import { t } from "../../../foundry/i18n.ts";
import { isRecent } from "../../../night/current.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { openAsks } from "../../../rules/scream/directing.ts";
import type { AskEvent } from "../../../rules/scream/events.ts";
import { SKILLS, type Skill } from "../../../rules/scream/skills.ts";
import { plays } from "../../../rules/shared/cast.ts";
import type { Button } from "../../../ui/buttons.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { askedButton } from "../choices/decisions.ts";
import { skillName } from "../names.ts";

type AskData = Omit<AskEvent, "type">;

interface AskView extends CardView {
  skill: Skill;
  title: string;
  asked: { img: string; text: string }[];
  buttons: Button[];
}

export class AskCard extends CardModel<AskData> {
  static override defineSchema(): Schema<AskData> {
    return { ask: text(), skill: choice(SKILLS), asked: list(group({ actor: text(), name: text() })) };
  }

  view(): AskView {
    const { ask, skill, asked } = this.stored;
    const viewer = viewerOf("scream");
    const waiting = openAsks(viewer.state).flatMap(({ id, actor }) =>
      id === ask ? (viewer.state.characters[actor] ?? []) : [],
    );
    return {
      palette: "paper",
      live: waiting.length > 0 || isRecent(ask),
      skill,
      title: t("Ask.title", { skill: skillName(skill) }),
      asked: asked.map(({ actor, name }) => ({
        img: portraitOf(actor),
        text: waiting.some(({ id }) => id === actor) ? t("Ask.waiting", { name }) : name,
      })),
      buttons: waiting
        .filter((each) => plays(each, viewer.sender))
        .map((each) => askedButton(viewer, each, skill)),
    };
  }
}

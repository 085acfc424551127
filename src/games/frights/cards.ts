import { CardModel, type CardView } from "../../ui/cards.ts";
import { flag, group, list, text, type Schema } from "../../foundry/fields.ts";
import { plural, t } from "../../foundry/i18n.ts";
import { isRecent, portraitOf } from "../../night/world.ts";
import { outcomeOf } from "../../rules/frights/rounds.ts";
import type { Chase, Round, ThreatEvent } from "../../rules/frights/state.ts";
import { own } from "../../rules/shared/rules.ts";
import { answersOnCard } from "./answer.ts";
import { chaseSchema } from "./models.ts";
import { poolName, roundDamage, roundVerdict } from "./words.ts";
import { readFrights } from "./state.ts";

export class ThreatCard extends CardModel {
  static override defineSchema(): Schema {
    return {
      threat: text(),
      monster: text(),
      monsterName: text(),
      narration: text(),
      targets: list(group({ actor: text(), name: text() })),
    };
  }

  view(): CardView {
    const { threat, monster, monsterName, narration, targets } = this.toObject() as unknown as ThreatEvent;
    const state = readFrights();
    const waiting = state.night.chases.filter((chase) => chase.threat === threat && chase.status === "asked");
    const monstrous = own(state.monsters, monster)?.monstrous.value;
    return {
      face: "green",
      live: waiting.length > 0 || isRecent(threat),
      img: portraitOf(monster),
      title: monsterName,
      pool: waiting.length > 0 && monstrous !== undefined && plural("Frights.dice", monstrous),
      narration,
      targets: targets.map(({ actor, name }) => ({
        img: portraitOf(actor),
        text: waiting.some((chase) => chase.actor === actor) ? t("Frights.yetToAnswer", { name }) : name,
      })),
      answers: answersOnCard(state, waiting),
    };
  }
}

function rowOf(round: Round, side: "character" | "monster", name: string): object {
  const { winner, deciding } = outcomeOf(round);
  const roleOf = (place: number): string => {
    if (deciding === null || place < deciding) return "tied";
    return place === deciding ? "deciding" : winner === side ? "damage" : "spare";
  };
  const dice = round[side].map((face, place) => ({
    face,
    role: roleOf(place),
    label: t(`Frights.die.${roleOf(place)}`, { face }),
  }));
  return { side, name, dice };
}

export class ChaseCard extends CardModel {
  declare chase: Chase;
  /** A later card carries the chase on. */
  declare continued: boolean;
  declare brokenOff: boolean;

  static override defineSchema(): Schema {
    return { chase: group(chaseSchema()), continued: flag(), brokenOff: flag() };
  }

  view(): CardView {
    const { chase } = this;
    const names = { name: chase.name, monster: chase.monsterName };
    if (this.continued) return { face: "green", live: false, continued: t("Frights.continued", names) };
    const state = readFrights();
    const open = state.night.chases.filter(({ card }) => card === chase.card);
    const answers = answersOnCard(state, open);
    const status = this.brokenOff
      ? t("Frights.parted", names)
      : open.length > 0 && answers.length === 0 && t("Frights.deciding", names);
    return {
      face: "green",
      live: !this.brokenOff && chase.status === "deciding",
      img: portraitOf(chase.actor),
      monsterImg: portraitOf(chase.monster),
      title: t("Frights.against", names),
      rounds: chase.rounds.map((round, index) => ({
        heading: t(index > 0 ? "Frights.pushHeading" : "Frights.firstHeading", {
          number: index,
          pool: [poolName(round.pool), round.specialty].filter(Boolean).join(" + "),
        }),
        rows: round.character.length > 0 && [
          rowOf(round, "character", chase.name),
          rowOf(round, "monster", chase.monsterName),
        ],
        places: Math.max(round.character.length, round.monster.length),
        verdict: roundVerdict(chase, round),
        damage: roundDamage(round),
      })),
      status,
      answers,
    };
  }
}

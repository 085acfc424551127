import { portraitOf } from "../../../foundry/documents.ts";
import { flag, group, list, text, type Schema } from "../../../foundry/fields.ts";
import { plural, t } from "../../../foundry/i18n.ts";
import { hasReferee } from "../../../foundry/socket.ts";
import { isReceipted, isRecent } from "../../../night/current.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { outcomeOf } from "../../../rules/frights/rounds.ts";
import type { Chase, Round, ThreatEvent } from "../../../rules/frights/state.ts";
import { plays } from "../../../rules/shared/cast.ts";
import { own } from "../../../rules/shared/rules.ts";
import type { Words } from "../../../rules/shared/words.ts";
import { CardModel, type CardView } from "../../../ui/cards.ts";
import { chaseSchema } from "../data.ts";
import type { Answer, FrightsViewer } from "../types.ts";
import { disguised, faceOf, isRevealedTo } from "../unrevealed.ts";
import { poolName, roundDamage, roundVerdict } from "../words.ts";

interface ThreatView extends CardView {
  img: string;
  title: string;
  pool: string | false;
  narration: string;
  targets: { img: string; text: string }[];
  answers: Answer[];
}

interface DiceRow {
  side: "character" | "monster";
  name: string;
  dice: { face: number; role: string; label: string }[];
}

interface ChaseView extends CardView {
  img: string;
  monsterImg: string;
  title: string;
  rounds: { heading: string; rows: DiceRow[] | false; places: number; verdict: string; damage: string }[];
  status: string | false;
  answers: Answer[];
}

interface ChaseData {
  chase: Chase;
  /** A later card carries the chase on. */
  continued: boolean;
  brokenOff: boolean;
  /** Its dice were thrown, and their damage has yet to be saved. */
  pending: boolean;
}

/** On a card, only the player is asked. The Author can answer for them from their sheet. */
function answersOnCard(viewer: FrightsViewer, chases: Chase[]): Answer[] {
  return chases.flatMap(({ actor }) => {
    const player = own(viewer.state.characters, actor);
    return player && plays(player, viewer.sender) ? (viewer.choicesFor(player).answer ?? []) : [];
  });
}

export class ThreatCard extends CardModel<Omit<ThreatEvent, "type">> {
  static override defineSchema(): Schema<Omit<ThreatEvent, "type">> {
    return {
      threat: text(),
      monster: text(),
      monsterName: text(),
      narration: text(),
      targets: list(group({ actor: text(), name: text() })),
    };
  }

  view(): ThreatView {
    const { threat, monster, monsterName, narration, targets } = disguised(this.stored);
    const isRevealed = isRevealedTo(monster);
    const viewer = viewerOf("frights");
    const { state } = viewer;
    const waiting = state.night.chases.filter((chase) => chase.threat === threat && chase.status === "asked");
    const monstrous = own(state.monsters, monster)?.monstrous.value;
    return {
      palette: "green",
      live: waiting.length > 0 || isRecent(threat) || !isRevealed,
      img: faceOf(monster),
      title: monsterName,
      pool: isRevealed && waiting.length > 0 && monstrous !== undefined && plural("Frights.dice", monstrous),
      narration,
      targets: targets.map(({ actor, name }) => ({
        img: portraitOf(actor),
        text: waiting.some((chase) => chase.actor === actor) ? t("Frights.yetToAnswer", { name }) : name,
      })),
      answers: answersOnCard(viewer, waiting),
    };
  }
}

function rowOf(round: Round, side: DiceRow["side"], name: string): DiceRow {
  const { winner, deciding } = outcomeOf(round);
  const roleOf = (place: number): keyof Words["Frights"]["die"] => {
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

export class ChaseCard extends CardModel<ChaseData> {
  static override defineSchema(): Schema<ChaseData> {
    return { chase: group(chaseSchema()), continued: flag(), brokenOff: flag(), pending: flag() };
  }

  view(): ChaseView | (CardView & { continued: string }) {
    const { continued, brokenOff, pending } = this.stored;
    const chase = disguised(this.stored.chase);
    const names = { name: chase.name, monster: chase.monsterName };
    if (continued) return { palette: "green", live: false, continued: t("Frights.continued", names) };
    const viewer = viewerOf("frights");
    const isLost = pending && !hasReferee() && !isReceipted(chase.card ?? "");
    if (isLost) return { palette: "green", live: true, continued: t("Roll.uncounted") };
    const open = viewer.state.night.chases.filter(({ card }) => card === chase.card);
    const answers = answersOnCard(viewer, open);
    const status = brokenOff
      ? t("Frights.parted", names)
      : open.length > 0 && answers.length === 0 && t("Frights.deciding", names);
    return {
      palette: "green",
      live: pending || !isRevealedTo(chase.monster) || (!brokenOff && chase.status === "deciding"),
      img: portraitOf(chase.actor),
      monsterImg: faceOf(chase.monster),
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
        damage: roundDamage(chase, round),
      })),
      status,
      answers,
    };
  }
}

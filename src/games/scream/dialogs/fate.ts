// The questions that end a Character's night.
import { explain, t, warn } from "../../../foundry/i18n.ts";
import { findCharacter } from "../../../rules/shared/cast.ts";
import { attempt } from "../../../rules/shared/rules.ts";
import { MAX_LAST_WORDS } from "../../../rules/scream/commands.ts";
import { escapePartner, partnerShare } from "../../../rules/scream/escape.ts";
import { Viewer } from "../views/viewer.ts";
import { askFor, characterRow } from "./ask.ts";

export function askLastWords(actor: string): Promise<void> {
  const name = Viewer.now().state.characters[actor]?.name ?? "";
  return askFor({
    key: `die-${actor}`,
    face: "dark",
    title: t("LastWords.title", { name }),
    intro: t("LastWords.intro"),
    text: {
      field: "lastWords",
      label: t("LastWords.label"),
      placeholder: t("LastWords.placeholder"),
      limit: MAX_LAST_WORDS,
    },
    confirm: t("Button.die"),
    request: { type: "acceptDeath", actor },
  });
}

export async function askEscapeTerms(actor: string): Promise<void> {
  const viewer = Viewer.now();
  const pair = attempt(() => {
    const proposer = findCharacter(viewer.state, actor);
    return { proposer, partner: escapePartner(viewer.state, proposer) };
  });
  if ("reason" in pair) {
    warn(explain(pair));
    return;
  }
  const { proposer, partner } = pair;
  const request = { type: "spendHope", actor, move: "getOutOfHere" } as const;
  const shares = Array.from({ length: proposer.hope }, (_, index) => proposer.hope - index)
    .filter((pays) => !viewer.whyNot({ ...request, pays }))
    .map((pays, index) => {
      const label = t("Offer.split", {
        name: proposer.name,
        pays,
        partner: partner.name,
        share: partnerShare({ pays }),
      });
      return { options: [{ group: "pays", label, patch: { pays }, checked: index === 0 }] };
    });
  const escapees = [proposer, partner].map((each) =>
    characterRow(each, [
      {
        group: "escapee",
        label: t("Offer.getsAway"),
        patch: { escapee: each.id },
        checked: each === proposer,
      },
    ]),
  );
  await askFor({
    key: `escape-${actor}`,
    face: "paper",
    title: t("HopeMove.getOutOfHere.name"),
    intro: t("Offer.intro", { name: partner.name }),
    sections: [
      { legend: t("Offer.who"), rows: escapees },
      { legend: t("Offer.whoPays"), rows: shares },
    ],
    confirm: t("Offer.confirm"),
    request,
  });
}

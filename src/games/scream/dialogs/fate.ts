// The questions that end a Character's night.
import { explain, t, warn } from "../../../foundry/i18n.ts";
import { draftOf } from "../../../night/commands.ts";
import type { Command } from "../../../night/game.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { MAX_LAST_WORDS } from "../../../rules/scream/commands.ts";
import { escapePartner, partnerShare } from "../../../rules/scream/escape.ts";
import { findCharacter } from "../../../rules/shared/cast.ts";
import { attempt } from "../../../rules/shared/rules.ts";
import { ask } from "../../../ui/prompt.ts";
import { hopeMoveName } from "../names.ts";
import { characterRow } from "./rows.ts";

export function askLastWords({ actor }: Command<"acceptDeath">): Promise<void> {
  const name = viewerOf("scream").state.characters[actor]?.name ?? "";
  return ask({
    key: `die-${actor}`,
    palette: "dark",
    title: t("LastWords.title", { name }),
    intro: t("LastWords.intro"),
    text: {
      field: "lastWords",
      label: t("LastWords.label"),
      placeholder: t("LastWords.placeholder"),
      limit: MAX_LAST_WORDS,
    },
    confirm: t("Button.die"),
    draft: draftOf({ type: "acceptDeath", actor }),
  });
}

export async function askEscapeTerms(command: Command<"spendHope">): Promise<void> {
  const { actor } = command;
  const viewer = viewerOf("scream");
  const pair = attempt(() => {
    const proposer = findCharacter(viewer.state, actor);
    return { proposer, partner: escapePartner(viewer.state, proposer) };
  });
  if ("reason" in pair) {
    warn(explain(pair));
    return;
  }
  const { proposer, partner } = pair;

  const shares = Array.from({ length: proposer.hope }, (_, index) => proposer.hope - index)
    .filter((pays) => !viewer.whyNot({ ...command, pays }))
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
  await ask({
    key: `escape-${actor}`,
    palette: "paper",
    title: hopeMoveName(command.move),
    intro: t("Offer.intro", { name: partner.name }),
    sections: [
      { legend: t("Offer.who"), rows: escapees },
      { legend: t("Offer.whoPays"), rows: shares },
    ],
    confirm: t("Offer.confirm"),
    draft: draftOf(command),
  });
}

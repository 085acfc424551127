import { t } from "../../../foundry/i18n.ts";
import { withinReach } from "../../../night/aim-stages.ts";
import { draftOf } from "../../../night/commands.ts";
import type { Command } from "../../../night/game.ts";
import { viewerOf } from "../../../night/viewer.ts";
import { companyOf } from "../../../rules/scene/whereabouts.ts";
import { inPlay } from "../../../rules/scream/seats.ts";
import { findCharacter } from "../../../rules/shared/cast.ts";
import { own, refusal } from "../../../rules/shared/rules.ts";
import { ask } from "../../../ui/prompt.ts";

export function askWhoTakes(command: Command<"giveGear">): Promise<void> {
  const { state } = viewerOf("scream");
  const giver = findCharacter(state, command.actor);
  const others = withinReach(state).filter((each) => each !== giver);
  const near = companyOf(state, giver, others);
  // The living are not told of an extra in another room.
  const rows = [...new Set([...near, ...inPlay(state).filter((each) => each !== giver)])].map(
    (each, index) => ({
      options: [
        {
          group: "to",
          label: each.name,
          note: near.includes(each) ? t("Where.sameRoom") : "",
          patch: { to: each.id },
          checked: index === 0,
        },
      ],
    }),
  );
  const draft = draftOf<"giveGear">(command);
  return ask({
    key: `give-${command.actor}-${command.gear}`,
    palette: "paper",
    title: own(giver.gear, command.gear)?.name ?? "",
    intro: t("Gear.giveIntro"),
    sections: [{ legend: t("Gear.giveTo"), rows }],
    confirm: t("Button.give"),
    draft: { ...draft, whyNot: (given) => (given.to ? draft.whyNot(given) : refusal("needsTarget")) },
  });
}

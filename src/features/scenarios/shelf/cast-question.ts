import { t } from "../../../foundry/i18n.ts";
import { inBackground } from "../../../foundry/system.ts";
import { confirmation } from "../../../night/commands.ts";
import { currentGame, currentNight } from "../../../night/current.ts";
import { currentViewer, presentCast } from "../../../night/viewer.ts";
import { castOf } from "../../../rules/shared/cast.ts";
import type { PromptRow } from "../../../ui/prompt-spec.ts";
import { ask } from "../../../ui/prompt.ts";
import type { Listing } from "./listings.ts";
import { clashesOf, gameOfScenario, nightOf, seriesFrom, type Start } from "./starter.ts";

/** Before a cast is left behind, the GM is asked. Closing the question starts nothing. */
export async function askAboutCast(
  { adventure }: Listing,
  how: Start,
  start: (keepCast: boolean) => Promise<void>,
): Promise<void> {
  const night = seriesFrom(adventure) ?? nightOf(adventure);
  const isLeaving = how === "copy" || (how === "keep" ? !night : night !== currentNight());
  if (!isLeaving || castOf(currentViewer().state).length === 0) return start(false);

  const option = (name: "open" | "keep"): PromptRow<{ keepCast: boolean }> => {
    const words = { label: t(`Recast.${name}.name`), note: t(`Recast.${name}.note`) };
    return {
      options: [{ group: "cast", ...words, patch: { keepCast: name === "keep" }, checked: name === "open" }],
    };
  };
  const replaced = how === "replace" ? clashesOf(adventure).map(({ source }) => source._id) : [];
  const mayKeep =
    gameOfScenario(adventure) === currentGame() &&
    presentCast().length > 0 &&
    !presentCast().some(({ id }) => replaced.includes(id));
  return ask({
    ...confirmation("newCast"),
    key: `newCast-${adventure._id}-${how}`,
    sections: mayKeep ? [{ legend: t("Recast.legend"), rows: [option("open"), option("keep")] }] : [],
    draft: {
      fields: { keepCast: false },
      whyNot: () => null,
      submit({ keepCast }) {
        inBackground(start(keepCast));
        return Promise.resolve({ ok: true, id: "" });
      },
    },
  });
}

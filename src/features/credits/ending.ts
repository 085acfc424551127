// The ending is the group's: each survivor has an epilogue, and everyone has a say in how it ends.
import { andText, listText, plural, t } from "../../foundry/i18n.ts";
import { draftOf, send } from "../../night/commands.ts";
import { warned } from "../../night/credits.ts";
import { currentGame, currentNight } from "../../night/current.ts";
import { creditsSoFar } from "../../night/films.ts";
import type { Command, DockAddition, Viewer } from "../../night/game.ts";
import { hasEnded } from "../../night/story.ts";
import { currentViewer, presentCast } from "../../night/viewer.ts";
import { castOf, plays, type Role } from "../../rules/shared/cast.ts";
import { MAX_EPILOGUE, MAX_NAME } from "../../rules/shared/commands.ts";
import { type Credits, type Verdict, VERDICTS } from "../../rules/shared/film.ts";
import { own } from "../../rules/shared/rules.ts";
import { type Button, labelled, type Notice, plainButton } from "../../ui/buttons.ts";
import type { PromptRow } from "../../ui/prompt-spec.ts";
import { ask } from "../../ui/prompt.ts";

function votesFor({ state }: Viewer, verdict: Verdict): number {
  return state.night.votes.filter((vote) => vote.verdict === verdict).length;
}

function verdictRows(viewer: Viewer): PromptRow<Command<"rollCredits">>[] {
  const possible = VERDICTS.filter(
    (verdict) => viewer.whyNot({ type: "rollCredits", verdict })?.reason !== "escaped",
  ).filter((verdict) => verdict !== "gotAway" || survivorsNow().length > 0);
  const [favourite] = possible.toSorted((a, b) => votesFor(viewer, b) - votesFor(viewer, a));
  const doomed = andText(presentCast().map(({ name }) => name));
  const options = possible.map((verdict) => ({
    group: "verdict",
    label: t(`Ending.verdict.${verdict}`),
    note: listText([
      ...(viewer.state.night.closing ? [plural("Ending.votes", votesFor(viewer, verdict))] : []),
      ...(verdict === "nobody" && doomed ? [t("Ending.doomed", { names: doomed })] : []),
    ]),
    patch: { verdict },
    checked: verdict === favourite,
  }));
  return [{ options }];
}

function survivorsNow(): Credits["survivors"] {
  const night = currentNight();
  return night ? creditsSoFar(night).survivors : [];
}

export function askForCredits(): Promise<void> {
  const viewer = currentViewer();
  const { title, closing } = viewer.state.night;
  return ask({
    key: "credits",
    palette: currentGame().palettes.gm,
    title: t("Button.rollCredits"),
    ...warned({ intro: t("Credits.intro"), confirm: t("Button.rollCredits") }),
    sections: [{ legend: t("Ending.title"), rows: verdictRows(viewer) }],
    text: {
      field: "title",
      label: t("Credits.titleLabel"),
      limit: MAX_NAME,
      value: title || game.world.title.slice(0, MAX_NAME),
    },
    followUp: {
      field: "stinger",
      label: t("Ending.stinger"),
      placeholder: t("Ending.usualStinger"),
      limit: MAX_EPILOGUE,
      when: ({ verdict }) => verdict === "beginning",
    },
    other: closing ? undefined : { label: t("Button.askEnding"), press: () => send({ type: "askEnding" }) },
    draft: draftOf({ type: "rollCredits" }),
  });
}

export function askForEpilogue(command: Command<"epilogue">): Promise<void> {
  const { night, characters } = currentViewer().state;
  const name = own(characters, command.actor)?.name ?? "";
  return ask({
    key: `epilogue-${command.actor}`,
    palette: currentGame().palettes.player,
    title: t("Ending.epilogue"),
    intro: t("Ending.epilogueIntro"),
    text: {
      field: "text",
      label: t("Ending.epilogueOf", { name }),
      limit: MAX_EPILOGUE,
      value: night.epilogues.find(({ actor }) => actor === command.actor)?.text ?? "",
    },
    confirm: t("Button.done"),
    draft: draftOf(command),
  });
}

/** For the survivors whom this user plays. A GM writes for those who have no player. */
function epilogueButtons(viewer: Viewer): Button[] {
  const { state, sender } = viewer;
  return castOf(state)
    .filter((role) => plays(role, sender) && survivorsNow().some(({ actor }) => actor === role.id))
    .map(({ id: actor, name }) => {
      const isWritten = state.night.epilogues.some((each) => each.actor === actor);
      const label = t("Dock.about", { label: t("Ending.epilogue"), subject: name });
      return viewer.button(
        { name: `epilogue-${actor}`, label, icon: "edit", primary: !isWritten },
        { type: "epilogue", actor },
      );
    });
}

function tableNotice(viewer: Viewer): Notice {
  const mine = viewer.state.night.votes.find(({ user }) => user === viewer.sender.id)?.verdict;
  const votes = VERDICTS.map((verdict) => {
    const label = {
      name: `vote-${verdict}`,
      label: t(`Ending.verdict.${verdict}`),
      count: votesFor(viewer, verdict),
      pressed: String(verdict === mine),
    };
    return verdict === mine
      ? viewer.button(label, { type: "vote", verdict }, null)
      : viewer.button(label, { type: "vote", verdict });
  });
  return {
    title: t("Ending.title"),
    text: t("Ending.yours"),
    buttons: [...votes.filter(({ why }) => !why), ...epilogueButtons(viewer)],
  };
}

function directorNotice(viewer: Viewer): Notice {
  const { epilogues } = viewer.state.night;
  const tally = VERDICTS.map((verdict) =>
    t("Ending.tally", { verdict: t(`Ending.verdict.${verdict}`), count: votesFor(viewer, verdict) }),
  );
  return {
    title: t("Ending.choosing"),
    text: [
      ...tally,
      t("Ending.epilogues", { count: epilogues.length, survivors: survivorsNow().length }),
    ].join(" · "),
    buttons: [
      viewer.button(
        { ...labelled("rollCredits", "night"), name: "ending", primary: true },
        { type: "rollCredits" },
      ),
      ...epilogueButtons(viewer),
      viewer.button(labelled("playOn"), { type: "askEnding", open: false }),
    ],
  };
}

function endedNotice(viewer: Viewer): Notice {
  return {
    title: t("Dock.theEnd"),
    text: "",
    buttons: [
      viewer.button(labelled("sequel", "comeback"), { type: "sequel", film: viewer.state.night.film }),
      plainButton(labelled("series", "night"), { type: "openSeries" }),
      plainButton(labelled("welcome", "tape"), { type: "openShelf" }),
    ],
  };
}

function suggestion(viewer: Viewer): Notice {
  return {
    title: t("Dock.ending"),
    text: "",
    buttons: [
      viewer.button({ ...labelled("askEnding"), primary: true }, { type: "askEnding" }),
      viewer.button({ ...labelled("rollCredits", "night"), name: "ending" }, { type: "rollCredits" }),
    ],
  };
}

export function endingOnDock(viewer: Viewer, role: Role | undefined): Partial<DockAddition> {
  const { closing } = viewer.state.night;
  if (!viewer.sender.isGM) return { urgent: closing ? [tableNotice(viewer)] : [] };
  // A sequel that is on its way, or was cut short, has a notice of its own.
  if (role || currentNight()?.system.pendingSequel) return {};
  if (closing || hasEnded()) return { urgent: [closing ? directorNotice(viewer) : endedNotice(viewer)] };
  return { waiting: viewer.gmChoices().ending ? [suggestion(viewer)] : [] };
}

// The dock, as S.C.R.E.A.M fills it.
import { portraitOf } from "../../foundry/documents.ts";
import { plural, signed, t } from "../../foundry/i18n.ts";
import { readLog } from "../../night/current.ts";
import { menuButton, scaresPanel } from "../../night/dock.ts";
import type { DockFace, Figure, Menu, MenuGroup } from "../../night/game.ts";
import { latestFilm } from "../../night/story.ts";
import { standingSteps } from "../../referee/steps.ts";
import { lyingNear } from "../../rules/scream/gear.ts";
import { movesThat } from "../../rules/scream/hope.ts";
import { openColumn } from "../../rules/scream/seats.ts";
import type { Character } from "../../rules/scream/state.ts";
import { asset } from "../../rules/shared/system.ts";
import { labelled, plainButton, type Button, type Notice } from "../../ui/buttons.ts";
import { conditionChips, rollDetails } from "./choices/decisions.ts";
import { askButtons, castChoices } from "./choices/director.ts";
import { findButtons, gearMenu, lightButtons } from "./choices/gear.ts";
import { allowedHope } from "./choices/hope.ts";
import { verdictOf } from "./describe.ts";
import { hasReadBack } from "./sheets/back.ts";
import { tracksOf } from "./sheets/tracks.ts";
import { currentHorror } from "./state.ts";
import type { LivingChoices, ScreamViewer, SeatChoices } from "./types.ts";

/** Their latest roll of this film that this user may see. */
function latestResult(viewer: ScreamViewer, { id }: Character): string {
  const events = standingSteps(latestFilm(readLog())).flatMap((step) =>
    step.events.filter((each) => each.type === "roll"),
  );
  // An earlier roll can settle after a later one is made.
  const latest = events.findLast(({ change, roll }) => change === "rolled" && roll.actor === id);
  const roll = events.findLast((each) => each.roll.id === latest?.roll.id)?.roll;
  if (!roll || !viewer.sees(roll)) return "";
  const verdict = roll.status === "open" ? t("Dock.open") : verdictOf(roll);
  return t("Dock.result", { ...rollDetails(roll), verdict });
}

function livingFace(viewer: ScreamViewer, character: Character, choices: LivingChoices): DockFace {
  const { waiting, skills, conditions } = choices;
  const gauges = { partial: "dock-tracks", tracks: tracksOf(character), conditions };
  const panel = { partial: "dock-skills", skills };
  // The other HOPE moves answer a question, and come with it.
  const unasked = allowedHope(viewer, character, movesThat("strikeMove", "takeBackHit", "escape")).filter(
    ({ name }) => !waiting.some(({ buttons }) => buttons.some((each) => each.name === name)),
  );
  const isLiving = character.side === "living";
  const buttons = [
    menuButton("tempt", { label: t("Character.tempt"), icon: "hope" }),
    menuButton("gear", {
      label: t("Character.gear"),
      icon: "gear",
      count: findButtons(viewer, character, false).length,
    }),
    ...lightButtons(viewer, character).slice(0, 1),
    ...(unasked.length > 0
      ? [menuButton("hope", { label: t("Character.spend"), count: unasked.length })]
      : []),
  ];
  return {
    turned: false,
    name: character.name,
    img: portraitOf(character.id),
    status: viewer.unavailable ? t("Dock.noGM") : latestResult(viewer, character),
    gauges,
    panel,
    waiting,
    buttons: isLiving ? buttons : [],
    menus: {
      tempt: () => ({
        title: t("Character.tempt"),
        groups: [{ text: t("Character.temptHint"), buttons: choices.triggers() }],
      }),
      gear: () => gearMenu(viewer, character),
      ...(unasked.length > 0 && {
        hope: () => ({ title: t("Character.spend"), groups: [{ buttons: unasked }] }),
      }),
    },
  };
}

function movesMenu(seat: SeatChoices): Menu {
  const { title, text, buttons } = seat.owed;
  const panel = { partial: "dock-moves", columns: seat.columns() };
  return { title, groups: [{ text, buttons, stays: true }], panel };
}

function turnedFace(viewer: ScreamViewer, seat: SeatChoices, waiting: Notice[], buttons: Button[]): DockFace {
  const more =
    seat.ownFree.length > 0 ? [menuButton("ownFree", { label: t("Dock.ownFree"), icon: "horror" })] : [];
  return {
    turned: true,
    name: t("TheHorror"),
    img: currentHorror()?.img ?? asset("defaults/horror.webp"),
    status: t(`Column.open${openColumn(viewer.state)}`),
    panel: scaresPanel([...seat.free, ...more]),
    waiting,
    buttons: [
      menuButton("moves", { label: t("Dock.moves"), icon: "horror", count: seat.owed.count }),
      ...buttons,
      plainButton(labelled("whisper", "whosThere"), { type: "whisper" }),
    ],
    menus: {
      moves: () => movesMenu(seat),
      ownFree: () => ({ title: t("Back.free"), groups: [{ buttons: seat.ownFree }] }),
    },
  };
}

function directorFace(viewer: ScreamViewer): DockFace {
  const { seat, waiting } = viewer.gmChoices();
  const face = turnedFace(viewer, seat, waiting, [menuButton("ask", { label: t("Dock.ask") })]);
  const ask = (): Menu => ({
    title: t("Night.askAll"),
    groups: [
      { buttons: askButtons(viewer) },
      {
        text: t("Dock.askOne"),
        buttons: [plainButton(labelled("enterDice", "dice"), { type: "enterDice" })],
      },
    ],
  });
  return { ...face, menus: { ...face.menus, ask } };
}

export function screamDock(viewer: ScreamViewer, character: Character | undefined): DockFace {
  if (!character) return directorFace(viewer);
  const choices = viewer.choicesFor(character);
  if (!choices.turned) return livingFace(viewer, character, choices);
  const back = plainButton(
    { ...labelled("howToPlay", "read"), primary: !game.user.isGM && !hasReadBack() },
    { type: "openSheet", actor: character.id },
  );
  const comebacks = choices.comebacks.filter(({ allowed }) => allowed);
  const hope =
    comebacks.length > 0 ? [menuButton("hope", { label: t("Dock.comeback"), icon: "comeback" })] : [];
  const face = turnedFace(viewer, choices.seat, choices.waiting, [back, ...hope]);
  const returning = (): Menu => ({ title: t("Character.spend"), groups: [{ buttons: comebacks }] });
  return {
    ...face,
    name: t("Back.title"),
    menus: { ...face.menus, ...(hope.length > 0 && { hope: returning }) },
  };
}

export function figuresOf(character: Character, viewer: ScreamViewer): Figure[] {
  const { wounds, hope } = character;
  const lying = viewer.sender.isGM ? lyingNear(viewer.state, character).length : 0;
  return [
    { icon: "horror", value: wounds, label: plural("Track.wounds", wounds) },
    { icon: "hope", value: hope, label: plural("Track.hope", hope) },
    ...(lying > 0 ? [{ icon: "gear", value: lying, label: plural("Gear.lying", lying) }] : []),
  ];
}

export function castMenu(viewer: ScreamViewer, character: Character): MenuGroup[] {
  const { adjust } = castChoices(viewer, character);
  const steppers = tracksOf(character).map(({ resource, label, value }): MenuGroup => {
    const { less, more } = adjust[resource];
    const buttons = [less, more].map((step) => {
      const by = signed(step === less ? -1 : 1);
      return { ...step, label: by, spoken: t("Dock.about", { label: by, subject: step.label }) };
    });
    return { title: t("Dock.figure", { label, value }), buttons, stays: true };
  });
  const ends = conditionChips(viewer, character).flatMap(({ end }) => end || []);
  const dice = plainButton(labelled("enterDice", "dice"), { type: "enterDice", actor: character.id });
  return [
    { title: t("Night.heading.ask"), buttons: askButtons(viewer, character) },
    ...steppers,
    { buttons: [dice, ...ends, ...findButtons(viewer, character, true)] },
  ];
}

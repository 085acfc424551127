// Frights!, as the Night sees it.
import { t } from "../../foundry/i18n.ts";
import { DEAD } from "../../foundry/statuses.ts";
import type { Game } from "../../night/game.ts";
import { viewerOf } from "../../night/viewer.ts";
import { frightsRules } from "../../rules/frights/decide.ts";
import { POOLS, tonightsMonsters } from "../../rules/frights/state.ts";
import { FRIGHTS_ACTIONS } from "./actions.ts";
import { ChaseCard, ThreatCard } from "./chat/cards.ts";
import { ScareCard } from "./chat/scare.ts";
import { authorChoices, playerChoices } from "./choices.ts";
import { FRIGHTS_COMMANDS, sweepPendingCards } from "./commands.ts";
import { FrightsCharacterModel, frightsNightSchema, MonsterModel, SpecialtyModel } from "./data.ts";
import { figuresOf, frightsDock } from "./dock.ts";
import { FRIGHTS_EVENTS } from "./events.ts";
import { frightsBoard } from "./sheets/board.ts";
import { FrightsCharacterSheet } from "./sheets/character.ts";
import { MonsterSheet, SpecialtySheet } from "./sheets/others.ts";
import { firstMonster, readFrights, registerFrightsSettings, syncPools } from "./state.ts";
import type { FrightsTypes } from "./types.ts";
import { describeFaring, poolName, scareName } from "./words.ts";

export const frights: Game<FrightsTypes> = {
  id: "frights",
  rules: frightsRules,
  palettes: { player: "green", gm: "green" },
  characterType: "frightsCharacter",
  menaceType: "frightsMonster",
  era: "1950s",
  sequelOptions: [],
  statuses: {
    derived: [...POOLS, "monstrous" as const].map((pool) => `${pool}Empty` as const),
    settable: [],
  },

  actors: {
    frightsCharacter: {
      model: FrightsCharacterModel,
      sheet: FrightsCharacterSheet,
      bars: POOLS.map((pool) => `pools.${pool}`),
    },
    frightsMonster: { model: MonsterModel, sheet: MonsterSheet, bars: ["monstrous"] },
  },
  items: { specialty: { model: SpecialtyModel, sheet: SpecialtySheet, holder: "frightsCharacter" } },
  cards: { threat: ThreatCard, chase: ChaseCard, scare: ScareCard },
  actions: FRIGHTS_ACTIONS,
  commands: FRIGHTS_COMMANDS,
  events: FRIGHTS_EVENTS,

  nightSchema: frightsNightSchema,
  readState: readFrights,
  pathOf: (fact) => (fact === "out" ? "system.out" : `system.${fact}.value`),
  commandForStatus: (actor, status, out) => (status === DEAD ? { type: "writeOut", actor, out } : null),
  sync: () => syncPools().then(sweepPendingCards),

  choicesFor: playerChoices,
  gmChoices: authorChoices,
  board: frightsBoard,
  dock: frightsDock,
  figuresOf,
  castMenu: (viewer, { id }) => [{ buttons: viewer.gmChoices().cast[id] ?? [] }],

  paper: async () => (await import("./paper.ts")).paper,

  outlineTerms: () => ({
    rewards: [],
    checks: tonightsMonsters(viewerOf("frights").state).map(({ id, name }) => ({
      value: `Actor.${id}`,
      label: name,
    })),
    restores: true,
  }),
  dieOffScreen: (actor) => ({ type: "writeOut", actor, out: true, offScreen: true }),
  score: () => "frights-theme",
  // A pool at 0 loses without a roll, so whoever faces a monster with one is close to their fate.
  heartbeat({ state }, { id, pools }) {
    const empty = POOLS.filter((pool) => pools[pool].value === 0).length;
    if (empty === 0 || !state.night.chases.some(({ actor }) => actor === id)) return undefined;
    return empty > 1 ? "racing-heart" : "heartbeat";
  },

  horror: firstMonster,
  menaceAmong(actors) {
    const poolOf = (actor: object): number =>
      Number(foundry.utils.getProperty(actor, "system.monstrous.max") ?? 0);
    return actors.filter(({ type }) => type === "frightsMonster").sort((a, b) => poolOf(b) - poolOf(a))[0];
  },
  moveName: scareName,

  isPresent: ({ out }) => !out,
  describeFaring,
  describeStrength({ pools }) {
    const [best = "fight"] = POOLS.toSorted((a, b) => pools[b].max - pools[a].max);
    return t("Casting.best", { skill: poolName(best), modifier: pools[best].max });
  },

  init: registerFrightsSettings,
};

// What a game, or a feature, hands to the Night. The Night knows nothing else of either.
import type { Status } from "../foundry/statuses.ts";
import type { Mandate, Outcome } from "../referee/referee.ts";
import type { Envelope } from "../referee/relay.ts";
import type { Step } from "../referee/steps.ts";
import type { StoredLog } from "../referee/stored-log.ts";
import type { OutlineCommand } from "../rules/outline/commands.ts";
import type { OutlineState } from "../rules/outline/events.ts";
import type { Role } from "../rules/shared/cast.ts";
import type { FilmCommand } from "../rules/shared/commands.ts";
import type { Decision, Refusal, Rules, Sender } from "../rules/shared/rules.ts";
import type { SoundId } from "../rules/shared/sounds.ts";
import type { Action, ActionHandlers } from "../ui/actions.ts";
import type { Button, Label, Notice } from "../ui/buttons.ts";
import type { Choice } from "../ui/fields.ts";
import type { Cue } from "../ui/sounds.ts";
import type { Palette } from "../ui/windows.ts";
import type { Moment } from "./moments.ts";
import type { Paper } from "./paper.ts";

/** What the viewer can do now, as plain data. Each game adds its own buttons to these. */
export interface Choices {
  /** The open questions that they can answer. */
  waiting: Notice[];
}

export interface GMChoices extends Choices {
  /** Whether the story looks finished. */
  ending: boolean;
}

export interface GameTypes {
  state: OutlineState;
  command: { type: string };
  event: { type: string };
  characterChoices: Choices;
  gmChoices: GMChoices;
}

/** Each game adds its `GameTypes` here, under its id, by declaration merging. */
export interface Games {}

/** And each feature that has commands adds them here. */
export interface Commands {
  film: FilmCommand;
  outline: OutlineCommand;
}

export type GameId = keyof Games;
export type NightEvent = Games[GameId]["event"];

type AnyCommand = Games[GameId]["command"] | Commands[keyof Commands];

/** A command changes the game. A game's commands are also actions: unless one has a handler, pressing it sends it. */
export type Command<Type extends AnyCommand["type"] = AnyCommand["type"]> = Extract<
  AnyCommand,
  { type: Type }
>;

declare module "../ui/actions.ts" {
  interface Actions {
    commands: AnyCommand;
  }
}

type Member<Types extends GameTypes> = Types["state"]["characters"][string];

/** One user's view of one game, at one moment. Buttons ask it why they are disabled, and it asks the rules. */
export interface Viewer<Types extends GameTypes = GameTypes> {
  readonly sender: Sender;
  readonly state: Types["state"];
  /** Refuses every command, for a sheet whose actor cannot take part. */
  readonly blocked: Refusal | null;
  /** Why nothing that needs the referee can be done, if so. */
  readonly unavailable: Refusal | null;
  /** Takes a roll, or something owed for one. Neither is seen while its dice are still in the air. */
  sees(secret: { id: string; roll?: string; audience: string[] }): boolean;
  /** What the command would bring about, or why it would be refused. */
  foresee(command: Command): Decision<Types["state"], NightEvent>;
  /** Only a command can be refused. */
  whyNot(action: Action): Refusal | null;
  button(label: Label, action: Action, refusal?: Refusal | null): Button;
  choicesFor(character: Member<Types>): Types["characterChoices"];
  gmChoices(): Types["gmChoices"];
}

/** The steps of a command's way that differ from the usual. */
export interface CommandHandler<Given> {
  /** Adds what only the sender's client knows, such as the scene in view. */
  complete?(command: Given): Given;
  /** Stands in for dice that are yet to be thrown, when asking the rules whether they may be. */
  trialDice?(): Record<string, unknown>;
  /** Runs on the sender's client, in place of `relay.send`. */
  send?(command: Given & Envelope): Promise<Outcome>;
  /** Runs in the referee's turn, in place of `referee.carryOut`. The command is as yet unchecked. */
  serve?(command: Given & Envelope, sender: Sender, mandate: Mandate): Promise<Outcome>;
  /** For a command that is not kept in the Night's log. */
  isSaved?(id: string): boolean;
  worksWithoutGM?: true;
}

export type CommandHandlers = { [Type in Command["type"]]?: CommandHandler<Command<Type>> };

export interface ScriptLine {
  kind: "act" | "place" | "action" | "speech";
  text: string;
  speaker?: string;
}

/** All that follows from one kind of event. */
export interface EventHandler<Event> {
  /** Its line in the log. */
  describe(event: Event): string;
  /** What was said, which follows that line. */
  quote?(event: Event): string;
  /** Whether this user may read that line. Everyone may, unless this says otherwise. */
  isKnown?(event: Event): boolean;
  /** Its part in the screenplay. Everyone reads the same one, so it has only what all of the table has seen. */
  script?(event: Event): ScriptLine[];
  /** Marks it in the log as the dark side's doing. */
  dark?: true;
  /** What this user hears, and what their screen cuts away to, if they may know of it. */
  sound?(event: Event): Cue | undefined;
  moment?(event: Event): Moment | undefined;
  /** On every client, once: hooks. */
  announce?(event: Event): void;
  /** On the referee, and for an undo too: cards and the map. It must be safe to repeat. */
  show?(event: Event, step: Step<NightEvent>): Promise<unknown>;
}

/** A handler for every type of event. A note needs none, and may have one under its own name. */
export type EventHandlers<Event extends NightEvent> = {
  [Each in Exclude<Event, { type: "note" }> as Each["type"]]: EventHandler<Each>;
} & { [Each in Extract<Event, { type: "note" }> as Each["note"]]?: Partial<EventHandler<Each>> };

type AnyClass = abstract new (...args: never[]) => unknown;

export interface Feature {
  actors?: Record<string, { model: AnyClass; sheet: AnyClass; bars?: string[] }>;
  /** `holder` is the one type of actor whose sheet shows the item. With null, no actor can hold it. */
  items?: Record<string, { model: AnyClass; sheet: AnyClass; holder: Actor.SubType | null }>;
  cards?: Record<string, AnyClass>;
  actions?: Partial<ActionHandlers<Action>>;
  commands?: CommandHandlers;
  events?: { [Name in keyof EventHandlers<NightEvent>]?: Partial<EventHandlers<NightEvent>[Name]> };
  /** What it adds to the game's own face of the dock. With no character, that is the GM's or an onlooker's. */
  addToDock?(viewer: Viewer, role: Role | undefined): Partial<DockAddition>;
  /** A page of the board, beside the cast's. */
  boardPage?(viewer: Viewer): { title: string; panel: Panel } | undefined;
  /** In Foundry's hooks of the same names. */
  init?(): void;
  ready?(): unknown;
  /** On the referee: brings statuses and the like into line with the data, however it changed. It must be safe to repeat. */
  sync?(): Promise<void>;
}

/** Part of the board, drawn by `templates/partials/<partial>.hbs`. */
export interface Panel {
  partial: string;
}

export interface BoardPanels {
  head: Panel;
  cast: Panel;
}

export interface MenuGroup {
  title?: string;
  img?: string;
  text?: string | undefined;
  buttons: Button[];
  /** Whether its buttons leave the menu open. */
  stays?: boolean;
}

export interface Menu {
  title: string;
  groups: MenuGroup[];
  /** Drawn below the groups. */
  panel?: Panel;
}

/** One side of the dock. */
export interface DockFace {
  /** Whether it is the dark side, which also has the cast at a glance and a line for narration. */
  turned: boolean;
  name: string;
  img: string;
  /** The latest result, or the like. */
  status: string;
  gauges?: Panel;
  panel: Panel;
  waiting: Notice[];
  buttons: Button[];
  /** By name. Only the one that is open is worked out. */
  menus: Record<string, () => Menu>;
}

export interface DockAddition extends Pick<DockFace, "waiting" | "buttons" | "menus"> {
  /** These come before the game's own questions. */
  urgent?: Notice[];
}

/** What a game makes of the rooms and acts of an outline. */
export interface OutlineTerms<Types extends GameTypes> {
  /** What giving in to a temptation can earn, and the rolls or the monsters that a scare can call for. */
  rewards: Choice[];
  checks: Choice[];
  /** Whether an act can restore its menaces. */
  restores: boolean;
  /** The way to give in, unless the character has done so in the events `since` they were tempted. */
  giveIn?(
    viewer: Viewer<Types>,
    character: Member<Types>,
    reward: string,
    since: NightEvent[],
  ): Button | undefined;
}

export interface Figure {
  icon?: string;
  value: number;
  label: string;
}

export interface Game<Types extends GameTypes = GameTypes> extends Feature {
  id: GameId;
  rules: Rules<Types["state"], Types["event"]>;
  palettes: Record<"player" | "gm", Palette>;
  /** The type of actor that a player plays. */
  characterType: Actor.SubType;
  menaceType: Actor.SubType;
  /** How its people dress. */
  era: "1980s" | "1950s";
  /** `derived` statuses follow from an actor's data. */
  statuses: Record<"derived" | "settable", readonly Status[]>;

  /** The fields that it adds to the Night. */
  nightSchema(): foundry.data.fields.DataSchema;

  /** The changes that bring its fields on a Night of format 1 up to date. */
  migrateNight?(system: StoredLog): Record<string, unknown>;
  readState(now: number): Types["state"];
  /** Where on an actor one of its rules' facts is stored. */
  pathOf(fact: string): string;

  /** The command that setting a status by hand stands for. */
  commandForStatus(actor: string, status: string, active: boolean): Command | null;
  /** The Night's fields for a scenario with these actors. */
  adoptScenario?(actors: string[]): Record<string, unknown>;

  choicesFor(viewer: Viewer<Types>, character: Member<Types>): Types["characterChoices"];
  gmChoices(viewer: Viewer<Types>): Types["gmChoices"];
  board(viewer: Viewer<Types>): BoardPanels;
  /** With no character, it is the GM's own. */
  dock(viewer: Viewer<Types>, character: Member<Types> | undefined): DockFace;
  /** How one of the cast is doing, at a glance, and what the GM can do to them. */
  figuresOf(character: Member<Types>, viewer: Viewer<Types>): Figure[];
  castMenu(viewer: Viewer<Types>, character: Member<Types>): MenuGroup[];

  /** Its sheets in print, which load on demand. */
  paper(): Promise<Paper>;

  outlineTerms(): OutlineTerms<Types>;
  /** The command by which an extra dies off screen. */
  dieOffScreen(actor: string): Command;
  /** What this user hears under the play. The heartbeat is for a player near death. */
  score(viewer: Viewer<Types>): SoundId<"score">;
  heartbeat(viewer: Viewer<Types>, character: Member<Types>): SoundId<"heartbeat"> | undefined;

  /** Which of a scenario's actors is its Horror, or its chief monster. */
  menaceAmong<Source extends Record<string, unknown>>(actors: Source[]): Source | undefined;
  /** What its Sequel can offer. */
  sequelOptions: readonly ("scars" | "seasoned" | "newMove")[];
  /** The actor of which a Move puts copies on the map. */
  horror(): Actor | undefined;
  moveName(move: string): string;
  /** The players who have changed sides. */
  turnedPlayers?(state: Types["state"]): string[];

  /** Whether the character is still in the story. */
  isPresent(character: Member<Types>): boolean;
  /** Whether this player has changed sides. */
  hasJoinedGM?(viewer: Viewer<Types>): boolean;
  /** What is still unsettled, that the GM should hear of before ending the film. */
  describeUnsettled?(viewer: Viewer<Types>): string | null;
  /** What the character is best at, for casting. */
  describeStrength(character: Member<Types>): string | null;
  /** How the character is faring, in a few words. */
  describeFaring(character: Member<Types>): string;
  /** What seating or unseating a character would change. */
  describeSeating?(viewer: Viewer<Types>, command: Command<"seat">): string;
  /** Words for a cause of death, if it is one of this game's ids. */
  describeDeath?(cause: string): string | undefined;
}

/** `seek` asks whether any tab leads, `lead` says that this one does, `resign` that it has gone. */
export interface Ballot {
  vote: "seek" | "lead" | "resign";
  tab: string;
  /** Names the tab's latest spell in the lead. */
  term: string;
}

/** The time for a leader to answer, and for the last write of another GM to arrive. */
export const ELECTION_MS = 1000;
/** A leader that is known and has not resigned may only be busy, so it gets longer. */
export const CHALLENGE_MS = 3000;

export interface Campaign {
  tab: string;
  /** Whether this tab's user is the one who should referee. */
  eligible(): boolean;
  broadcast(ballot: Ballot): void;
  delay(milliseconds: number): Promise<void>;
  onElected(term: string): void;
}

/**
 * Picks one of the active GM's tabs. There is no heartbeat, because browsers slow the timers of hidden
 * tabs: a leader that vanished without resigning is replaced when someone next calls `review`.
 */
export class Election {
  #leading = false;
  #wins = 0;
  #knowsLeader = false;
  /** The round under way. One that is replaced or dropped comes to nothing. */
  #round: object | null = null;

  constructor(private readonly campaign: Campaign) {}

  get leading(): boolean {
    return this.#leading && this.campaign.eligible();
  }

  get #term(): string {
    return `${this.campaign.tab}.${this.#wins}`;
  }

  /** Whether this tab leads, and has done without a break since `term` began. */
  holds(term: unknown): boolean {
    return this.leading && term === this.#term;
  }

  /** Takes the lead if this tab may and no other answers for it. */
  review(): void {
    if (!this.campaign.eligible()) this.#standDown();
    else if (!this.#leading && !this.#round) void this.#seek();
  }

  /** Tells everyone again, if this tab leads. */
  proclaim(): void {
    if (this.leading) this.#say("lead");
  }

  resign(): void {
    if (this.#leading) this.#say("resign");
    this.#standDown();
  }

  /** A ballot from another tab of the same user. */
  hear({ vote, tab }: Ballot): void {
    const outranked = tab < this.campaign.tab;
    if (vote === "resign") {
      this.#knowsLeader = false;
      this.#round = null;
      this.review();
    } else if (vote === "lead" && (outranked || !this.leading)) {
      this.#standDown();
      this.#knowsLeader = true;
    } else if (this.leading) this.#say("lead");
    else if (outranked) this.#round = null;
    // That tab may have opened too late to hear this one ask.
    else if (this.#round) this.#say("seek");
  }

  #standDown(): void {
    this.#leading = this.#knowsLeader = false;
    this.#round = null;
  }

  async #seek(): Promise<void> {
    const round = (this.#round = {});
    this.#say("seek");
    await this.campaign.delay(this.#knowsLeader ? CHALLENGE_MS : ELECTION_MS);
    if (round !== this.#round) return;
    this.#round = null;
    if (!this.campaign.eligible()) return;
    this.#leading = true;
    this.#wins++;
    this.#say("lead");
    this.campaign.onElected(this.#term);
  }

  #say(vote: Ballot["vote"]): void {
    this.campaign.broadcast({ vote, tab: this.campaign.tab, term: this.#term });
  }
}

/** `seek` asks whether any tab leads, `lead` says that this one does, `resign` that it has gone. */
export interface Ballot {
  vote: "seek" | "lead" | "resign";
  tab: string;
}

export interface Campaign {
  tab: string;
  /** Whether this tab's user is the one who should referee. */
  eligible(): boolean;
  broadcast(ballot: Ballot): void;
  /** Resolves once a leader has had time to answer. */
  pause(): Promise<void>;
  onElected(): void;
}

/**
 * Picks one of the active GM's tabs. There is no heartbeat, because browsers slow the timers of hidden
 * tabs: a leader that vanished without resigning is replaced when someone next calls `review`.
 */
export class Election {
  #leading = false;
  #yielded = false;
  #round: Promise<void> | null = null;

  constructor(private readonly campaign: Campaign) {}

  get leading(): boolean {
    return this.#leading && this.campaign.eligible();
  }

  /** Resolves when no round is under way. */
  async decided(): Promise<void> {
    await this.#round;
  }

  /** Takes the lead if this tab may and no other answers for it. */
  review(): void {
    if (!this.campaign.eligible()) this.#leading = false;
    else if (!this.#leading) this.#round ??= this.#seek();
  }

  resign(): void {
    if (!this.#leading) return;
    this.#leading = false;
    this.#say("resign");
  }

  /** A ballot from another tab of the same user. */
  hear({ vote, tab }: Ballot): void {
    const outranked = tab < this.campaign.tab;
    if (vote === "resign") {
      this.#yielded = false;
      this.review();
    } else if (!this.leading) this.#yielded ||= vote === "lead" || outranked;
    else if (vote === "lead" && outranked) this.#leading = false;
    else this.#say("lead");
  }

  async #seek(): Promise<void> {
    this.#yielded = false;
    this.#say("seek");
    await this.campaign.pause();
    this.#round = null;
    this.#conclude();
  }

  #conclude(): void {
    if (this.#yielded || !this.campaign.eligible()) return;
    this.#leading = true;
    this.#say("lead");
    this.campaign.onElected();
  }

  #say(vote: Ballot["vote"]): void {
    this.campaign.broadcast({ vote, tab: this.campaign.tab });
  }
}

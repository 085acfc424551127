import { fullKey, t, warn } from "../foundry/i18n.ts";
import { partsIn } from "../ui/templates.ts";
import { LiveApplication, type WindowView } from "../ui/windows.ts";
import { GROUPS } from "./probes/index.ts";
import type { Probe } from "./probes/types.ts";
import { groupsOf, reportText, summaryOf, type Row } from "./report.ts";
import { alone, runProbe, type Result } from "./runner.ts";
import { connectedPlayer } from "./wire.ts";

interface CheckParts {
  head: { running: boolean; done: boolean; summary: string; copied: boolean; lonely: boolean };
  results: { running: boolean; groups: { title: string; rows: Row[] }[] };
}

const PROBES = GROUPS.flatMap(({ probes }) => probes);

let shown: SystemCheck | undefined;

/** Runs every probe, or one again, and shows what came of each. */
export class SystemCheck extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-system-check",
    classes: ["sth-system-check"],
    position: { width: 860, height: 760 },
    window: { title: fullKey("Check.title"), resizable: true },
    actions: { runProbes: SystemCheck.#onRun, copyReport: SystemCheck.#onCopy },
  };

  static override PARTS = partsIn("check", ["head", "results"]);

  readonly #results = new Map<string, Result | "running">();
  #running = false;
  #stopped = false;
  #copied = false;

  static async open(): Promise<void> {
    if (game.user.isGM) await (shown ??= new SystemCheck()).render({ force: true });
    else warn(t("Refusal.gmOnly"));
  }

  protected view(): WindowView<CheckParts> {
    const running = this.#running;
    const done = !running && this.#results.size > 0;
    const summary = done ? summaryOf(this.#results) : t(running ? "Check.running" : "Check.ready");
    return {
      palette: "dark",
      parts: {
        head: { running, done, summary, copied: this.#copied, lonely: !connectedPlayer() },
        results: { running, groups: groupsOf(this.#results) },
      },
    };
  }

  /** The probe under way finishes and clears up; the rest are not begun. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#stopped = true;
  }

  async #runEach(probes: [string, Probe][]): Promise<void> {
    for (const [id] of probes) this.#results.delete(id);
    for (const [id, probe] of probes) {
      if (this.#stopped) return;
      this.#results.set(id, "running");
      this.refresh();
      this.#results.set(id, await runProbe(probe));
    }
  }

  static async #onRun(this: SystemCheck, _event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    this.#stopped = this.#copied = false;
    this.refresh();
    try {
      const chosen = PROBES.filter(([id]) => id === (dataset.probe ?? id));
      if (!(await alone(() => this.#runEach(chosen)))) warn(t("Check.elsewhere"));
    } finally {
      this.#running = false;
      this.refresh();
    }
  }

  static async #onCopy(this: SystemCheck): Promise<void> {
    if (this.#running || this.#results.size === 0) return;
    // Foundry's helper also works over plain HTTP, where the browser's own clipboard is missing.
    await game.clipboard.copyPlainText(reportText(this.#results));
    this.#copied = true;
    this.refresh();
  }
}

import { parseFlags, wholeNumber } from "../cli/flags.js";
import { Failure } from "../failure.js";
import { FAULT_NAMES } from "../simulation/checks.ts";
import { ASSUMED, simulate } from "../simulation/night.ts";

const HELP = `Usage: npm run simulate -- [--nights N] [--seed N] [--latency MS]

Plays seeded nights against the referee over a faulty network, and checks what was saved.

  --nights N    how many (default 10000)
  --seed N      the first night's seed; each night takes the next (default 1)
  --latency MS  the longest delay between a GM and the server, one way (default ${ASSUMED.gmLatency})`;

export default async function simulateNights(args: string[]): Promise<void> {
  const { help, values } = parseFlags(args, ["nights", "seed", "latency"]);
  if (help) {
    console.log(HELP);
    return;
  }
  const nights = wholeNumber("--nights", values.nights ?? "10000", 1, 1_000_000);
  const seed = wholeNumber("--seed", values.seed ?? "1", 0, 2 ** 30);
  const gmLatency = wholeNumber("--latency", values.latency ?? String(ASSUMED.gmLatency), 0, 60_000);
  const { counts, faults } = await simulate(seed, nights, { ...ASSUMED, gmLatency });
  console.table({ nights, ...counts });
  console.table(
    FAULT_NAMES.map((fault) => ({
      fault,
      nights: faults[fault]?.length ?? 0,
      "first seeds": faults[fault]?.slice(0, 5).join(", ") ?? "",
    })),
  );
  if (Object.keys(faults).length > 0) throw new Failure("Replay a night with --nights 1 --seed N.");
}

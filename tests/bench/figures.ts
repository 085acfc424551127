/** One way, between each client and the server. */
export const LATENCY_MS = 20;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value) => Number(value.toFixed(2));

/** Lets the writes and redraws that trail a command finish. */
export const rest = (milliseconds = 300) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Gives a function that reads the milliseconds of processor time that a page has spent. */
export async function processorClock(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
  };
}

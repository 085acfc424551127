/** One way, between each client and the server. */
export const LATENCY_MS = 20;

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const rounded = (value) => Number(value.toFixed(2));

/** Lets the writes and redraws that trail a command finish. */
export const rest = (milliseconds = 300) => new Promise((resolve) => setTimeout(resolve, milliseconds));

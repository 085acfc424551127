import { runTool } from "../checks.ts";

export default function unit(args: string[]): void {
  runTool("vitest", "vitest", ["--project=unit", "--project=pure", ...args]);
}

import { eslintBeside, imports } from "../checks.ts";

/** `args` go to ESLint. The import rules always take the whole checkout, since a cycle may pass through any file. */
export default function lint(args: string[]): Promise<void> {
  return eslintBeside(imports, args);
}

import { prettier } from "../checks.ts";

export default function format(args: string[]): void {
  prettier("--write", args);
}

import { SourceFiles } from "./source-files.ts";

/** The real sources, with one mistake. */
export function edited(file: string, from: string, to: string): SourceFiles {
  return new (class extends SourceFiles {
    override text(name: string): string {
      return name === file ? super.text(name).replace(from, to) : super.text(name);
    }
  })();
}

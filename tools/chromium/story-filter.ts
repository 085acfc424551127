/** Playwright's arguments for the story files whose name holds `name`, or else for the titles that do. */
export function storyFilter(name: string, files: string[]): string[] {
  // A shell completes a file's name with its folder.
  const part = name.replace(/^.*tests[\\/]browser[\\/]/, "");
  const named = files.filter((file) => file.endsWith(".spec.ts") && file.includes(part));
  return named.length > 0 ? named.map((file) => `browser/${file}`) : [`--grep=${literally(name)}`];
}

function literally(text: string): string {
  return text.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&");
}

/** Breaks text into lines that fit: between words where it can, and inside a word that is too long for any line. */
export function wrap(text: string, fits: (line: string) => boolean): string[] {
  const lines: string[] = [];
  const add = (piece: string, glue: string): void => {
    const last = lines.at(-1);
    if (last !== undefined && fits(last + glue + piece)) lines[lines.length - 1] = last + glue + piece;
    else lines.push(piece);
  };
  for (const word of text.split(/\s+/).filter(Boolean)) {
    const pieces = fits(word)
      ? [word]
      : [...new Intl.Segmenter().segment(word)].map(({ segment }) => segment);
    for (const [index, piece] of pieces.entries()) add(piece, index === 0 ? " " : "");
  }
  return lines;
}

function icon(outline: string): string {
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128" viewBox="0 0 24 24">` +
    `<rect width="24" height="24" rx="4" fill="#4a5261"/>` +
    `<path d="${outline}" fill="none" stroke="#e8ebf0" stroke-width="1.5" stroke-linecap="round" ` +
    `stroke-linejoin="round"/></svg>`
  );
}

/** Our own drawings, served under the names of the core icons that documents have by default. */
export const PLACEHOLDER_ICONS: Record<string, string> = {
  "mystery-man": icon("M12 5a3 3 0 1 0 0 6a3 3 0 0 0 0-6M6 19c0-7 12-7 12 0"),
  "item-bag": icon("M6 9h12v10H6zM9 9c0-5 6-5 6 0"),
  book: icon("M7 5h10v14H7zM10 9h4M10 12h4"),
  skull: icon("M8 19v-4c-5-4-1-10 4-10s9 6 4 10v4zM9.5 11v1M14.5 11v1M12 17v2"),
  blind: icon("M4 12c4-6 12-6 16 0c-4 6-12 6-16 0M6 18L18 6"),
  invisible: icon("M6 9V6h3M15 6h3v3M18 15v3h-3M9 18H6v-3"),
  aura: icon("M12 5l7 7l-7 7l-7-7z"),
  "d20-grey": icon("M12 4l7 4v8l-7 4l-7-4V8zM12 8l4 7H8z"),
  "d20-black": icon("M12 4l7 4v8l-7 4l-7-4V8zM12 8l4 7H8z"),
};

/**
 * Milliseconds lit, then dark, in turn. Every flickering light follows this one clock, so that however many
 * there are, the screen flashes fewer than three times a second.
 */
export const FLICKER_PATTERN = [700, 180, 420, 260, 2100, 520, 1300, 150, 480, 200, 2900, 900];

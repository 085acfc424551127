// Foundry's notices that the screen is too small and that the map is not drawn. The first stays until it is pressed,
// and comes back whenever a phone is turned.
import type { Mount } from "./mount.ts";

const KEYS = [
  "ERROR.RESOLUTION.Screen",
  "ERROR.RESOLUTION.Scale",
  "ERROR.RESOLUTION.Window",
  "INFO.SceneViewCanvasDisabled",
];

/** A notice keeps no key, so it is known by the longest run of its words that has no placeholder. */
function wordsOf(key: string): string[] {
  const runs = game.i18n.has(key) ? game.i18n.localize(key).split(/{\w+}|<[^>]*>/) : [];
  return runs
    .map((run) => run.trim())
    .sort((a, b) => b.length - a.length)
    .slice(0, 1)
    .filter(Boolean);
}

export function isAboutScreen(notice: string): boolean {
  return KEYS.flatMap(wordsOf).some((words) => notice.includes(words));
}

/** They are only marked, and so are there again in Foundry's own interface. */
export function muteNotices(mount: Mount): void {
  const notices = document.getElementById("notifications");
  if (!notices) return;
  const mark = (): void => {
    for (const notice of notices.children)
      if (isAboutScreen(notice.textContent)) notice.classList.add("sth-muted");
  };
  mount.observe(notices, { childList: true }, mark);
  mark();
}

/** Runs in the page: each text of ours that is cut off, runs out of its button, or is broken in the middle of a word. */
export function findClipped() {
  const names = [
    ...game.actors,
    ...game.users,
    ...game.scenes.contents.flatMap(({ notes }) => [...notes]),
  ].map(({ name, text }) => name ?? text);
  const range = document.createRange();
  const rectsOf = (node, from = 0, to = node.length) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  };

  function faultOf(node, root) {
    const rects = rectsOf(node);
    let [across, down] = [true, true];
    for (let box = node.parentElement; root.contains(box); box = box.parentElement) {
      const { overflowX, overflowY, textOverflow, position, display } = getComputedStyle(box);
      const { left, right, top, bottom, width } = box.getBoundingClientRect();
      if (display === "contents") continue;
      // Text for screen readers alone.
      if (width <= 1) return;
      const isButton = box.matches("button");
      const wide = across && rects.some((each) => each.left < left - 2 || each.right > right + 2);
      // A font's own box is taller than its letters.
      const tall =
        down &&
        rects.some((each) => each.top + each.height / 3 < top || each.bottom - each.height / 3 > bottom);
      // Names are of any length, so some places shorten them on purpose.
      if (wide && textOverflow === "ellipsis")
        return names.some((name) => name.includes(node.data.trim())) ? undefined : "shortened";
      const scrollsAcross =
        /auto|scroll/.test(overflowX) && box.matches(".sth-tapes, .sth-posters, .sth-dock-cast");
      if (wide && !scrollsAcross && (isButton || box === root || overflowX !== "visible")) return "too wide";
      if (tall && (isButton || /hidden|clip/.test(overflowY))) return "too tall";
      across &&= overflowX === "visible";
      down &&= overflowY === "visible";
      // A badge may sit on the edge of its button.
      if (position === "absolute" && box.parentElement.matches("button")) break;
    }
    const words = rects.length > 1 ? [...node.data.matchAll(/\p{Script=Latin}{4,}/gu)] : [];
    const broken = words.find(({ 0: word, index }) => rectsOf(node, index, index + word.length).length > 1);
    return broken && `breaks “${broken[0]}”`;
  }

  const faults = [];
  for (const root of document.querySelectorAll(".sth-window > .window-content, .sth-card, .sth-overlay")) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode());) {
      if (!node.data.trim() || !node.parentElement.checkVisibility()) continue;
      const fault = /\b(SCREAM|TYPES)\.\w|\{\w+\}|\bundefined\b/.test(node.data)
        ? "not filled in"
        : faultOf(node, root);
      if (fault)
        faults.push(
          `${fault}: “${node.data.trim()}” in .${node.parentElement.closest("[class]").classList[0]}`,
        );
    }
  }
  return [...new Set(faults)];
}

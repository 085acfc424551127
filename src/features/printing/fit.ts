// A sheet's sides have a fixed size, so its words give way: first they shrink, and then a player's own are cut short.

/** Text shrinks by fiftieths. */
const STEPS = 50;
const SMALLEST_SIDE = 0.6;
/** More than any box can hold. */
const MOST_WORDS = 1023;

/** In pixels. Sizes are rounded. */
const SLACK = 1;

function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + SLACK || box.scrollWidth > box.clientWidth + SLACK;
}

/** Finds the largest whole number, from `least` to `most`, with which the box holds its text, and applies it. */
function settle(box: HTMLElement, least: number, most: number, apply: (amount: number) => void): void {
  let [fitting, spilling] = [least, most + 1];
  while (spilling - fitting > 1) {
    const amount = Math.floor((fitting + spilling) / 2);
    apply(amount);
    if (overflows(box)) spilling = amount;
    else fitting = amount;
  }
  apply(fitting);
}

function shrink(box: HTMLElement, smallest: number): void {
  if (!overflows(box)) return;
  settle(box, Math.round(smallest * STEPS), STEPS - 1, (steps) => {
    box.style.setProperty("--scale", String(steps / STEPS));
  });
}

/** Removes all that follows the first `count` words. */
function keepWords(box: HTMLElement, count: number): void {
  const page = box.ownerDocument;
  const [texts, words] = [
    page.createTreeWalker(box, NodeFilter.SHOW_TEXT),
    new Intl.Segmenter(undefined, { granularity: "word" }),
  ];
  let left = count;
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    for (const { index, isWordLike } of words.segment(text.data)) {
      if (!isWordLike || left-- > 0) continue;
      const rest = page.createRange();
      rest.selectNodeContents(box);
      rest.setStart(text, index);
      rest.deleteContents();
      text.data = `${text.data.trimEnd()}…`;
      return;
    }
  }
}

function cutShort(box: HTMLElement): void {
  const whole = box.innerHTML;
  settle(box, 0, MOST_WORDS, (count) => {
    box.innerHTML = whole;
    keepWords(box, count);
  });
}

/** `data-fit` marks a box whose text may shrink to that scale. One that has to be cut shows the side's notice. */
export function fitSheet(page: Document): void {
  for (const side of page.querySelectorAll<HTMLElement>(".side")) {
    shrink(side, SMALLEST_SIDE);
    for (const box of side.querySelectorAll<HTMLElement>("[data-fit]")) {
      shrink(box, Number(box.dataset.fit));
      if (!overflows(box)) continue;
      cutShort(box);
      side.classList.add("cut");
    }
  }
}

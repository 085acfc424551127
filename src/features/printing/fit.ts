// A sheet's sides have a fixed size, so its words give way: first they shrink, and then a player's own are cut short.

const STEP = 0.02;
const SMALLEST_SIDE = 0.6;

/** In pixels. Sizes are rounded. */
const SLACK = 1;

function overflows(box: HTMLElement): boolean {
  return box.scrollHeight > box.clientHeight + SLACK || box.scrollWidth > box.clientWidth + SLACK;
}

function shrink(box: HTMLElement, smallest: number): void {
  for (let scale = 1 - STEP; scale >= smallest && overflows(box); scale -= STEP)
    box.style.setProperty("--scale", scale.toFixed(2));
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

/** More words than any box can hold. */
const TOO_MANY = 2048;

function cutShort(box: HTMLElement): void {
  const whole = box.innerHTML;
  const keep = (count: number): void => {
    box.innerHTML = whole;
    keepWords(box, count);
  };
  let [fitting, spilling] = [0, TOO_MANY];
  while (spilling - fitting > 1) {
    const count = Math.floor((fitting + spilling) / 2);
    keep(count);
    if (overflows(box)) spilling = count;
    else fitting = count;
  }
  keep(fitting);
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

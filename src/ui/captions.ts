// Words for what is heard. They show whether or not it is, and a screen reader reads them out.
import { element } from "../foundry/html.ts";

const CAPTION_MS = 5000;

/** The second is for what begins in the background, so that it never takes the place of an event's. */
const lines: Record<
  "event" | "background",
  { element: HTMLElement; fading?: ReturnType<typeof setTimeout> }
> = {
  event: { element: element("p", { className: "sth-captions", role: "status" }) },
  background: { element: element("p", { className: "sth-background-captions", role: "status" }) },
};

/** Call at `ready`: a screen reader announces only changes to a region that was there before. */
export function mountCaptions(): void {
  document.body.append(lines.event.element, lines.background.element);
}

export function caption(text: string, name: keyof typeof lines = "event"): void {
  const line = lines[name];
  line.element.textContent = text;
  clearTimeout(line.fading);
  if (text) line.fading = setTimeout(caption, CAPTION_MS, "", name);
}

import { expect } from "@playwright/test";

/** Runs in the page. A box or a radio button is pressed by its label, and a link in a sentence is as tall as its line. */
function findFaults(least) {
  const CONTROLS = "button, summary, select, textarea, input, [data-action]:not(p a)";
  const name = (element) => element.outerHTML.slice(0, 110);
  const isOnTop = (element) => {
    element.scrollIntoView({ block: "center" });
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  const isHeld = document.querySelector(".sth-held") !== null;
  const faults = [];
  for (const control of document.querySelectorAll(CONTROLS)) {
    if (!control.checkVisibility({ visibilityProperty: true }) || control.closest("[inert]")) continue;
    const target = control.matches("[type=checkbox], [type=radio]") ? control.closest("label") : control;
    const { width, height, left, right } = (target ?? control).getBoundingClientRect();
    if (Math.min(width, height) < least - 0.1) faults.push(`${width} by ${height}: ${name(control)}`);
    if (left < -1 || right > innerWidth + 1) faults.push(`off the screen: ${name(control)}`);
    if (control.matches("button") && control.scrollWidth > control.clientWidth + 1)
      faults.push(`clipped: ${name(control)}`);
    if (control.closest("#scream-dock") && !isHeld && !isOnTop(target ?? control))
      faults.push(`covered: ${name(control)}`);
  }
  if (!isOnTop(document.querySelector("[name=xCard]"))) faults.push("the X-card is out of reach");
  return faults;
}

/** Every control in view fits the screen and a finger, and nothing lies over the X-card. */
export async function expectTouchable(seat, testInfo, name) {
  await seat.picture(testInfo, name);
  await expect.poll(() => seat.page.evaluate(findFaults, 44), name).toEqual([]);
}

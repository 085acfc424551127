import { button, fill, h, labelled } from "../apps/dom.ts";
import { statusEffects } from "../core/config.ts";
import { Hooks } from "../core/hooks.ts";
import { format, localize } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import type { Actor } from "../documents/actor.ts";
import type { TokenDocument } from "../documents/token.ts";
import { words } from "../words.ts";
import { board } from "./viewport.ts";

const hud = h("div", { id: "token-hud", role: "group" });
let bound: TokenDocument | undefined;

/** "+1" and "-1" are deltas, "=-1" is a value, and nothing else is checked: that is the system's job. */
function barInput(token: TokenDocument, name: "bar1" | "bar2"): HTMLElement | undefined {
  const bar = token.getBarAttribute(name);
  if (!bar) return undefined;
  const input = h("input", { type: "text", name, value: bar.value, disabled: !bar.editable });
  input.addEventListener("focus", input.select.bind(input));
  input.addEventListener("change", () => {
    const typed = input.value.trim();
    input.value = String(bar.value);
    const value = Number(typed.replace(/^=/, ""));
    void token.actor?.modifyTokenAttribute(bar.attribute, value, /^[+-]/.test(typed), bar.type === "bar");
  });
  return labelled(bar.attribute, input);
}

function toggle(label: string, pressed: boolean, onClick: () => unknown): HTMLButtonElement {
  return button(label, onClick, { "aria-pressed": String(pressed), name: label });
}

function statusToggles(actor: Actor): HTMLElement[] {
  return statusEffects()
    .filter(({ hud: offered = true }) =>
      typeof offered === "object" ? (offered.actorTypes?.includes(actor.type ?? "") ?? true) : offered,
    )
    .map(({ id, name, img }) => {
      const element = toggle(localize(name), actor.statuses.has(id), () => actor.toggleStatusEffect(id));
      element.dataset.statusId = id;
      element.prepend(h("img", { src: img, alt: "" }));
      return element;
    });
}

export function closeHud(): void {
  bound = undefined;
  hud.remove();
}

export function drawHud(): void {
  const token = bound;
  if (!token) return;
  const object = token.parent?.childNamed("Token", token.key) && token.object;
  if (!object?.visible) {
    closeHud();
    return;
  }
  const typing = hud.querySelector<HTMLInputElement>("input:focus");
  if (typing && typing.value !== typing.defaultValue) return;
  const focused = hud.querySelector(":focus")?.getAttribute("name");
  const actor = token.isOwner && token.actor;
  fill(
    hud,
    h("strong", {}, token.name),
    actor && barInput(token, "bar1"),
    actor && barInput(token, "bar2"),
    actor &&
      h(
        "div",
        { class: "header-actions" },
        h("div", { class: "col left" }),
        h("div", { class: "col right" }),
      ),
    actor && h("div", { class: "header-actions" }, ...statusToggles(actor)),
    h(
      "div",
      { class: "header-actions" },
      toggle(words.target, object.isTargeted, object.setTarget.bind(object, !object.isTargeted, {})),
      me().isGM && toggle(words.hidden, token.hidden, () => token.update({ hidden: !token.hidden })),
      me().isGM && button(words.removeToken, () => token.delete()),
    ),
  );
  if (actor) Hooks.callAll("renderTokenHUD", strict("TokenHUD", { document: token, object }), hud, {}, {});
  if (focused) hud.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus();
}

export function openHud(token: TokenDocument, beside: HTMLElement): void {
  bound = token;
  hud.setAttribute("aria-label", format(words.tokenControls, { name: token.name }));
  board.append(hud);
  drawHud();
  const [anchor, room] = [beside.getBoundingClientRect(), board.getBoundingClientRect()];
  const fitsRight = anchor.right + 12 + hud.offsetWidth <= room.right;
  const left = fitsRight ? anchor.right + 12 : anchor.left - 12 - hud.offsetWidth;
  hud.style.left = `${Math.max(0, left - room.left)}px`;
  hud.style.top = `${Math.max(0, Math.min(anchor.top - room.top, room.height - hud.offsetHeight))}px`;
}

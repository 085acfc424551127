import { textOf } from "../../shared/objects.ts";
import { button, fill, h, labelled, select } from "../apps/dom.ts";
import { localize } from "../core/i18n.ts";
import { me } from "../core/session.ts";
import { type Setting, settingChanged, settings, type SettingsMenu } from "../core/settings.ts";
import { DataField } from "../data/fields.ts";
import { words } from "../words.ts";
import { moduleRows } from "./modules.ts";
import { notifications } from "./notifications.ts";

export function applyTheme(): void {
  const light = settings.get("core", "theme") === "light";
  document.body.classList.toggle("theme-light", light);
  document.body.classList.toggle("theme-dark", !light);
}

function control({
  namespace,
  key,
  type,
  name = key,
  ...setting
}: Setting): HTMLInputElement | HTMLSelectElement {
  const value = settings.get(namespace, key);
  const attributes = { name: `${namespace}.${key}`, "aria-label": localize(name) };
  const choices = setting.choices ?? (type instanceof DataField ? type.choices : undefined);
  if (choices) {
    const labels = Object.entries(choices).map(([id, label]): [string, string] => [
      id,
      localize(textOf(label)),
    ]);
    return select(attributes, Object.fromEntries(labels), textOf(value));
  }
  if (typeof value === "boolean") return h("input", { ...attributes, type: "checkbox", checked: value });
  return h("input", {
    ...attributes,
    type: typeof value === "number" ? "number" : "text",
    value: textOf(value),
  });
}

function settingRow(setting: Setting): HTMLElement {
  const input = control(setting);
  input.addEventListener("change", () => {
    const typed = input.type === "number" ? Number(input.value) : input.value;
    void settings.set(setting.namespace, setting.key, input.type === "checkbox" ? input.checked : typed);
    if (setting.requiresReload) notifications.info(words.reloadNeeded);
  });
  return labelled(localize(setting.name ?? setting.key), input, localize(setting.hint ?? ""));
}

function menuRow({ type: Menu, name = "", label = name, hint }: SettingsMenu): HTMLElement {
  const open = button(localize(label), () => new Menu().render({ force: true }));
  return h(
    "div",
    {},
    h("div", { class: "header-actions" }, open),
    hint && h("p", { class: "host-hint" }, localize(hint)),
  );
}

export function mountSettings(panel: HTMLElement): void {
  function draw(): void {
    const focused = panel.querySelector(":focus")?.getAttribute("name");
    const privileged = me().can("SETTINGS_MODIFY");
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (privileged || scope !== "world"),
    );
    const menus = [...settings.menus.values()].filter(({ restricted }) => privileged || !restricted);
    fill(panel, ...shown.map(settingRow), ...menus.map(menuRow), ...(privileged ? moduleRows() : []));
    if (focused) panel.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus();
  }
  draw();
  settingChanged.listen((id) => {
    if (settings.settings.get(id)?.config) draw();
  });
}

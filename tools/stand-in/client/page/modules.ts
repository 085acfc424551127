import { dataOf } from "../../shared/objects.ts";
import { h, labelled } from "../apps/dom.ts";
import { format } from "../core/i18n.ts";
import { MODULE_SETTING, modules } from "../core/modules.ts";
import { settings } from "../core/settings.ts";
import { words } from "../words.ts";
import { notifications } from "./notifications.ts";

/** A switch for each module, in the Settings tab. */
export function moduleRows(): HTMLElement[] {
  const enabled = (): Record<string, unknown> => dataOf(settings.get("core", MODULE_SETTING));
  return modules.contents.map(({ id, title }) => {
    const input = h("input", { type: "checkbox", name: `module.${id}`, checked: enabled()[id] === true });
    input.addEventListener("change", () => {
      void settings
        .set("core", MODULE_SETTING, { ...enabled(), [id]: input.checked })
        .then(() => notifications.info(words.reloadNeeded));
    });
    return labelled(format(words.enableModule, { title }), input);
  });
}

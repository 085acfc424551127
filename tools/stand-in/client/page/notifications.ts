import type { Data } from "../../shared/objects.ts";
import { escapeHTML } from "../../shared/text.ts";
import { cleanHTML, h, parseHTML } from "../apps/dom.ts";
import { format, localize } from "../core/i18n.ts";
import { strict } from "../core/strict.ts";

const LIFETIME = 5000;

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
  console?: boolean;
}

/** The message is HTML, cleaned but not escaped. An error is logged too, unless `console` is false. */
function notify(message: unknown, type = "info", options: NotifyOptions = {}): { remove: () => void } {
  let html = message instanceof Error ? message.message : String(message);
  if (options.format) {
    html = format(
      html,
      Object.fromEntries(Object.entries(options.format).map(([key, value]) => [key, escapeHTML(value)])),
    );
  } else if (options.localize) html = localize(html);

  const classes = `notification ${type}${options.permanent ? " permanent" : ""}`;
  const element = h("li", { class: classes }, parseHTML(cleanHTML(html)));
  const remove = element.remove.bind(element);
  document.getElementById("notifications")?.append(element);
  if (options.permanent) element.addEventListener("click", remove);
  else setTimeout(remove, LIFETIME);
  if (type === "error" && options.console !== false) console.error(element.textContent);
  return { remove };
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message: unknown, options?: NotifyOptions) => notify(message, "info", options),
  success: (message: unknown, options?: NotifyOptions) => notify(message, "success", options),
  warn: (message: unknown, options?: NotifyOptions) => notify(message, "warning", options),
  error: (message: unknown, options?: NotifyOptions) => notify(message, "error", options),
});

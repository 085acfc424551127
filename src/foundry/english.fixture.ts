// Foundry's `game.i18n`, as far as a view needs it, in English.
import language from "../../lang/en.json" with { type: "json" };

const lineOf = (key) => key.split(".").reduce((node, name) => node?.[name], language);

export const english = {
  lang: "en",
  has: (key) => typeof lineOf(key) === "string",
  format: (key, details) => lineOf(key).replace(/\{(\w+)\}/g, (_, name) => details[name]),
  getListFormatter: (options) => new Intl.ListFormat("en", options),
};

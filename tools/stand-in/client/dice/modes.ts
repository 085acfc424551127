/** Who sees a message: v13's roll modes and v14's message modes. */
import { type Data, isList } from "../../shared/objects.ts";
import { isV14, me } from "../core/session.ts";
import { settings } from "../core/settings.ts";
import { retireKeys } from "../core/strict.ts";
import { world } from "../documents/world.ts";
import { words } from "../words.ts";

/** Values and their labels. */
export function modes(): Record<string, string> {
  const { public: open, gm, blind, self, ic } = words.modes;
  if (isV14()) return { public: open, gm, blind, self, ic };
  return { publicroll: open, gmroll: gm, blindroll: blind, selfroll: self };
}

/** The name of both the core setting and the option. */
export function modeKey(): string {
  return isV14() ? "messageMode" : "rollMode";
}

export function chosenMode(): string {
  return String(settings.get("core", modeKey()));
}

export function modeOption(options: Data): string | undefined {
  if (isV14()) retireKeys(options, "The option", { rollMode: "messageMode" });
  else if (options.messageMode !== undefined)
    throw new Error('The option "messageMode" does not exist on v13.');
  return options[modeKey()] as string | undefined;
}

/** Sets `whisper` and `blind` on message data, in place. */
export function withMode(data: Data, requested: string = chosenMode()): Data {
  const mode = requested === "roll" && !isV14() ? chosenMode() : requested;
  if (!Object.hasOwn(modes(), mode)) throw new Error(`"${mode}" is not a ${modeKey()} on this version.`);
  const kind = mode.replace(/roll$/, "");
  if (kind === "self") data.whisper = [me().id];
  else if (kind === "public" || kind === "ic") data.whisper = [];
  else if (!isList(data.whisper) || data.whisper.length === 0) {
    data.whisper = world.users.filter((user) => user.isGM).map(({ id }) => id);
  }
  data.blind = kind === "blind";
  return data;
}

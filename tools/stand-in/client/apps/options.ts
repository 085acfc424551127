import { type Data, deepClone, isData, isList } from "../../shared/objects.ts";
import type { FormDataExtended } from "./form-data.ts";
import type { Position, WindowOptions } from "./frame.ts";

export type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

export interface FormOptions {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended, options?: Data) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface AppOptions extends Data {
  id: string;
  uniqueId: string;
  classes: string[];
  tag: string;
  window: WindowOptions;
  position: Position;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] } | undefined>;
  form: FormOptions;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
  position?: Position;
  window?: { title?: string };
}

/** A class and its ancestors, itself first. */
export function lineage(Class: object): { name: string; DEFAULT_OPTIONS?: Data }[] {
  if (Class === Function.prototype) return [];
  return [Class as { name: string }, ...lineage(Object.getPrototypeOf(Class) as object)];
}

/** Arrays concatenate, objects merge, and the rest overrides. */
export function mergeOptions(target: Data, layer: Data): Data {
  for (const [key, value] of Object.entries(layer)) {
    const current = target[key];
    if (isList(current) && isList(value)) current.push(...value);
    else if (isData(current) && isData(value)) mergeOptions(current, value);
    else target[key] = deepClone(value);
  }
  return target;
}

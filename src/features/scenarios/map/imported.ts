// What every kind of map has in common once it is a scene.
import { withoutExtension } from "../../../content/files/names.ts";
import type { Layout } from "../../../content/uvtt/layout.ts";
import { t } from "../../../foundry/i18n.ts";
import type { Point } from "../../../rules/scene/types.ts";
import type { Words } from "../../../rules/shared/words.ts";
import type { OnProgress } from "../words.ts";

export type Warning = keyof Words["Scenarios"]["Map"]["Warning"];

export interface ImportedMap {
  scene: Scene;
  picture: string | null;
  /** Measured from the picture's corner. */
  layout: Pick<Layout, "width" | "height" | "walls" | "leftOut"> & {
    grid: { size: number };
    lights: Point[];
    pins?: Point[];
  };
  /** The ids of `layout.walls`, in order, if the file left it open what its windows are. */
  wallIds?: string[];
  warnings: Warning[];
  lighting: "painted" | "unlit" | null;
}

const STEPS = ["reading", "uploading", "building"] as const;

/** One import under way. Once `signal` is aborted, it stops at its next step. */
export interface Task {
  onProgress?: OnProgress;
  signal?: AbortSignal;
}

export function begin(step: (typeof STEPS)[number], { onProgress, signal }: Task): void {
  signal?.throwIfAborted();
  onProgress?.({ label: t(`Scenarios.Map.${step}`), done: STEPS.indexOf(step), total: STEPS.length });
}

export function nameFor(file: File): string {
  return withoutExtension(file.name).trim() || t("Scenarios.Map.unnamed");
}

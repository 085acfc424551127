// Where Foundry 13 and 14 keep a scene's picture, in its data. Foundry 14 keeps it on a Level.
import { is14 } from "./compat.ts";

interface Backdrop {
  background?: { src?: string | null };
}

interface SceneSource extends Backdrop {
  levels?: (Backdrop & { _id: string })[];
  initialLevel?: string | null;
}

const DEFAULT_LEVEL = "defaultLevel0000";

/** What a new scene needs in order to show a picture. */
export function pictureData(name: string, src: string): object {
  const background = { src };
  return is14()
    ? { levels: [{ _id: DEFAULT_LEVEL, name, background }], initialLevel: DEFAULT_LEVEL }
    : { background };
}

export function pictureOf(scene: Scene): string | null {
  const source = scene._source as SceneSource;
  const { levels = [], initialLevel } = source;
  const backdrop = is14() ? (levels.find(({ _id }) => _id === initialLevel) ?? levels[0]) : source;
  return backdrop?.background?.src ?? null;
}

/** What this user sees of the viewed scene, as of the map's last drawing. */
import { me } from "../core/session.ts";
import { strict } from "../core/strict.ts";
import type { Scene } from "../documents/scene.ts";
import { controlledTokens } from "../documents/token.ts";
import type { Point } from "../sight/areas.ts";
import { sees, seesToken, type Vision, visionOf } from "../sight/vision.ts";

let vision: Vision | undefined;

export const visibility = strict("canvas.visibility", {
  testVisibility: (point: Point, { tolerance }: { tolerance?: number } = {}): boolean =>
    vision !== undefined && sees(vision, point, tolerance),
});

/** Works out the vision, and marks each token as visible or not. */
export function perceive(scene: Scene | undefined): Vision | undefined {
  vision = undefined;
  if (!scene) return undefined;
  const { tokenVision, dimensions, environment, walls, lights } = scene;
  const tokens = scene.tokens.filter(({ level }) => level === scene.shownLevel?.id);
  const viewer = {
    isGM: me().isGM,
    controlled: [...controlledTokens].map(({ document }) => document),
    observed: tokens.filter(({ object }) => object?.isObserved),
  };
  vision = visionOf(
    { tokenVision, dimensions, environment, walls: walls.contents, lights: lights.contents, tokens },
    viewer,
  );
  for (const token of scene.tokens) {
    const { object } = token;
    if (object) object.visible = tokens.includes(token) && seesToken(vision, viewer, token, dimensions.size);
  }
  return vision;
}

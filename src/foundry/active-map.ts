/** The scene that Foundry makes, and activates, in a new world. It is a title picture and no map. */
const DEFAULT_SCENE = "NUEDEFAULTSCENE0";

export function isMap(scene: Scene | null | undefined): boolean {
  return Boolean(scene) && scene?.id !== DEFAULT_SCENE;
}

/** The active scene, if it is one to play on. */
export function activeMap(): Scene.Stored | undefined {
  const { active } = game.scenes;
  return active && isMap(active) ? active : undefined;
}

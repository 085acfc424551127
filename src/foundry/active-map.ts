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

/** A film with no map must not be played on the one that the last film has `left` active. */
export async function changeMap(scene: Scene | undefined, left: string | undefined): Promise<void> {
  const { active } = game.scenes;
  if (scene && !scene.active) await scene.activate();
  else if (!scene && active && active.id === left) await active.update({ active: false });
}

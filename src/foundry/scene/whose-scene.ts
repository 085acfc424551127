// Which map an actor is on.

export function isOnScene(actor: { id: string | null }, scene: Scene | null | undefined): boolean {
  return scene?.tokens.some((token) => token.actorLink && token.actorId === actor.id) ?? false;
}

/** The active scene, if the actor has a token there, and otherwise the first on which it has one. */
export function sceneOf(id: string): Scene | undefined {
  const { active } = game.scenes;
  return active && isOnScene({ id }, active) ? active : game.scenes.find((scene) => isOnScene({ id }, scene));
}

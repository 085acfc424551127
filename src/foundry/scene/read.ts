// Reads scenes as the rules see them.
import type { Scenes } from "../../rules/scene/scenes.ts";
import type { Mood, SceneState, TokenState } from "../../rules/scene/types.ts";
import { tokenFlags } from "../flags.ts";
import { inheritedEdits } from "./haunt-record.ts";
import { roomsOn, wallsOf } from "./layout.ts";
import { sceneOf } from "./whose-scene.ts";

function readToken(token: TokenDocument, size: number, horrors: readonly string[]): TokenState {
  // The source, because a token's own position lags behind while it is animated.
  const { x, y, width, height, rotation, hidden, actorId, actorLink } = token._source;
  return {
    id: token.id ?? "",
    x,
    y,
    width: width * size,
    height: height * size,
    actor: actorLink ? actorId : null,
    isHorror: horrors.includes(actorId ?? ""),
    body: Boolean(tokenFlags(token).body),
    apparition: tokenFlags(token).apparition ?? false,
    hidden,
    rotation,
  };
}

function readMood(scene: Scene): Mood {
  const { darknessLevel, base, dark } = scene._source.environment;
  return {
    darknessLevel,
    base: { hue: base.hue ?? 0, intensity: base.intensity },
    dark: { hue: dark.hue ?? 0, intensity: dark.intensity },
  };
}

export function readScene(scene: Scene, horrors: readonly string[] = []): SceneState {
  const { sceneX, sceneY, sceneWidth, sceneHeight, size } = scene.dimensions;
  return {
    id: scene.id ?? "",
    bounds: { x: sceneX, y: sceneY, width: sceneWidth, height: sceneHeight },
    gridSize: size,
    squares: scene.grid.type === CONST.GRID_TYPES.SQUARE,
    walls: wallsOf(scene),
    // The source, because a flickering light is hidden on one client only.
    lights: scene.lights.map(({ id, _source: { x, y, hidden } }) => ({ id: id ?? "", x, y, off: hidden })),
    tokens: scene.tokens.map((token) => readToken(token, size, horrors)),
    mood: readMood(scene),
    limitsSight: scene.tokenVision,
    daylight: scene._source.environment.globalLight.enabled,
  };
}

/** `horrors` are the actors whose tokens a Move shows and hides, and `night` is the id of the current Night. */
export function readScenes(horrors: readonly string[], night: string): Scenes {
  const read = new Map<string, SceneState>();
  const held = new Map<string, SceneState | undefined>();

  const get = (id: string): SceneState | undefined => {
    const scene = game.scenes.get(id);
    if (scene && !read.has(id)) {
      const state = readScene(scene, horrors);
      read.set(id, { ...state, inherited: inheritedEdits(scene, state, night) });
    }
    return read.get(id);
  };
  return {
    active: game.scenes.active?.id ?? null,
    hasHorror: horrors.length > 0,
    get,
    holding(actor) {
      if (!held.has(actor)) held.set(actor, get(sceneOf(actor)?.id ?? ""));
      return held.get(actor);
    },
    roomsOf: roomsOn,
    isOpenTo(id, userId) {
      const [scene, user] = [game.scenes.get(id), game.users.get(userId)];
      if (!scene || !user) return false;
      // A user with no canvas views no scene, so it is enough that they could see through someone there.
      const givesSight = ({ actor, isHorror, body, hidden }: TokenState): boolean =>
        !isHorror && !body && !hidden && !!game.actors.get(actor ?? "")?.testUserPermission(user, "OBSERVER");
      const isShown = scene.active || scene.testUserPermission(user, "LIMITED") || user.viewedScene === id;
      return isShown || !!get(id)?.tokens.some(givesSight);
    },
    music: () =>
      game.playlists.contents.flatMap(({ sounds }) =>
        sounds.filter(({ playing }) => playing).map(({ uuid }) => uuid),
      ),
  };
}

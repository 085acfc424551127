// The questions that point a Move at characters, rooms, doors, lights and spots.
import { isMap } from "../foundry/active-map.ts";
import { portraitOf } from "../foundry/documents.ts";
import { listText, plural, t } from "../foundry/i18n.ts";
import { roomsOn } from "../foundry/scene/layout.ts";
import { namedDoors, namedLights, roomName } from "../foundry/scene/places.ts";
import type { WrittenAim } from "../rules/scene/commands.ts";
import { POINTS_AT, type MapEffect } from "../rules/scene/effects.ts";
import { centreOf, contains, isBlocked } from "../rules/scene/geometry.ts";
import { swing } from "../rules/scene/haunt.ts";
import type { Room } from "../rules/scene/rooms/types.ts";
import type { SceneState, TokenState } from "../rules/scene/types.ts";
import { doorsOf, lightsIn, tokenOf, whereIs } from "../rules/scene/whereabouts.ts";
import { castOf, type CastState, type Role } from "../rules/shared/cast.ts";
import { objection, own } from "../rules/shared/rules.ts";
import type { Question, Stage, Target } from "../ui/aim.ts";
import { aimHints } from "../ui/aiming.ts";
import { currentGame } from "./current.ts";
import { namesIn, placeName, sceneInView, viewedScene } from "./rooms.ts";
import { currentViewer, presentCast } from "./viewer.ts";

type Aimed = Partial<WrittenAim>;

/** Their marker is on the map if they are on the one in view. */
export function characterTarget<Fields>(role: Role, patch: Partial<Fields>, note?: string): Target<Fields> {
  const scene = viewedScene();
  const token = scene && tokenOf(scene, role);
  const where = whereIs(currentViewer().state, role);
  return {
    label: role.name,
    note: note ?? (where ? placeName(where) : ""),
    img: portraitOf(role.id),
    at: token && centreOf(token),
    patch,
  };
}

/** The cast who are still in the story, and any extras that this user can see on the map. */
export function withinReach<Member extends Role>(state: CastState<Member>): Member[] {
  const tokens = viewedScene()?.tokens.filter(({ hidden }) => !hidden || game.user.isGM) ?? [];
  const extras = tokens.flatMap(({ actor }) => own(state.characters, actor ?? "") ?? []);
  return [...new Set([...castOf(state), ...extras])].filter((each) => currentGame().isPresent(each));
}

function inStory(label = t("Aiming.nowhere")): Target<Aimed> {
  return { label, patch: {} };
}

/** `usual` is the default victim. */
export function victimStage(usual: string | undefined, optional: boolean): Stage<Aimed> {
  return () => {
    const targets = withinReach(currentViewer().state).map((each) =>
      characterTarget<Aimed>(each, { target: each.id }),
    );
    return {
      hint: t(`${aimHints()}.who`),
      targets,
      shortcuts: [
        ...targets.filter(({ patch }) => patch.target === usual).map((each) => ({ ...each, primary: true })),
        ...(optional ? [inStory(t("Aiming.nobody"))] : []),
      ],
    };
  };
}

function roomTarget(scene: SceneState, room: Room, what?: string): Target<Aimed> {
  const note = [what, listText(namesIn(scene, room))].filter(Boolean).join(" · ");
  return { label: roomName(roomsOn(scene), room), note, patch: { rooms: [room.id] } };
}

/** Those with any of the cast in them come first. */
function busiestFirst(scene: SceneState): Room[] {
  const { state } = currentViewer();
  const busy = presentCast().map((each) => whereIs(state, each)?.room);
  return roomsOn(scene).all.toSorted((a, b) => Number(busy.includes(b)) - Number(busy.includes(a)));
}

function fixtureQuestion(scene: SceneState, effect: MapEffect, kind: "doors" | "lights"): Question<Aimed> {
  const rooms = roomsOn(scene);
  const { hauntings } = currentViewer().state.night;
  const doors = (): Target<Aimed>[] =>
    namedDoors(scene, rooms)
      .filter((door) => !objection(() => swing(hauntings, scene, door, effect)))
      .map(({ name, uuid, door, x, y }) => ({
        label: name,
        note: t(`Place.${door ?? "closed"}`),
        icon: door === "open" ? "openDoor" : door === "locked" ? "sealed" : "slamDoor",
        at: { x, y },
        patch: { doors: [uuid] },
      }));
  const lights = (): Target<Aimed>[] =>
    namedLights(scene, rooms)
      .filter(({ off }) => !off)
      // A room's only light is the room.
      .filter((light, _, all) => all.some((each) => each !== light && rooms.at(each) === rooms.at(light)))
      .map(({ name, uuid, x, y }) => ({
        label: name,
        icon: "lightsOut",
        // A click on someone means their room, and not the bulb above them.
        at: scene.tokens.some((token) => contains(token, { x, y })) ? undefined : { x, y },
        patch: { lights: [uuid] },
      }));
  const countIn = (room: Room): string => {
    if (kind === "doors") return plural("Effects.door", doorsOf(scene, rooms, [room]).length);
    if (scene.lights.length === 0 && effect.does === "douse") return t("Aiming.allOfIt");
    const lit = lightsIn(scene, rooms, [room]).filter(({ off }) => !off).length;
    if (scene.daylight && effect.does === "douse") return plural("Aiming.daylight", lit);
    return lit > 0 ? plural("Effects.lampOff", lit) : t("Aiming.dark");
  };
  const targets = new Map(busiestFirst(scene).map((room) => [room, roomTarget(scene, room, countIn(room))]));
  return {
    hint: t(`${aimHints()}.${kind}`),
    targets: [...targets.values(), ...(kind === "doors" ? doors() : lights())],
    shortcuts: [{ label: t("Aiming.everywhere"), patch: { everywhere: true } }, inStory()],
    rooms,
    inRoom: (room) => targets.get(room) ?? roomTarget(scene, room),
    several: true,
  };
}

/** Whether any of the cast has a clear line to a token of The Horror. */
function isInSight(scene: SceneState): boolean {
  const eyes = presentCast().flatMap((each) => tokenOf(scene, each) ?? []);
  const sees = (horror: TokenState): boolean =>
    eyes.some((eye) => !isBlocked(scene, centreOf(eye), centreOf(horror)));
  return eyes.length === 0 || scene.tokens.some((token) => token.isHorror && sees(token));
}

function spotQuestion(
  scene: SceneState,
  effect: MapEffect,
  aimed: Aimed,
  usual?: string,
): Question<Aimed> | null {
  const { fewest, most } = effect.does === "appear" ? effect : { fewest: 1, most: 1 };
  const left = most - (aimed.points?.length ?? 0) - (aimed.rooms?.length ?? 0);
  if (left <= 0) return null;
  const more = left > 1;
  const beside = presentCast()
    .toSorted((a, b) => Number(b.id === usual) - Number(a.id === usual))
    .flatMap((each) => {
      const token = tokenOf(scene, each);
      return token
        ? { label: t("Place.beside", { name: each.name }), patch: { points: [centreOf(token)] }, more }
        : [];
    });
  // A reveal that nobody could see is no reveal, so a spot beside one of the cast is offered first.
  const unseen = effect.does === "reveal" && !isInSight(scene) ? beside.slice(0, 1) : [];
  return {
    hint: most > 1 ? plural(`${aimHints()}.places`, left) : t(`${aimHints()}.place`),
    targets: [...beside, ...busiestFirst(scene).map((room) => ({ ...roomTarget(scene, room), more }))],
    shortcuts: [
      ...unseen.map((each) => ({ ...each, primary: true })),
      inStory(effect.does === "reveal" ? t("Aiming.whereItIs") : undefined),
    ],
    rooms: roomsOn(scene),
    inRoom: (room, point) => ({ ...roomTarget(scene, room), patch: { points: [point] }, more }),
    fewest,
  };
}

function groupStage(): Question<Aimed> | null {
  const targets = presentCast()
    .map((each) => characterTarget<Aimed>(each, { group: [each.id] }))
    .filter(({ at }) => at);
  return targets.length > 0
    ? { hint: t(`${aimHints()}.separate`), targets, shortcuts: [inStory()], several: true }
    : null;
}

/** None asks anything if there is no map in view. */
export function mapStages(effect: MapEffect | undefined, usual?: string): Stage<Aimed>[] {
  const kind = effect && POINTS_AT[effect.does];
  if (!effect || !kind) return [];
  const point: Stage<Aimed> = (aimed) => {
    const { scenes } = currentViewer().state;
    const scene = isMap(sceneInView()) ? viewedScene() : undefined;
    const movesCharacters = effect.does === "drag" || effect.does === "separate";
    if (!scene) return null;
    if (kind !== "points") return fixtureQuestion(scene, effect, kind);
    const hasMover = movesCharacters ? Boolean(aimed.target ?? aimed.group?.length) : scenes?.hasHorror;
    return hasMover ? spotQuestion(scene, effect, aimed, usual) : null;
  };
  return effect.does === "separate" ? [groupStage, point] : [point];
}

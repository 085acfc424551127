// What a Move can be aimed at, and the commands about the map that both games have.
import * as v from "valibot";
import { command, flag, id, ids, MAX_LIST, MAX_NARRATION, optionalId, text } from "../shared/commands.ts";
import { NOISES } from "./effects.ts";

const uuids = v.nullish(v.pipe(v.array(v.pipe(v.string(), v.maxLength(200))), v.maxLength(MAX_LIST)), []);
const pixel = v.pipe(v.number(), v.finite());

export const AIM = {
  target: optionalId,
  group: v.nullish(ids, []),
  scene: optionalId,
  doors: uuids,
  lights: uuids,
  points: v.nullish(v.pipe(v.array(v.object({ x: pixel, y: pixel })), v.maxLength(MAX_LIST)), []),
  rooms: v.nullish(ids, []),
  /** Every room of the scene. */
  everywhere: flag,
  narration: text(MAX_NARRATION),
  /** Heard in place of the Move's usual sound. */
  noise: v.nullish(v.picklist(NOISES), null),
  /** Of the living, only these characters' players learn of the Move. */
  only: v.nullish(ids, []),
};

type AimSchema = v.ObjectSchema<typeof AIM, undefined>;

export type Aim = v.InferOutput<AimSchema>;
export type WrittenAim = v.InferInput<AimSchema>;

export const SCENE_COMMANDS = [
  command("endEffect", { step: id }),
  command("restoreScene", { scene: optionalId }),
  command("sendTo", { actors: ids, scene: id }),
  command("discover", { actor: id }),
  command("reveal", { actor: optionalId }),
] as const;

/** A full aim at nothing. */
export const UNAIMED: Aim = v.parse(v.object(AIM), {});

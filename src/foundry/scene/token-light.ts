// The light that a token carries. Its own is kept in a flag meanwhile, and comes back afterwards.
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { tokenFlags } from "../flags.ts";

export const LIGHT_KINDS = ["beam", "redBeam", "glow"] as const;

export type LightKind = (typeof LIGHT_KINDS)[number];

/** The radii are in squares, so that they suit a scene in any unit. */
const LIGHTS: Record<
  LightKind,
  { bright: number; dim: number; angle: number; color: string; alpha: number }
> = {
  beam: { bright: 4, dim: 9, angle: 80, color: "#fff2c8", alpha: 0.2 },
  redBeam: { bright: 2, dim: 7, angle: 80, color: "#ff1a10", alpha: 0.5 },
  glow: { bright: 1.5, dim: 4, angle: 360, color: "#ffb04a", alpha: 0.3 },
};

/** Safe to repeat. */
export async function carryLight(token: TokenDocument, kind: LightKind | undefined): Promise<void> {
  const { light: carried = "", ownLight = "" } = tokenFlags(token);
  if (carried === (kind ?? "")) return;
  const { bright, dim, angle, color, alpha } = token._source.light;
  const own = ownLight || JSON.stringify({ bright, dim, angle, color, alpha });
  const square = token.parent?.grid.distance ?? 1;
  const light = kind
    ? { ...LIGHTS[kind], bright: LIGHTS[kind].bright * square, dim: LIGHTS[kind].dim * square }
    : (JSON.parse(own) as object);
  await token.update({ light, flags: { [SYSTEM_ID]: { light: kind ?? "", ownLight: kind ? own : "" } } });
}

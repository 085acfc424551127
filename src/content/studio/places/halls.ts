// The corridors that a building grows around, which give it its footprint.
import type { Box } from "./box.ts";
import type { Dice } from "./dice.ts";

export interface Halls {
  boxes: Box[];
  /** Ground that no room may take. */
  yard?: Box;
  /** Whether the halls go all the way round the yard. */
  isCourt?: boolean;
}

/** `frontage` is the length of corridor wall that the rooms need between them. */
type Shape = (frontage: number, width: number, dice: Dice) => Halls;

/** Far enough that no room reaches round it. */
const FAR = 30;

const HALLS = {
  bar: (frontage, width) => ({ boxes: [{ x: 0, y: 0, w: Math.round(frontage * 0.42), h: width }] }),
  ell: (frontage, width, dice) => {
    const [long, short] = [Math.round(frontage * dice.between(0.26, 0.34)), Math.round(frontage * 0.2)];
    return {
      boxes: [
        { x: 0, y: 0, w: long + width, h: width },
        { x: 0, y: width, w: width, h: Math.max(4, short) },
      ],
    };
  },
  tee: (frontage, width, dice) => {
    const long = Math.max(8 + width, Math.round(frontage * 0.36));
    return {
      boxes: [
        { x: 0, y: 0, w: long, h: width },
        {
          x: dice.whole(4, long - 4 - width),
          y: width,
          w: width,
          h: Math.max(4, Math.round(frontage * 0.18)),
        },
      ],
    };
  },
  row: (frontage, width) => {
    const long = Math.min(22, Math.round(frontage * 0.55));
    return {
      boxes: [{ x: 0, y: 0, w: long, h: width }],
      yard: { x: 0, y: width, w: long, h: FAR },
    };
  },
  horseshoe: (frontage, width, dice) => {
    const across = dice.whole(4, 7);
    const deep = Math.max(3, Math.round((frontage * 0.62 - across - 4 * width) / 2));
    return {
      boxes: [
        { x: 0, y: 0, w: across + 2 * width, h: width },
        ...[0, width + across].map((x) => ({ x, y: width, w: width, h: deep })),
      ],
      yard: { x: width, y: width, w: across, h: FAR },
    };
  },
  courtyard: (_frontage, width, dice) => {
    const [across, deep] = [dice.whole(4, 6), dice.whole(3, 4)];
    return {
      boxes: [
        ...[0, width + deep].map((y) => ({ x: 0, y, w: across + 2 * width, h: width })),
        ...[0, width + across].map((x) => ({ x, y: width, w: width, h: deep })),
      ],
      yard: { x: width, y: width, w: across, h: deep },
      isCourt: true,
    };
  },
} satisfies Record<string, Shape>;

export type ShapeName = keyof typeof HALLS;
export const SHAPES = Object.keys(HALLS) as ShapeName[];

/** The halls of a shape, turned and mirrored at random. */
export function hallsOf(shape: ShapeName, frontage: number, width: number, dice: Dice): Halls {
  const halls: Halls = HALLS[shape](frontage, width, dice);
  // A map is wider than it is tall, and a row is too long to stand on end.
  const [mirrored, flipped, upright] = [
    dice.chance(0.5),
    dice.chance(0.4),
    shape !== "row" && dice.chance(0.3),
  ];
  const turned = ({ x, y, w, h }: Box): Box => {
    const [left, top] = [mirrored ? -x - w : x, flipped ? -y - h : y];
    return upright ? { x: top, y: left, w: h, h: w } : { x: left, y: top, w, h };
  };
  return { ...halls, boxes: halls.boxes.map(turned), ...(halls.yard && { yard: turned(halls.yard) }) };
}

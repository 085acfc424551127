// An index that finds what lies near a place.
import type { Point } from "../types.ts";

/** Finds the items whose boxes touch the box around these points, grown by `margin`. */
export type Near<Item> = (points: readonly Point[], margin?: number) => Item[];

/** A box that holds one item, or smaller boxes. */
class Branch<Item> {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;

  constructor(
    readonly item?: Item,
    readonly branches?: Branch<Item>[],
  ) {
    for (const { left, top, right, bottom } of branches ?? []) this.cover(left, top).cover(right, bottom);
  }

  cover(x: number, y: number): this {
    if (x < this.left) this.left = x;
    if (x > this.right) this.right = x;
    if (y < this.top) this.top = y;
    if (y > this.bottom) this.bottom = y;
    return this;
  }
}

const MOST_LEAVES = 12;

function leafOf<Item>(points: readonly Point[], item?: Item): Branch<Item> {
  const leaf = new Branch(item);
  for (const { x, y } of points) leaf.cover(x, y);
  return leaf;
}

/** Halves the leaves along the way that they spread most, until few are left. */
function treeOf<Item>(leaves: Branch<Item>[]): Branch<Item> {
  if (leaves.length <= MOST_LEAVES) return new Branch(undefined, leaves);
  const spread = new Branch();
  for (const { left, top } of leaves) spread.cover(left, top);
  const { left, top, right, bottom } = spread;
  const isWide = right - left > bottom - top;
  const halves: [Branch<Item>[], Branch<Item>[]] = [[], []];
  for (const leaf of leaves)
    halves[(isWide ? 2 * leaf.left < left + right : 2 * leaf.top < top + bottom) ? 0 : 1].push(leaf);
  return new Branch(undefined, halves.every(({ length }) => length > 0) ? halves.map(treeOf) : leaves);
}

export function indexOf<Item extends object>(
  items: readonly Item[],
  pointsOf: (item: Item) => readonly Point[],
): Near<Item> {
  const root = treeOf(items.map((item) => leafOf(pointsOf(item), item)));
  return (points, margin = 0) => {
    const { left, top, right, bottom } = leafOf(points);
    const found: Item[] = [];
    const search = (box: Branch<Item>): void => {
      if (box.left > right + margin || box.right < left - margin) return;
      if (box.top > bottom + margin || box.bottom < top - margin) return;
      if (box.item) found.push(box.item);
      box.branches?.forEach(search);
    };
    search(root);
    return found;
  };
}

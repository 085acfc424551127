import fc from "fast-check";
import { expect, test } from "vitest";
import { arrivalSpot, centreOf, spotBehind, spotNear } from "./geometry.ts";
import { token, makeScene, middle, wall } from "./scene.fixture.ts";

test.each([
  [0, middle(5, 5)],
  [90, middle(6, 6)],
  [180, middle(5, 7)],
  [225, middle(4, 7)],
])("behind a token turned %i° is the square at its back", (rotation, spot) => {
  expect(spotBehind(makeScene(), token("ben", 5, 6, { rotation }), [])).toEqual(spot);
});

test("a wall or a closed door at their back puts the spot beside them; an open door does not", () => {
  const scene = makeScene();
  expect(spotBehind(scene, token("ana", 2, 3), [])).toEqual(middle(1, 3));
  expect(spotBehind(scene, token("ana", 5, 3), [])).toEqual(middle(5, 2));
  scene.walls[1].door = "closed";
  expect(spotBehind(scene, token("ana", 5, 3), [])).toEqual(middle(4, 3));
});

test("a point snaps to its square, unless that would cross a wall", () => {
  expect(spotNear(makeScene(), { x: 110, y: 190 }, [])).toEqual(middle(1, 1));
  const scene = makeScene({ walls: [wall("slant", [1.3, 0, 1.3, 5])] });
  expect(spotNear(scene, { x: 110, y: 190 }, [])).toEqual({ x: 110, y: 190 });
});

test("nothing ever leaves a closed room, whatever its shape and however crowded", () => {
  const square = fc.tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 4 }));
  fc.assert(
    fc.property(square, square, fc.array(square), fc.nat(359), ([x, y], [width, height], crowd, rotation) => {
      const [right, bottom] = [x + width, y + height];
      const sides = [
        [x, y, right, y],
        [right, y, right, bottom],
        [right, bottom, x, bottom],
        [x, bottom, x, y],
      ];
      const scene = makeScene({ walls: sides.map((ends) => wall("side", ends)) });
      const ana = token("ana", x, y, { rotation });
      const others = [ana, ...crowd.map(([column, row]) => token("other", column, row))];
      const spots = [spotBehind(scene, ana, others), spotNear(scene, centreOf(ana), others)];
      if (width * height === 1) expect(spots).toEqual([undefined, undefined]);
      for (const spot of spots.filter(Boolean)) {
        expect([
          spot.x > x * 100,
          spot.x < right * 100,
          spot.y > y * 100,
          spot.y < bottom * 100,
        ]).not.toContain(false);
        expect(others.map(centreOf)).not.toContainEqual(spot);
      }
    }),
    { seed: 1981, numRuns: 500 },
  );
});

test.each([
  [9, [0, 2, 4, 6]],
  [4, [0, 1, 2, 3]],
])(
  "four who arrive in a corridor one square by %i stand in it, apart if there is room",
  (length, columns) => {
    const sides = [
      [0, 5, length, 5],
      [0, 6, length, 6],
      [length, 5, length, 6],
    ];
    const scene = makeScene({ walls: sides.map((ends) => wall("side", ends)), tokens: [] });
    for (const id of ["ana", "ben", "cho", "dev"]) {
      const { x, y } = arrivalSpot(scene, middle(0, 5));
      scene.tokens.push(token(id, x / 100 - 0.5, y / 100 - 0.5));
    }
    expect(scene.tokens.map(centreOf).sort((a, b) => a.x - b.x)).toEqual(
      columns.map((each) => middle(each, 5)),
    );
  },
);

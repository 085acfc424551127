// Names the doors, lights and spots of a scene, so that they can be picked from a list.
import { centreOf, distance, middleOf } from "../../rules/scene/geometry.ts";
import type { DoorState, Point, SceneState } from "../../rules/scene/types.ts";
import { t } from "../i18n.ts";

export interface Landmark extends Point {
  name: string;
}

export interface Place extends Landmark {
  uuid: string;
  note: string;
}

/** A pin further off than this, in squares, is in some other room. */
const PIN_REACH = 5;
/** As in "3. Kitchen". Beside a door's own number it would only confuse. */
const KEY_NUMBER = /^\w?\d+[.)]\s+/;
const BEARINGS = [
  "east",
  "southEast",
  "south",
  "southWest",
  "west",
  "northWest",
  "north",
  "northEast",
] as const;

function nearest(landmarks: Landmark[], point: Point): Landmark | undefined {
  return landmarks.toSorted((a, b) => distance(a, point) - distance(b, point))[0];
}

/** Describes places by the map's pins and by where the given people stand. */
export class Gazetteer {
  readonly #pins: Landmark[];
  readonly #people: Landmark[];

  constructor(
    private readonly scene: Scene,
    private readonly state: SceneState,
    people: readonly { id: string; name: string }[],
  ) {
    this.#pins = scene.notes
      .map(({ x, y, label }) => ({ x, y, name: label.replace(KEY_NUMBER, "") }))
      .filter(({ name }) => name);
    this.#people = people.flatMap(({ id, name }) => {
      const token = state.tokens.find(({ actor }) => actor === id);
      return token ? [{ ...centreOf(token), name }] : [];
    });
  }

  bearingOf(point: Point): string {
    const person = nearest(this.#people, point);
    if (!person) return "";
    const turns = Math.atan2(point.y - person.y, point.x - person.x) / (2 * Math.PI);
    const bearing = BEARINGS.at(Math.round(turns * BEARINGS.length) % BEARINGS.length) ?? "east";
    const { distance: each, units } = this.scene.grid;
    const squares = Math.round(distance(person, point) / this.state.gridSize);
    if (squares === 0) return t("Place.beside", { name: person.name });
    return t("Place.from", {
      distance: Number((squares * each).toFixed(1)),
      units,
      bearing: t(`Place.${bearing}`),
      name: person.name,
    });
  }

  #place(
    kind: "Wall" | "AmbientLight",
    id: string,
    point: Point,
    line: `${DoorState}Door` | "light",
    index: number,
  ): Place {
    const pin = nearest(this.#pins, point);
    const near = pin && distance(pin, point) <= PIN_REACH * this.state.gridSize;
    const what = t(`Place.${line}`, { number: index + 1 });
    const name = near ? t("Place.at", { what, pin: pin.name }) : what;
    return {
      x: point.x,
      y: point.y,
      name,
      uuid: `Scene.${this.state.id}.${kind}.${id}`,
      note: this.bearingOf(point),
    };
  }

  #nearestFirst<Spot extends Point>(spots: Spot[]): Spot[] {
    const far = (spot: Point): number =>
      Math.min(Infinity, ...this.#people.map((person) => distance(person, spot)));
    return spots.toSorted((a, b) => far(a) - far(b) || 0);
  }

  doors(): Place[] {
    const doors = this.state.walls.filter(({ door, secret }) => door && (!secret || game.user.isGM));
    return this.#nearestFirst(
      doors.map((door, index) =>
        this.#place("Wall", door.id, middleOf(door), `${door.door ?? "closed"}Door`, index),
      ),
    );
  }

  lights(): Place[] {
    const lit = this.state.lights.flatMap((light, index) =>
      light.off ? [] : this.#place("AmbientLight", light.id, light, "light", index),
    );
    return this.#nearestFirst(lit);
  }

  /** Beside each person and at each pin; on a map with no pins, under each light and by each door. */
  spots(): Omit<Place, "uuid">[] {
    const beside = this.#people.map((person) => ({
      ...person,
      name: t("Place.beside", { name: person.name }),
      note: "",
    }));
    const pins = this.#nearestFirst(this.#pins).map((pin) => ({ ...pin, note: this.bearingOf(pin) }));
    const rest = pins.length > 0 ? pins : [...this.lights(), ...this.doors()];
    return [...beside, ...rest, { ...centreOf(this.state.bounds), name: t("Place.middle"), note: "" }];
  }
}

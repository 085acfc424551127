export type Attributes = Record<string, string | number>;
export type Markup = string | Markup[];
/** A position, an offset or a size, written `[x, y]` as in a floor plan. */
export type Pair = readonly [x: number, y: number];

function format(value: string | number): string {
  return typeof value === "number" ? String(Math.round(value * 1000) / 1000) : value;
}

function flatten(markup: Markup): string {
  return typeof markup === "string" ? markup : markup.map(flatten).join("");
}

/** A template tag for path data and transforms, which rounds the numbers in them. */
export function d(text: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw(text, ...values.map(format));
}

export function tag(name: string, attributes: Attributes, ...children: Markup[]): string {
  const list = Object.entries(attributes).map(([key, value]) => ` ${key}="${format(value)}"`);
  return `<${name}${list.join("")}>${flatten(children)}</${name}>`;
}

export function svg(width: number, height: number, viewBox: string, ...children: Markup[]): string {
  return tag("svg", { xmlns: "http://www.w3.org/2000/svg", width, height, viewBox }, children);
}

export function group(attributes: Attributes, ...children: Markup[]): string {
  return tag("g", attributes, children);
}

export function place(x: number, y: number, turn: number, ...children: Markup[]): string {
  return group({ transform: d`translate(${x} ${y}) rotate(${turn})` }, children);
}

export function rect(
  x: number,
  y: number,
  width: number,
  height: number,
  fill: string,
  more: Attributes = {},
): string {
  return tag("rect", { x, y, width, height, fill, ...more });
}

export function circle(cx: number, cy: number, r: number, fill: string, more: Attributes = {}): string {
  return tag("circle", { cx, cy, r, fill, ...more });
}

export function ellipse(
  cx: number,
  cy: number,
  rx: number,
  ry: number,
  fill: string,
  more: Attributes = {},
): string {
  return tag("ellipse", { cx, cy, rx, ry, fill, ...more });
}

export function shape(path: string, fill: string, more: Attributes = {}): string {
  return tag("path", { d: path, fill, ...more });
}

export function outline(colour: string, width: number): Attributes {
  return { stroke: colour, "stroke-width": width };
}

export function stroke(path: string, colour: string, width: number, more: Attributes = {}): string {
  const round = { "stroke-linecap": "round", "stroke-linejoin": "round" };
  return shape(path, "none", { ...outline(colour, width), ...round, ...more });
}

export function polygon(points: Pair[]): string {
  return `M${points.map(([x, y]) => d`${x} ${y}`).join("L")}Z`;
}

export function gradient(
  kind: "linear" | "radial",
  attributes: Attributes,
  ...stops: [offset: number, colour: string, opacity?: number][]
): string {
  const children = stops.map(([offset, colour, opacity = 1]) =>
    tag("stop", { offset, "stop-color": colour, "stop-opacity": opacity }),
  );
  return tag(`${kind}Gradient`, attributes, children);
}

export function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.max(0, Math.round(count)) }, (_, index) => make(index));
}

/** Blends two `#rrggbb` colours. */
export function mix(from: string, to: string, amount: number): string {
  const channels = [1, 3, 5].map((start) => {
    const [a, b] = [parseInt(from.slice(start, start + 2), 16), parseInt(to.slice(start, start + 2), 16)];
    return Math.round(a + (b - a) * amount)
      .toString(16)
      .padStart(2, "0");
  });
  return `#${channels.join("")}`;
}

/** Lightens by a positive amount, and darkens towards night blue by a negative one. */
export function shade(colour: string, amount: number): string {
  return amount < 0 ? mix(colour, "#0a0814", -amount) : mix(colour, "#ffffff", amount);
}

export type Attributes = Record<string, string | number>;
export type Markup = string | Markup[];
/** A position, an offset or a size, written `[x, y]` as in a floor plan. */
export type Pair = readonly [x: number, y: number];

/** "", then ".001" to ".999". The maps print millions of numbers, and a fraction is slow to print. */
const THOUSANDTHS = Array.from({ length: 1000 }, (_, count) => String(count / 1000).slice(1));

/** Rounds a number to three places. */
function format(value: string | number): string {
  if (typeof value === "string") return value;
  const rounded = Math.round(value * 1000);
  const size = Math.abs(rounded);
  return `${rounded < 0 ? "-" : ""}${Math.floor(size / 1000)}${THOUSANDTHS[size % 1000] ?? ""}`;
}

function flatten(markup: Markup): string {
  return typeof markup === "string" ? markup : markup.map(flatten).join("");
}

/** A template tag for path data and transforms, which rounds the numbers in them. */
export function d(text: TemplateStringsArray, ...values: (string | number)[]): string {
  return values.reduce<string>(
    (sofar, value, index) => sofar + format(value) + (text.raw[index + 1] ?? ""),
    text.raw[0] ?? "",
  );
}

export function tag(name: string, attributes: Attributes, ...children: Markup[]): string {
  let list = "";
  for (const key in attributes) list += ` ${key}="${format(attributes[key] ?? "")}"`;
  return `<${name}${list}>${flatten(children)}</${name}>`;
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
  const made: T[] = [];
  while (made.length < Math.round(count)) made.push(make(made.length));
  return made;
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

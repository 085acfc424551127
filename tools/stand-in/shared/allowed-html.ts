/** What survives cleaning, on the server and in the page. Notably absent: svg, style, script and `on…`. */

export const ALLOWED_TAGS = (
  "a abbr article aside b blockquote br button caption cite code col colgroup dd del details div dl dt em " +
  "fieldset figcaption figure footer form h1 h2 h3 h4 h5 h6 header hr i img input ins label legend li main " +
  "mark meter nav ol optgroup option p pre progress q s section select small span strong sub summary sup " +
  "table tbody td textarea tfoot th thead time tr u ul"
).split(" ");

export const ALLOWED_ATTRIBUTES: Record<string, string[]> = {
  "*": [
    "class",
    "id",
    "title",
    "style",
    "role",
    "hidden",
    "lang",
    "tabindex",
    "draggable",
    "data-*",
    "aria-*",
  ],
  a: ["href", "name", "target", "rel"],
  button: ["disabled", "name", "type", "value"],
  details: ["open"],
  fieldset: ["disabled"],
  img: ["src", "alt", "width", "height"],
  input: "checked disabled name value placeholder type min max step readonly required autofocus".split(" "),
  label: ["for"],
  ol: ["start", "reversed", "type"],
  optgroup: ["label", "disabled"],
  option: ["value", "selected", "disabled"],
  select: ["name", "disabled", "multiple", "required"],
  td: ["colspan", "rowspan"],
  th: ["colspan", "rowspan", "scope"],
  textarea: ["name", "rows", "cols", "disabled", "placeholder", "readonly", "required"],
};

export const ALLOWED_SCHEMES = ["http", "https", "mailto", "data"];

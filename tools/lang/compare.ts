// Holds one language's lines against English: what is wrong in it, and what it lacks.

/** Each line by its dotted key. */
export type Lines = Map<string, unknown>;

export interface Comparison {
  /** Mistakes that a reader would see. */
  faults: string[];
  /** The English of each line that the language lacks, and so shows in English. */
  missing: Map<string, string>;
}

const FORMS = ["zero", "one", "two", "few", "many", "other"];
const COUNTS = Array.from({ length: 201 }, (_, count) => count);
const SHORT_SKILL = /^SCREAM\.Skill\.\w+\.short$/;
/** What fits a button on the dock. */
const SHORT_SKILL_LETTERS = 8;

export function linesIn(node: unknown, path = ""): Lines {
  if (typeof node !== "object" || node === null || Array.isArray(node)) return new Map([[path, node]]);
  return new Map(
    Object.entries(node).flatMap(([name, child]) => [...linesIn(child, path ? `${path}.${name}` : name)]),
  );
}

function placeholders(text: string): string[] {
  return [...new Set(text.match(/\{[^{}]*\}/g))];
}

/** The plural forms that a count can call for in a language, each with some of its counts. */
export function pluralForms(code: string): Map<string, number[]> {
  const rules = new Intl.PluralRules(code);
  const forms = FORMS.map((form) => [form, COUNTS.filter((count) => rules.select(count) === form)] as const);
  return new Map(forms.filter(([, counts]) => counts.length > 0));
}

function stemOf(key: string, english: Lines): string | undefined {
  const [, stem = "", form = ""] = /^(.*)\.(\w+)$/.exec(key) ?? [];
  return FORMS.includes(form) && english.has(`${stem}.one`) && english.has(`${stem}.other`)
    ? stem
    : undefined;
}

function textFaults(text: string, needed: string[], allowed: string[], source: string): string[] {
  const used = placeholders(text);
  const unpaired = ["**", "`"].filter((mark) => text.split(mark).length % 2 === 0);
  return [
    ...used.filter((each) => !allowed.includes(each)).map((each) => `has the unknown placeholder ${each}`),
    ...needed.filter((each) => !used.includes(each)).map((each) => `lacks the placeholder ${each}`),
    ...(/[{}]/.test(text.replace(/\{[^{}]*\}/g, "")) ? ["has a stray brace"] : []),
    ...unpaired.map((mark) => `has a ${mark} without its pair`),
    // Foundry draws some lines, such as a setting's hint, as HTML.
    ...(/<\/?[a-z]/i.test(text) && !source.includes("<") ? ["holds HTML"] : []),
  ];
}

function lineFaults(key: string, text: unknown, english: Lines, forms: Map<string, number[]>): string[] {
  const stem = stemOf(key, english);
  const source = english.get(stem ? `${stem}.other` : key);
  if (typeof source !== "string") return ["is not a key of lang/en.json"];
  if (typeof text !== "string") return ["is not text"];
  if (text.trim() === "") return ["is blank; leave it out to show English"];
  const own = placeholders(source);
  if (!stem) return textFaults(text, own, own, source);

  const form = key.slice(stem.length + 1);
  if (!forms.has(form) && !["zero", "one", "other"].includes(form)) return ["is a form that no count uses"];
  // A form that stands for one number may spell it out. Russian's `one` is also for 21.
  const isOneNumber = form !== "other" && (forms.get(form) ?? []).filter((count) => count > 0).length <= 1;
  const needed = own.filter((each) => each !== "{count}" || !isOneNumber);
  return textFaults(text, needed, [...own, "{count}"], source);
}

function skillFaults(lines: Lines): string[] {
  const shorts = [...lines].flatMap(([key, text]) =>
    SHORT_SKILL.test(key) && typeof text === "string" ? [{ key, text: text.toLowerCase() }] : [],
  );
  return shorts.flatMap(({ key, text }, index) => [
    ...(shorts.findIndex((each) => each.text === text) < index ? [`${key} is another skill's too`] : []),
    ...([...new Intl.Segmenter().segment(text)].length > SHORT_SKILL_LETTERS
      ? [`${key} has more than ${SHORT_SKILL_LETTERS} letters`]
      : []),
  ]);
}

export function compare(code: string, lines: Lines, english: Lines): Comparison {
  const forms = pluralForms(code);
  const faults = [...lines].flatMap(([key, text]) =>
    lineFaults(key, text, english, forms).map((fault) => `${key} ${fault}`),
  );
  const missing = new Map<string, string>();
  for (const [key, text] of english as Map<string, string>) {
    const stem = stemOf(key, english);
    if (!stem && !lines.has(key)) missing.set(key, text);
    if (!stem || !key.endsWith(".other")) continue;
    const isBegun = FORMS.some((form) => lines.has(`${stem}.${form}`));
    for (const form of [...forms.keys()].filter((each) => !lines.has(`${stem}.${each}`))) {
      const wanted = `${stem}.${form}`;
      if (isBegun) faults.push(`${wanted} is missing, and the line's other forms are there`);
      else missing.set(wanted, (english.get(wanted) as string | undefined) ?? text);
    }
  }
  return { faults: [...faults, ...skillFaults(lines)], missing };
}

import { type Data, dataOf, getProperty, listOf, textOf } from "../../shared/objects.ts";
import { config, configOf } from "../core/config.ts";
import { retireKeys } from "../core/strict.ts";
import { chosenMode, modeOption, withMode } from "./modes.ts";
import { Die, OperatorTerm, parseFormula, type Term, termFromData } from "./terms.ts";

export class Roll {
  readonly data: Data;
  readonly options: Data;
  terms: Term[];
  _total: number | undefined;
  _evaluated = false;

  constructor(formula: string, data: Data = {}, options: Data = {}) {
    this.data = data;
    this.options = options;
    this.terms = parseFormula(
      formula.replace(/@([\w.]+)/g, (_, path: string) => textOf(getProperty(data, path) ?? 0)),
    );
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new this(formula, data, options);
  }

  static fromData(data: Data): Roll {
    const Class = (config.Dice.rolls as (typeof Roll)[]).find(({ name }) => name === (data.class ?? "Roll"));
    if (!Class) throw new Error(`The Roll class ${textOf(data.class)} is not in CONFIG.Dice.rolls.`);
    const roll = new Class(textOf(data.formula), {}, dataOf(data.options));
    roll.terms = listOf(data.terms).map(termFromData);
    roll._evaluated = data.evaluated !== false;
    if (roll._evaluated) roll._total = data.total as number | undefined;
    return roll;
  }

  static fromJSON(json: string): Roll {
    return this.fromData(dataOf(JSON.parse(json)));
  }

  get formula(): string {
    return this.terms.map(({ formula }) => formula).join(" ");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  get total(): number | undefined {
    return this._total;
  }

  async evaluate(options: Data = {}): Promise<this> {
    retireKeys(options, "The option", { async: "evaluate() alone" });
    if (this._evaluated) throw new Error("This Roll has already been evaluated.");
    this._evaluated = true;
    await Promise.resolve();
    for (const die of this.dice) die.rollMissing();
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      if (term instanceof OperatorTerm) sign *= term.operator === "-" ? -1 : 1;
      else [total, sign] = [total + sign * term.total, 1];
    }
    this._total = total;
    return this;
  }

  roll(options?: Data): Promise<this> {
    return this.evaluate(options);
  }

  render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice.flatMap(({ values }) => values).join(", ");
    const formula = isPrivate ? "???" : `${this.formula}${faces && ` (${faces})`}`;
    const total = isPrivate ? "?" : String(this.total);
    return Promise.resolve(
      `<div class="dice-roll"><div class="dice-formula">${formula}</div><div class="dice-total">${total}</div></div>`,
    );
  }

  async toMessage(data: Data = {}, options: Data = {}): Promise<unknown> {
    const mode = modeOption(options) ?? chosenMode();
    if (!this._evaluated) await this.evaluate();
    const message = withMode({ content: String(this.total), ...data, rolls: [this] }, mode);
    const { documentClass } = configOf("ChatMessage");
    return options.create === false ? new documentClass(message).toObject() : documentClass.create(message);
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return {
      class: this.constructor.name,
      options,
      dice: [],
      formula,
      terms,
      total,
      evaluated: this._evaluated,
    };
  }
}

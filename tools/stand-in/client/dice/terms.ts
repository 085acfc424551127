import { type Data, dataOf, listOf, textOf } from "../../shared/objects.ts";
import { config } from "../core/config.ts";
import { unsupported } from "../core/strict.ts";

export class Die {
  readonly number: number;
  readonly faces: number;
  readonly options: Data;
  results: { result: number; active: boolean }[];

  constructor({ number = 1, faces = 6, results, options }: Data = {}) {
    this.number = Number(number);
    this.faces = Number(faces);
    this.options = dataOf(options);
    this.results = listOf(results).map(({ result, active }) => ({
      result: Number(result),
      active: active === true,
    }));
    if (this.number > 999 || this.faces < 1) throw new Error(`${this.formula} cannot be rolled.`);
  }

  get formula(): string {
    return `${this.number}d${this.faces}`;
  }

  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total(): number {
    return this.values.reduce((sum, value) => sum + value, 0);
  }

  rollMissing(): void {
    while (this.results.length < this.number) {
      this.results.push({ result: Math.ceil((1 - config.Dice.randomUniform()) * this.faces), active: true });
    }
  }

  toJSON(): Data {
    const { number, faces, options, results } = this;
    return {
      class: "Die",
      options,
      evaluated: results.length >= number,
      number,
      faces,
      modifiers: [],
      results,
    };
  }
}

export class NumericTerm {
  readonly number: number;

  constructor({ number }: Data) {
    this.number = Number(number);
  }

  get formula(): string {
    return String(this.number);
  }

  get total(): number {
    return this.number;
  }

  toJSON(): Data {
    return { class: "NumericTerm", options: {}, evaluated: true, number: this.number };
  }
}

export class OperatorTerm {
  readonly operator: string;

  constructor({ operator }: Data) {
    this.operator = textOf(operator);
  }

  get formula(): string {
    return this.operator;
  }

  toJSON(): Data {
    return { class: "OperatorTerm", options: {}, evaluated: true, operator: this.operator };
  }
}

export type Term = Die | NumericTerm | OperatorTerm;

export function termFromData(data: Data): Term {
  const Class = [Die, NumericTerm, OperatorTerm].find(({ name }) => name === data.class);
  if (!Class) throw unsupported(`The roll term ${textOf(data.class)}`);
  return new Class(data);
}

export function parseFormula(formula: string): Term[] {
  if (!/^[\s+-]*(\d*d)?\d+(\s*[+-][\s+-]*(\d*d)?\d+)*\s*$/i.test(formula)) {
    throw new Error(`The stand-in rolls only sums of dice and whole numbers, not "${formula}".`);
  }
  return Array.from(formula.matchAll(/(\d*)d(\d+)|\d+|[+-]/gi), ([token, number, faces]) => {
    if (faces) return new Die({ number: number === "" ? 1 : number, faces });
    return /\d/.test(token) ? new NumericTerm({ number: token }) : new OperatorTerm({ operator: token });
  });
}

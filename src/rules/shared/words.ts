// The shape of the language file, so that the compiler refuses a key that it lacks. None of its text is imported.
import type english from "../../../lang/en.json";

export type Words = (typeof english)["SCREAM"];

/** The dotted path to each line. */
export type KeyOf<Lines> = {
  [Name in keyof Lines & string]: Lines[Name] extends string ? Name : `${Name}.${KeyOf<Lines[Name]>}`;
}[keyof Lines & string];

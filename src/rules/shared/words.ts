// The shape of the language file, so that the compiler refuses a key that it lacks. None of its text is imported.
import type english from "../../../lang/en.json";

export type Words = (typeof english)["SCREAM"];

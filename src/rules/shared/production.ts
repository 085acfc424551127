import * as v from "valibot";

/** What a Night is playing, by the ids of its documents. The rules only pass it on. */
export const Production = v.object({
  scenario: v.string(),
  /** The scenarios of the earlier films of its series. */
  prequels: v.array(v.string()),
  roles: v.array(v.string()),
  imported: v.array(v.string()),
  scene: v.string(),
  journal: v.string(),
  outline: v.string(),
  poster: v.string(),
  menace: v.string(),
});

export type Production = v.InferOutput<typeof Production>;

/** A sequel's change of place or of menace. */
export type Relocation = Record<"from" | "to", Production>;

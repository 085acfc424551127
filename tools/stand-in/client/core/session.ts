import type { Generation, Manifest } from "../../shared/catalogue.ts";
import type { Classes } from "./classes.ts";

type User = Classes["User"];

interface Session {
  generation: Generation;
  manifest: Manifest;
  worldId: string;
  /** Null until the world's documents exist, which is after `init`. */
  user: User | null;
  /** World documents are all constructed before any is prepared. */
  preparing: boolean;
  ready: boolean;
}

/** What this tab knows about itself. It imports no code, so every file may import it. */
export const session: Session = {
  generation: 13,
  manifest: { id: "", title: "", version: "" },
  worldId: "",
  user: null,
  preparing: false,
  ready: false,
};

export function me(): User {
  if (!session.user) throw new Error("There is no user before the setup hook.");
  return session.user;
}

export function isV14(): boolean {
  return session.generation >= 14;
}

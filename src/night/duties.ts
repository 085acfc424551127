// The write and what follows it, fetched when a tab becomes the referee.
export { resolveSituation } from "../frights/situations.ts";
export { lendHorror, mirrorStatuses } from "../scream/play/mirror.ts";
export { flagHauntedScenes } from "../stage/apply.ts";
export { prepareNewCharacter, whyNoNewCharacter } from "./claims.ts";
export { commit, ensureNight } from "./commit.ts";
export { showStep } from "./consequences.ts";

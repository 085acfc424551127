// The write and what follows it, fetched when a tab becomes the referee.
export { resolveSituation } from "../games/frights/situations.ts";
export { lendHorror, mirrorStatuses } from "../games/scream/play/mirror.ts";
export { flagHauntedScenes } from "../foundry/scene/edits.ts";
export { prepareNewCharacter, whyNoNewCharacter } from "../features/casting/claims.ts";
export { commit, ensureNight } from "./commit.ts";
export { showStep } from "./consequences.ts";

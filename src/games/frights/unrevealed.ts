// A monster has no name, face or pool for a player until it is revealed.
import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { nightFields, nightsInPlay, type NightActor } from "../../night/current.ts";
import { viewerOf } from "../../night/viewer.ts";
import { own } from "../../rules/shared/rules.ts";
import { asset } from "../../rules/shared/system.ts";

/** The Author has revealed it, its token is shown, or the user may open its sheet. A deleted one has no secrets. */
export function isRevealedTo(monster: string, user: User = game.user): boolean {
  const { hiddenFrom = [] } = own(viewerOf("frights").state.monsters, monster) ?? {};
  const inAnyNight = (night: NightActor): boolean =>
    nightFields({ revealed: [] as string[] }, night).revealed.includes(monster);
  return !hiddenFrom.includes(user.id ?? "") || nightsInPlay().some(inAnyNight);
}

interface AboutMonster {
  monster: string;
  monsterName: string;
}

/** As this user may know it. */
export function disguised<About extends AboutMonster>(about: About): About {
  return isRevealedTo(about.monster) ? about : { ...about, monsterName: t("Frights.something") };
}

/** As every player may know it, for the words that a chat message stores. */
export function disguisedForAll<About extends AboutMonster>(about: About): About {
  const isKnown = game.users.contents.every((user) => isRevealedTo(about.monster, user));
  return isKnown ? about : { ...about, monsterName: t("Frights.something") };
}

export function faceOf(monster: string): string {
  return isRevealedTo(monster) ? portraitOf(monster) : asset("defaults/frightsMonster.webp");
}

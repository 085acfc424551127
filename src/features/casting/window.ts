import type { Button } from "../../ui/buttons.ts";
import { hasReferee } from "../../foundry/socket.ts";
import { inBackground } from "../../foundry/system.ts";
import { signed, t } from "../../foundry/i18n.ts";
import { LiveApplication, partsIn, type WindowView } from "../../ui/windows.ts";
import { FrightsCharacterModel } from "../../games/frights/models.ts";
import { poolName } from "../../games/frights/words.ts";
import { playerOf, type Role } from "../../rules/shared/cast.ts";
import { POOLS } from "../../rules/frights/state.ts";
import { own } from "../../rules/shared/rules.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import { MAX_NAME } from "../../rules/shared/commands.ts";
import { CharacterModel } from "../../games/scream/data/character.ts";
import { skillName } from "../../games/scream/views/names.ts";
import { orderButton, send, warnIfRefused } from "../../night/orders.ts";
import { isPresent, readCompany } from "../../night/table.ts";
import { currentGame, currentNight, playerNames, portraitOf } from "../../night/world.ts";

function strengthOf(system: CharacterModel | FrightsCharacterModel): string | null {
  if (system instanceof FrightsCharacterModel) {
    const [best = "fight"] = POOLS.toSorted((a, b) => system.pools[b].max - system.pools[a].max);
    return t("Casting.best", { skill: poolName(best), modifier: system.pools[best].max });
  }
  const { skills } = system;
  const [best] = SKILLS.filter((skill) => skills[skill] !== null).sort(
    (a, b) => (skills[b] ?? 0) - (skills[a] ?? 0),
  );
  return best ? t("Casting.best", { skill: skillName(best), modifier: signed(skills[best] ?? 0) }) : null;
}

function roleCard(role: Role): Button & Record<string, unknown> {
  const system = game.actors.get(role.id)?.system as CharacterModel | FrightsCharacterModel;
  const player = own(playerNames(), playerOf(role) ?? "");
  return {
    ...orderButton({ name: `claim-${role.id}`, label: role.name }, { type: "claim", actor: role.id }),
    img: portraitOf(role.id),
    tagline: system.tagline,
    strength: strengthOf(system),
    taken: player && t("Casting.taken", { player }),
  };
}

/** Where a player claims a ready Character or makes their own. */
export class Casting extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    id: "scream-casting",
    tag: "form",
    classes: ["sth-casting"],
    position: { width: 700, height: "auto" },
    window: { title: "SCREAM.Button.chooseCharacter" },
    form: { handler: Casting.#onCreate, closeOnSubmit: false },
  };

  static override PARTS = partsIn("start", ["roles", "own"]);

  #creating = false;

  protected view(): WindowView {
    const shelved = currentNight()?.system.shelved ?? [];
    const roles = Object.values(readCompany().characters)
      .filter((role) => role.available && isPresent(role) && !shelved.includes(role.id))
      .map(roleCard)
      .sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    const intro = t(roles.length > 0 ? `Casting.intro.${currentGame()}` : "Casting.none");
    const face = currentGame() === "frights" ? "green" : "paper";
    return { face, parts: { roles: { roles, intro, waiting: !hasReferee() }, own: { limit: MAX_NAME } } };
  }

  static #onCreate(this: Casting, _event: Event, form: HTMLFormElement): void {
    if (this.#creating) return;
    this.#creating = true;
    const typed = (new FormData(form).get("characterName") as string).trim();
    const creating = send({ type: "newCharacter", name: typed || game.user.name.slice(0, MAX_NAME) });
    inBackground(creating.then(warnIfRefused).finally(() => (this.#creating = false)));
  }
}

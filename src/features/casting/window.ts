import { portraitOf } from "../../foundry/documents.ts";
import { isWatching } from "../../foundry/flags.ts";
import { fullKey, t } from "../../foundry/i18n.ts";
import { hasReferee } from "../../foundry/socket.ts";
import { inBackground } from "../../foundry/system.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import type { Viewer } from "../../night/game.ts";
import { playerNames } from "../../night/roles.ts";
import { currentViewer, rolesOnOffer } from "../../night/viewer.ts";
import { playerOf, type Role } from "../../rules/shared/cast.ts";
import { MAX_NAME } from "../../rules/shared/commands.ts";
import { own } from "../../rules/shared/rules.ts";
import { perform } from "../../ui/actions.ts";
import type { Button } from "../../ui/buttons.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";

interface RoleCard extends Button {
  img: string;
  tagline: string;
  strength: string | null;
  taken: string | undefined;
}

interface CastingParts {
  roles: { roles: RoleCard[]; intro: string; waiting: boolean };
  own: { limit: number };
}

function roleCard(viewer: Viewer, role: Role): RoleCard {
  const { tagline } = game.actors.get(role.id)?.system as { tagline: string };
  const player = role.owners.includes(game.user.id) ? undefined : own(playerNames(), playerOf(role) ?? "");
  return {
    ...viewer.button({ name: `claim-${role.id}`, label: role.name }, { type: "claim", actor: role.id }),
    img: portraitOf(role.id),
    tagline,
    strength: currentGame().describeStrength(role),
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
    window: { title: fullKey("Button.chooseCharacter") },
    form: { handler: Casting.#onCreate, closeOnSubmit: false },
    actions: { watch: Casting.#onWatch },
  };

  static override PARTS = partsIn("casting", ["roles", "own"]);

  #creating = false;

  protected view(): WindowView<CastingParts> {
    const [viewer, played] = [currentViewer(), currentGame()];
    const roles = rolesOnOffer(viewer).map((role) => roleCard(viewer, role));
    const intro = t(roles.length > 0 ? `Casting.intro.${played.id}` : "Casting.none");
    return {
      palette: played.palettes.player,
      parts: { roles: { roles, intro, waiting: !hasReferee() }, own: { limit: MAX_NAME } },
    };
  }

  static async #onWatch(this: Casting): Promise<void> {
    await this.close();
    if (!isWatching(game.user)) await perform({ type: "watch" });
  }

  static #onCreate(this: Casting, _event: Event, form: HTMLFormElement): void {
    if (this.#creating) return;
    this.#creating = true;
    const typed = (new FormData(form).get("characterName") as string).trim();
    const creating = sendOrWarn({ type: "newCharacter", name: typed || game.user.name.slice(0, MAX_NAME) });
    inBackground(creating.finally(() => (this.#creating = false)));
  }
}

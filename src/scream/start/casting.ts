import { inBackground } from "../../foundry/system.ts";
import { signed, t } from "../../foundry/text.ts";
import { LiveApplication, partsIn, type WindowView } from "../../foundry/windows.ts";
import { own } from "../../rules/game.ts";
import { playerOf } from "../../rules/scream/characters.ts";
import { MAX_NAME } from "../../rules/scream/commands.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import type { Character } from "../../rules/scream/table.ts";
import { runOrWarn } from "../play/commands.ts";
import { characterActors, currentNight } from "../play/world.ts";
import { skillName } from "../views/names.ts";
import { Viewer } from "../views/viewer.ts";

function strengthOf({ skills }: Character): string | null {
  const [best] = SKILLS.filter((skill) => skills[skill] !== null).sort(
    (a, b) => (skills[b] ?? 0) - (skills[a] ?? 0),
  );
  return best ? t("Casting.best", { skill: skillName(best), modifier: signed(skills[best] ?? 0) }) : null;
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
    const viewer = Viewer.now();
    const shelved = currentNight()?.system.shelved ?? [];
    const offered = characterActors().filter(
      ({ id, system }) => system.available && system.side === "living" && !shelved.includes(id),
    );
    const roles = offered.flatMap(({ id, name, img, system: { tagline } }) => {
      const character = own(viewer.table.characters, id);
      if (!character) return [];
      const player = own(viewer.table.players, playerOf(character) ?? "");
      const claim = viewer.button({ name: `claim-${id}`, label: name }, { type: "claim", actor: id });
      return [
        {
          ...claim,
          img,
          tagline,
          strength: strengthOf(character),
          taken: player && t("Casting.taken", { player }),
        },
      ];
    });
    roles.sort((a, b) => a.label.localeCompare(b.label, game.i18n.lang));
    return {
      face: "paper",
      parts: { roles: { roles, waiting: viewer.unavailable !== null }, own: { limit: MAX_NAME } },
    };
  }

  static #onCreate(this: Casting, _event: Event, form: HTMLFormElement): void {
    if (this.#creating) return;
    this.#creating = true;
    const typed = (new FormData(form).get("characterName") as string).trim();
    const creating = runOrWarn({ type: "newCharacter", name: typed || game.user.name.slice(0, MAX_NAME) });
    inBackground(creating.finally(() => (this.#creating = false)));
  }
}

import { portraitOf } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { inBackground } from "../../foundry/system.ts";
import { SKILLS } from "../../rules/scream/skills.ts";
import { skillName } from "./names.ts";

const DRAGGED = "scream.skill";

interface Dragged {
  type?: string;
  actor?: string;
  skill?: string;
}

/** A skill's button, on a sheet or the dock, already says whose skill it is. */
export function dragSkill({ target, dataTransfer }: DragEvent): void {
  // Text that is dragged is no element.
  const does = (target as Partial<Element>).closest?.(".sth-skill")?.getAttribute("data-does");
  if (does)
    dataTransfer?.setData("text/plain", JSON.stringify({ ...(JSON.parse(does) as Dragged), type: DRAGGED }));
}

async function assignMacro({ actor: id = "", skill: named }: Dragged, slot: number): Promise<void> {
  const actor = game.actors.get(id);
  const skill = SKILLS.find((each) => each === named);
  if (!actor || !skill) return;
  const command = `game.system.api.check(${JSON.stringify(actor.id)}, "${skill}");`;
  const name = t("Macro", { name: actor.name, skill: skillName(skill) });
  const macro =
    game.macros.find((each) => each.command === command && each.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", img: portraitOf(id), command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

export function onHotbarDrop(_hotbar: unknown, data: object, slot: number): false | undefined {
  if ((data as Dragged).type !== DRAGGED) return undefined;
  inBackground(assignMacro(data, slot));
  return false;
}

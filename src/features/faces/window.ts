import {
  type Face,
  FACE_FIELDS,
  type FaceField,
  type FaceKit,
  faceOptions,
  facePictures,
  isFace,
  randomFace,
} from "../../content/faces/index.ts";
import { fullKey, t } from "../../foundry/i18n.ts";
import { svgAddress } from "../../foundry/pictures.ts";
import { hasReferee } from "../../foundry/socket.ts";
import { sendOrWarn } from "../../night/commands.ts";
import { currentGame } from "../../night/current.ts";
import { gameOf } from "../../night/registry.ts";
import { SYSTEM_ID } from "../../rules/shared/system.ts";
import { partsIn } from "../../ui/templates.ts";
import { LiveApplication, type WindowView } from "../../ui/windows.ts";
import { fetchKit } from "./kit.ts";

interface FieldRow {
  field: FaceField;
  label: string;
  /** Which of how many it is. */
  count: string;
  colour: string | undefined;
}

interface BuilderParts {
  mirror: { portrait: string; token: string; canGoBack: boolean };
  choices: { rows: FieldRow[] };
  footer: { confirm: string; why: string | null };
}

let shown: FaceBuilder | undefined;

/** Any owner or macro can write the flag. */
function savedFace({ flags }: Actor.Stored): unknown {
  try {
    return JSON.parse(flags[SYSTEM_ID]?.face ?? "null");
  } catch {
    return null;
  }
}

export class FaceBuilder extends LiveApplication {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["sth-faces"],
    position: { width: 800, height: "auto" },
    window: { title: fullKey("Face.title") },
    form: { handler: FaceBuilder.#onSubmit, closeOnSubmit: false },
    actions: { turn: FaceBuilder.#onTurn, shuffle: FaceBuilder.#onShuffle, back: FaceBuilder.#onBack },
  };

  static override PARTS = { ...partsIn("faces", ["mirror", "choices"]), ...partsIn("prompt", ["footer"]) };

  #face: Face;
  /** A shuffle can be taken back. */
  readonly #earlier: Face[] = [];
  #isSaving = false;

  constructor(
    private readonly actor: Actor.Stored,
    private readonly kit: FaceKit,
  ) {
    super();
    const saved = savedFace(actor);
    this.#face = isFace(kit, saved) ? saved : this.#shuffled(actor.id);
  }

  static async open(id: string): Promise<void> {
    const [actor, kit] = [game.actors.get(id), await fetchKit()];
    if (!actor) return;
    if (shown?.actor !== actor) await shown?.close();
    await (shown ??= new FaceBuilder(actor, kit)).render({ force: true });
  }

  #shuffled(seed: string): Face {
    return randomFace(this.kit, seed, { era: gameOf(this.actor.type)?.era ?? "1980s" });
  }

  protected view(): WindowView<BuilderParts> {
    const [{ portrait, token }, options] = [facePictures(this.kit, this.#face), faceOptions(this.kit)];
    const rows = FACE_FIELDS.map((field) => {
      const index = options[field].findIndex(({ id }) => id === this.#face[field]);
      const count = t("Face.count", { number: index + 1, total: options[field].length });
      return { field, label: t(`Face.field.${field}`), count, colour: options[field][index]?.colour };
    });
    return {
      palette: (gameOf(this.actor.type) ?? currentGame()).palettes.player,
      parts: {
        mirror: {
          portrait: svgAddress(portrait),
          token: svgAddress(token),
          canGoBack: this.#earlier.length > 0,
        },
        choices: { rows },
        footer: { confirm: t("Face.save"), why: hasReferee() ? null : t("Refusal.noReferee") },
      },
    };
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    if (shown === this) shown = undefined;
  }

  static #onTurn(this: FaceBuilder, _event: Event, { dataset }: HTMLElement): void {
    const field = dataset.field as FaceField;
    const ids = faceOptions(this.kit)[field].map(({ id }) => id);
    this.#face = {
      ...this.#face,
      [field]: ids.at((ids.indexOf(this.#face[field]) + Number(dataset.by)) % ids.length),
    };
    this.refresh();
  }

  static #onShuffle(this: FaceBuilder): void {
    this.#earlier.push(this.#face);
    this.#face = this.#shuffled(foundry.utils.randomID());
    this.refresh();
  }

  static #onBack(this: FaceBuilder): void {
    this.#face = this.#earlier.pop() ?? this.#face;
    this.refresh();
  }

  static async #onSubmit(this: FaceBuilder): Promise<void> {
    if (this.#isSaving) return;
    this.#isSaving = true;
    const { ok } = await sendOrWarn({ type: "setFace", actor: this.actor.id, face: this.#face });
    this.#isSaving = false;
    if (ok) await this.close();
  }
}

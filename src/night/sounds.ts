// What a Move sounds like and who hears it, and the sound that a GM has given to a document.
import { sceneFlags } from "../foundry/flags.ts";
import { t } from "../foundry/i18n.ts";
import type { WrittenAim } from "../rules/scene/commands.ts";
import type { Noise, Scare } from "../rules/scene/effects.ts";
import { plays } from "../rules/shared/cast.ts";
import { own } from "../rules/shared/rules.ts";
import { NO_SOUND, SOUND_IDS, soundFile, type SoundFile } from "../rules/shared/sounds.ts";
import { SYSTEM_ID } from "../rules/shared/system.ts";
import type { Stage, Target } from "../ui/aim.ts";
import { plainButton, type Button } from "../ui/buttons.ts";
import { pickSound, soundName } from "../ui/sound-picker.ts";
import type { Cue } from "../ui/sounds.ts";
import { currentGame } from "./current.ts";
import { knowsOf } from "./haunting.ts";
import { currentViewer } from "./viewer.ts";

type Sounding = Actor | Item | Scene;

export function soundOf(document: Sounding | undefined): SoundFile {
  if (document?.documentName === "Scene") return { ...NO_SOUND, ...sceneFlags(document).ambience };
  return (document?.system as { sound?: SoundFile } | undefined)?.sound ?? NO_SOUND;
}

/** `noise` is what its player chose to be heard instead. */
export function cueOf({ sound }: Scare, noise?: Noise | null): Cue | undefined {
  const name = noise ?? sound;
  if (name === "signature") return soundOf(currentGame().horror());
  return name === "silence" ? name : name && soundFile(name);
}

/** A secret Move is heard by its victim alone. */
export function hearsMove({ secret }: Scare, players: string[] | null, victim = ""): boolean {
  const { state, sender } = currentViewer();
  const role = own(state.characters, victim);
  return secret && role ? plays(role, sender) : knowsOf({ players });
}

export function noiseStage<Fields extends Pick<WrittenAim, "noise">>(): Stage<Fields> {
  const option = (noise: Noise | null, label: string): Target<Fields> => ({
    label,
    patch: { noise } as Partial<Fields>,
  });
  return () => {
    const signature = soundOf(currentGame().horror());
    return {
      hint: t("Aiming.noise"),
      targets: [],
      shortcuts: [
        { ...option(null, t("SoundName.noise")), primary: true },
        ...(signature.path ? [option("signature", t("Sounds.signature"))] : []),
        ...SOUND_IDS.noise.map((noise) => option(noise, t(`SoundName.${noise}`))),
      ],
    };
  };
}

function purposeOf({ documentName }: Sounding): string {
  return t(`Sounds.of.${documentName}`);
}

export function soundButton(document: Sounding): Button {
  const label = t("Dock.about", { label: purposeOf(document), subject: soundName(soundOf(document)) });
  return plainButton({ name: "sound", label, icon: "noise" }, { type: "chooseSound", uuid: document.uuid });
}

export async function chooseSound({ uuid }: { uuid: string }): Promise<void> {
  const document = await fromUuid<Sounding>(uuid);
  if (!document) return;
  const loops = document.documentName === "Scene";
  const path = loops ? `flags.${SYSTEM_ID}.ambience` : "system.sound";
  await pickSound({
    title: t("Dock.about", { label: purposeOf(document), subject: document.name }),
    palette: currentGame().palettes.gm,
    current: soundOf(document),
    loops,
    save: (sound) => (document as Item).update({ [path]: sound }),
  });
}

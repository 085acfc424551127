// Choosing a sound for a Horror, a Move, a scene or an act: one of ours, one from the world's playlists, or any file.
import { playlistSounds } from "../foundry/audio.ts";
import { t } from "../foundry/i18n.ts";
import { bundledAt, SOUND_IDS, soundFile, type SoundFile } from "../rules/shared/sounds.ts";
import { byLabel, type Choice } from "./fields.ts";
import { askForm } from "./form.ts";
import { playSounds, stopSounds } from "./sounds.ts";
import type { Palette } from "./windows.ts";

const OWN = "own";
const MAX_CAPTION = 120;

export interface SoundRequest {
  title: string;
  palette: Palette;
  current: SoundFile;
  /** A place's sound goes round and round, and any other plays once. */
  loops: boolean;
  save(sound: SoundFile): Promise<unknown>;
}

export function soundName({ path }: SoundFile): string {
  const bundled = bundledAt(path);
  return bundled ? t(`SoundName.${bundled.id}`) : (path?.replace(/.*\//, "") ?? t("Sounds.none"));
}

function groupsFor(loops: boolean): { label?: string; choices: Choice[] }[] {
  const kinds = loops ? (["ambience"] as const) : (["signature", "noise", "move", "sting"] as const);
  const theirs = playlistSounds().flatMap(({ name, path }) =>
    path && !bundledAt(path) ? { value: path, label: name } : [],
  );
  return [
    {
      choices: [
        { value: "", label: t("Sounds.none") },
        { value: OWN, label: t("Sounds.own") },
      ],
    },
    ...kinds.map((kind) => ({
      label: t(`Sounds.kind.${kind}`),
      choices: SOUND_IDS[kind].map((id) => ({
        value: soundFile(id).path ?? "",
        label: t(`SoundName.${id}`),
      })),
    })),
    ...(theirs.length > 0 ? [{ label: t("Sounds.playlists"), choices: byLabel(theirs) }] : []),
  ];
}

function chosenIn({ listed, file, caption }: Record<"listed" | "file" | "caption", string>): SoundFile {
  const path = (listed === OWN ? file : listed) || null;
  return { path, caption: path && !bundledAt(path) ? caption : "" };
}

export function pickSound(request: SoundRequest): Promise<void> {
  const { title, palette, current, loops } = request;
  const [groups, path] = [groupsFor(loops), current.path ?? ""];
  const isListed = groups.some(({ choices }) => choices.some(({ value }) => value === path));
  return askForm({
    palette,
    title,
    intro: t("Sounds.intro"),
    values: { listed: isListed ? path : OWN, file: isListed ? "" : path, caption: current.caption },
    fields: ({ listed }) => [
      { kind: "select", name: "listed", label: t("Sounds.sound"), groups },
      ...(listed === OWN
        ? [{ kind: "file", type: "audio", name: "file", label: t("Sounds.file") } as const]
        : []),
      ...(listed && !bundledAt(listed)
        ? [
            {
              kind: "line",
              name: "caption",
              label: t("Sounds.caption"),
              hint: t("Sounds.captionHint"),
              limit: MAX_CAPTION,
            } as const,
          ]
        : []),
    ],
    whyNot: ({ listed, file }) => (listed === OWN && !file ? t("Sounds.needsFile") : null),
    changed(values, name) {
      if (name !== "caption") playSounds(chosenIn(values));
    },
    confirm: t("Sounds.use"),
    closed: stopSounds,
    submit: (values) => request.save(chosenIn(values)).then(() => true),
  });
}

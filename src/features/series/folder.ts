import { updateTogether } from "../../foundry/batch.ts";
import { actorsWith } from "../../foundry/documents.ts";
import { t } from "../../foundry/i18n.ts";
import { NightModel } from "../../night/model.ts";

const FOLDER = "screamPastFilms0";

/** For the referee. Each past Night is filed once, so the GM can move it afterwards. */
export async function filePastNights(): Promise<void> {
  // A Night that is about to be played has the number 0 for a moment too, and no log.
  const loose = actorsWith(
    NightModel,
    ({ number, filed, log }) => number === 0 && !filed && Object.keys(log).length > 0,
  );
  if (loose.length === 0) return;
  if (!game.folders.has(FOLDER))
    await Folder.implementation.create(
      { _id: FOLDER, name: t("Series.folder"), type: "Actor" },
      { keepId: true },
    );
  await updateTogether(
    loose.map(({ id, folder }) => ({ _id: id, folder: folder?.id ?? FOLDER, system: { filed: true } })),
  );
}

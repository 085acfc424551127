// A cast that is kept comes along as copies, so that nothing that befalls it reaches the night that is put aside.
import { dataOf } from "../../../content/files/json.ts";
import type { Entry, Source } from "../../../content/scenario/scenario.ts";
import { currentNight } from "../../../night/current.ts";
import { presentCast } from "../../../night/viewer.ts";
import { collectionOf } from "../documents.ts";
import { isBlank } from "../nights.ts";
import { install } from "./install.ts";

export interface KeptCast {
  ids: string[];
  takeBack?: () => Promise<void>;
}

/** `unplayed` are the scenario's actors that have just been imported. A copy takes the place of its namesake there. */
export async function keepCast(unplayed: Source[]): Promise<KeptCast> {
  const [night, ids] = [currentNight(), presentCast().map(({ id }) => id)];
  if (!night || isBlank(night)) return { ids };

  const roles = new Set(unplayed);
  const copies = ids
    .flatMap((id) => collectionOf("actors").get(id)?.toObject() ?? [])
    .map((original): Entry => {
      const ofType = unplayed.filter(({ type }) => type === original.type);
      const namesake = ofType.find((role) => role.name === original.name && roles.delete(role));
      const source = {
        ...original,
        _id: namesake?._id ?? foundry.utils.randomID(),
        folder: (namesake ?? ofType[0])?.folder ?? null,
        // Until its Night begins, or open casting would seat it beside its original.
        system: { ...dataOf(original.system), spare: true },
      };
      return { kind: "actors", source };
    });
  const namesakes = copies.filter(({ source }) => unplayed.some(({ _id }) => _id === source._id));
  return { ids: copies.map(({ source }) => source._id), takeBack: await install(copies, namesakes) };
}

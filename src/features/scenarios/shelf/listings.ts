// What is on the shelf: Adventure compendia, enabled scenario modules, and zips dropped in this world.
import { dataOf } from "../../../content/files/json.ts";
import { LIMITS } from "../../../content/files/limits.ts";
import { Problem } from "../../../content/files/problem.ts";
import { cleanScenario } from "../../../content/scenario/clean.ts";
import { readScenario, type AdventureData, type Scenario } from "../../../content/scenario/scenario.ts";
import { t } from "../../../foundry/i18n.ts";
import { SYSTEM_ID } from "../../../rules/shared/system.ts";
import { failure } from "../words.ts";

/** A zip that was dropped on the shelf, and where its scenario now is. */
export interface Shelved {
  id: string;
  name: string;
  path: string;
  /** By the studio. */
  made?: true | undefined;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.shelved": Shelved[];
    "scream-the-horror.welcomed": boolean;
  }
}

export interface Listing {
  key: string;
  origin: string;
  adventure: AdventureData;
  /** Set for an Adventure in a compendium. */
  document?: Adventure;
  /** Set for a dropped zip, or a film that the studio made. */
  shelvedId?: string;
  made?: true | undefined;
}

/** Something that should be on the shelf and cannot be read. */
export interface Fault {
  title: string;
  text: string;
  shelvedId: string | undefined;
}

interface Supplier {
  name: string;
  shelvedId?: string;
  load: () => Promise<Listing[]>;
}

export function cleanHtml(html: string): string {
  return foundry.utils.cleanHTML(html);
}

export function requireFoundry({ core }: Scenario): void {
  if (foundry.utils.isNewerVersion(core, game.version)) {
    throw new Problem("newerFoundry", { needs: core, running: game.version });
  }
}

async function fetchAdventure(path: string, mostBytes?: number): Promise<AdventureData> {
  const response = await fetch(path, { cache: "no-cache" }).catch(() => null);
  if (!response?.ok) throw new Problem("unreachable", { path });
  const scenario = readScenario(new Uint8Array(await response.arrayBuffer()), mostBytes);
  requireFoundry(scenario);
  return cleanScenario(scenario, cleanHtml).adventure;
}

function compendia(): Supplier[] {
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Adventure" && pack.metadata.system === SYSTEM_ID && pack.visible,
  );
  const isOurs = (pack: (typeof packs)[number]): boolean => pack.metadata.packageName === SYSTEM_ID;
  return [...packs.filter(isOurs), ...packs.filter((pack) => !isOurs(pack))].map((pack) => ({
    name: pack.title,
    async load() {
      const origin = isOurs(pack)
        ? t("Scenarios.Origin.system")
        : t("Scenarios.Origin.compendium", { name: pack.title });
      const documents = (await pack.getDocuments()) as Adventure[];
      documents.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, game.i18n.lang));
      return documents.map((document) => {
        const adventure = document.toObject() as unknown as AdventureData;
        return { key: document.uuid, origin, adventure, document };
      });
    },
  }));
}

function modules(): Supplier[] {
  return game.modules.contents.flatMap(({ id, title, active, flags }) => {
    const file = dataOf(dataOf(flags)[SYSTEM_ID]).scenario;
    if (!active || typeof file !== "string") return [];
    const load = async (): Promise<Listing[]> => {
      const adventure = await fetchAdventure(`modules/${id}/${encodeURIComponent(file)}`);
      return [{ key: `module.${id}`, origin: t("Scenarios.Origin.module"), adventure }];
    };
    return [{ name: title, load }];
  });
}

export function shelvedKey(id: string): string {
  return `shelved.${id}`;
}

function dropped(): Supplier[] {
  return game.settings.get(SYSTEM_ID, "shelved").map(({ id, name, path, made }) => ({
    name,
    shelvedId: id,
    async load() {
      // It met the limit on data when it was dropped, before its media got their longer addresses.
      const adventure = await fetchAdventure(path, LIMITS.fileBytes);
      return [
        {
          key: shelvedKey(id),
          origin: t(`Scenarios.Origin.${made ? "made" : "dropped"}`),
          adventure,
          shelvedId: id,
          made,
        },
      ];
    },
  }));
}

/** One bad scenario never hides the others. */
export async function loadShelf(): Promise<{ listings: Listing[]; faults: Fault[] }> {
  const faults: Fault[] = [];
  const loading = [...compendia(), ...modules(), ...dropped()].map(({ name, shelvedId, load }) =>
    load().catch((error: unknown) => {
      faults.push({ title: t("Welcome.unreadable", { name }), text: failure(error).message, shelvedId });
      return [];
    }),
  );
  return { listings: (await Promise.all(loading)).flat(), faults };
}

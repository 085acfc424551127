/** What the hook `scream.scenario` tells. */
export interface ScenarioStart {
  name: string;
  game: string;
  actors: string[];
  scene: string | null;
  journal: string | null;
}

/** A zip that was dropped on the shelf, and where its scenario now is. */
export interface Shelved {
  id: string;
  name: string;
  path: string;
}

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "scream-the-horror.shelved": Shelved[];
  }

  namespace Hooks {
    interface HookConfig {
      "scream.scenario": (start: ScenarioStart, options: { resumed: boolean }) => void;
    }
  }
}

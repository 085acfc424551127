import type { Feature } from "../../night/game.ts";

// The portrait builder. It loads on demand, with the parts that faces are made of.

declare module "../../ui/actions.ts" {
  interface Actions {
    faces: { type: "buildFace"; actor: string };
  }
}

declare module "../../night/game.ts" {
  interface Commands {
    faces: { type: "setFace"; actor: string; face: object };
  }
}

export const faces: Feature = {
  actions: { buildFace: async ({ actor }) => (await import("./window.ts")).FaceBuilder.open(actor) },
  commands: {
    setFace: { serve: async (sent, sender) => (await import("./serve.ts")).serveFace(sent, sender) },
  },
};

import { makeScene, middle, scenesOf } from "../scene/scene.fixture.ts";
import { NO_SOUND, soundFile } from "../shared/sounds.ts";

const act = (title, more) => ({
  id: title,
  title,
  line: "",
  text: `${title} begins.`,
  advice: "",
  sound: NO_SOUND,
  effect: "none",
  scene: "",
  handout: "",
  reveals: false,
  restores: false,
  ...more,
});

export const OUTLINE = {
  tagline: "Everybody out.",
  acts: [
    act("Party", { handout: "JournalEntry.ticket" }),
    act("Dark", { effect: "lightsOut", reveals: true, restores: true }),
    act("Dawn", { effect: "restore" }),
  ],
  clocks: [
    { id: "whistles", name: "Whistles", size: 0, secret: false, advice: "", sound: soundFile("whistle") },
    { id: "tide", name: "Tide", size: 3, secret: true, advice: "", sound: NO_SOUND },
  ],
  clues: [{ id: "key", name: "A key", text: "It is warm.", advice: "In the stove.", handout: "" }],
  endings: [{ id: "drive", name: "Drive", advice: "", conditions: [{ id: "fuel", text: "Fuel" }] }],
  secrets: [{ id: "fire", actor: "Actor.ana", text: "She lit it." }],
  locations: [
    {
      id: "hall",
      scene: "cabin",
      ...middle(5, 5),
      temptation: "A bottle.",
      reward: "vice",
      scare: "A hand.",
      check: "cool",
    },
    { id: "attic", scene: "cabin", ...middle(5, 1), temptation: "", reward: "", scare: "A rope.", check: "" },
  ],
};

/** The state of either game, on a scene, with a menace and the outline above. */
export function withOutline(state, scene = makeScene()) {
  const menaces = Object.values(state.monsters ?? { it: { id: "it", name: "It" } });
  return { ...state, scenes: scenesOf(scene), menaces, outline: OUTLINE };
}

name: Bernie Quill
tagline: The cook who has buried enough men
skills: { sports: -1, cool: 1, read: 0, escape: 0, attack: 1, mend: 2 }
gear: [kitchen-knife, storm-lantern]
lighting: { left: "#d9f5e0", right: "#ffd9a0", glow: "#8a4a3a" }
notes: |
  Fifty-eight. Thirty years of other people's ducks. Your husband Tom was a guide, and drowned in the storm
  of 1962.

  **Vice.** Cooking sherry on the back step, with the door open behind you.

  **Secret.** For nine nights Tom's voice has come from the reeds, asking if supper is on. Last night you
  said yes.

  **Tie.** Nico's father drowned beside Tom. You have fed the boy ever since, and would step in front of
  anything for him.

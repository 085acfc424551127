name: Ansa Tull
tagline: The carver, who only meant to call them home
skills: { sports: -1, cool: 1, read: 2, escape: 0, attack: 0, mend: 1 }
gear: [storm-lantern]
lighting: { left: "#c0f0e0", right: "#ffe0a0", glow: "#4a6b66" }
notes: |
  Seventy-nine. Lost a husband and two sons in one night, and has not left her island since.

  **Knows** every rule of the Rig, and tells one for each true thing that she is told. **Says** "A thing
  comes in to its own likeness. That's all a decoy is."

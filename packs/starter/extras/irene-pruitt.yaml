name: Irene Pruitt
tagline: The mother who kept his room just so
skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 0, mend: 1 }
gear: [kitchen-knife]
lighting: { left: "#9ff0ff", right: "#ff9ac0", glow: "#8a3f7a" }
notes: |
  Seventy-three. Runs the miniature golf course that nobody visits. She pulled Lowell out through the coal
  chute, and has glued on every tile herself.

  **Wants** to hear one of them say what they did. **Says** "You'll have a slice of something. You've all
  got so thin."

name: Carla Boone
tagline: The deputy who has had a noise complaint
skills: { sports: 1, cool: 0, read: 0, escape: 1, attack: 2, mend: -1 }
gear: [walkie-talkies, car-keys]
lighting: { left: "#7fb0ff", right: "#ff5a5a", glow: "#2f4f9a" }
notes: |
  Thirty-five. Arrives when hope is needed, believes none of it, and goes to have a look.

  **Has** the only working car, parked on the road behind the golf course. **Says** "Everybody stay exactly
  where you are."

name: Marisol Vega
tagline: The night nurse who has seen worse
skills: { sports: -1, cool: 1, read: 1, escape: 0, attack: 0, mend: 2 }
gear: [first-aid-kit, hairspray, lighter]
lighting: { left: "#8ff7ff", right: "#ffb35f", glow: "#17939c" }
notes: |
  Twenty-seven. You went from the snack bar to the county emergency room, and kept the same hours.

  **Vice.** Menthols, smoked alone, outside. You quit in June.

  **Secret.** On the night of the fire, you told the others that Lowell the floor guard had no pulse. You were not sure.

  **Tie.** Gus quietly paid for your nursing school, and you have never dared to ask why.

# The text is model-written.
tagline: The school bus driver who fears nothing
age: old
clothes: [cardigan, bowling-shirt, flannel]
about: |
  Thirty-one years with your back to sixty children. You can tell what somebody is about to do from the
  sound of their keeping still.
vice: You march straight up to any disturbance, and ask if it thinks that it is funny.
ties:
  - You once put <other> off the bus, four miles from home, in snow. You would like to explain.
  - <Other> drives you to the eye doctor, and has told nobody what he said.
question: Which of them would you make sit at the front?
scream:
  skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 1, mend: 0 }
  gear: [fire-extinguisher, coffee-flask]
frights:
  pools: { fight: 7, flight: 3, wits: 6, scared: 4 }
  specialties: [seen-it-all, knows-every-shortcut, golden-gloves]

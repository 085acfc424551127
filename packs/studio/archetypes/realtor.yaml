# The text is model-written.
tagline: The real-estate agent who sees potential
age: adult
clothes: [blazer, suit]
about: |
  Your face is on every bench in town. To you nothing is ever dark, damp or remote: it is intimate, lush and
  private.
vice: You cannot pass a shut door without seeing how big the room is.
ties:
  - You sold <other> a house, and you knew about the foundations.
  - You and <other> were married for eleven months. You still do <other.their> taxes.
question: How would you describe this place to a buyer?
scream:
  skills: { sports: 0, cool: 2, read: 1, escape: 1, attack: 0, mend: -1 }
  gear: [car-keys, hairspray]
frights:
  pools: { fight: 3, flight: 6, wits: 7, scared: 4 }
  specialties: [smooth-talker, knows-every-shortcut, hot-rodder]

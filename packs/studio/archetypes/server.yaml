# The text is model-written.
tagline: The short-order server with a bus ticket
age: young
clothes: [waitress, cook]
about: You can carry six plates and a grudge. You have had a ticket to the coast in your shoe since spring.
vice: You take your break when it is due, outside, whatever is going on.
ties:
  - <Other> tips you far too much, and you would like to know what for.
  - You have told everybody that you are leaving, except <other>.
question: What is the first thing that you will do on the coast?
light: lighter
scream:
  skills: { sports: 1, cool: 1, read: 0, escape: 2, attack: 0, mend: -1 }
  gear: [kitchen-knife, roller-skates]
frights:
  pools: { fight: 5, flight: 8, wits: 4, scared: 3 }
  specialties: [light-on-your-feet, knows-every-shortcut, piercing-scream]

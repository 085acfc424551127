# The text is model-written.
tagline: The bad influence, back in town
age: young
clothes: [leather-jacket, denim-jacket]
about: |
  You left at seventeen on somebody else's motorcycle. You keep coming back, to show them how little you
  care.
vice: If there is a sign that says not to, you are already doing it.
ties:
  - <Other> was supposed to leave with you, and did not come to the bus station.
  - You did ninety days for something that <other> did. You have not decided what that is worth.
question: What have you got in your jacket?
light: lighter
scream:
  skills: { sports: 1, cool: 0, read: -1, escape: 1, attack: 2, mend: 0 }
  gear: [crowbar, mixtape]
frights:
  pools: { fight: 8, flight: 6, wits: 3, scared: 3 }
  specialties: [hot-rodder, golden-gloves, knows-every-shortcut]

# The text is model-written.
tagline: The night nurse who is tired of being calm
age: adult
clothes: [nurse, scrubs, cardigan]
about: You have told a great many people that it will be all right, and have kept count of how often it was.
vice: A little something to stay awake, and a little something for that.
ties:
  - You have seen <other>'s test results, and <other.they> has not.
  - You sat up with <other>'s mother at the end, and she told you something.
question: Who here looks unwell to you?
scream:
  skills: { sports: -1, cool: 1, read: 1, escape: 0, attack: 0, mend: 2 }
  gear: [first-aid-kit, coffee-flask]
frights:
  pools: { fight: 4, flight: 4, wits: 8, scared: 4 }
  specialties: [bedside-manner, seen-it-all, quiet-as-a-mouse]

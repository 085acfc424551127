# The text is model-written.
tagline: The joker who does not know when to stop
age: young
clothes: [hawaiian-shirt, bowling-shirt, tee]
about: You work in a novelty shop, and take it home with you. When it goes quiet, you can hear yourself think.
vice: The worse the moment, the more you need to make somebody scream.
ties:
  - <Other> has never once laughed at you. It has become your life's work.
  - One of your jokes cost <other> an engagement, and <other.they> thinks that it was bad luck.
question: What have you already set up, and where?
light: lighter
scream:
  skills: { sports: 1, cool: 0, read: 0, escape: 2, attack: -1, mend: 1 }
  gear: [rubber-mask, boombox]
frights:
  pools: { fight: 3, flight: 7, wits: 4, scared: 6 }
  specialties: [piercing-scream, light-on-your-feet, smooth-talker]

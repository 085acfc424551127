# The text is model-written.
tagline: The science teacher with an explanation
age: adult
clothes: [sweater-vest, tweed, cardigan]
accessories: [round-glasses, square-glasses]
about: |
  You have been telling fourteen-year-olds for years that there is a reason for everything. It is usually
  the pipes.
vice: You have to prove that it is nothing, personally, by touching it.
ties:
  - <Other> believes in all sorts of nonsense, and you look forward to the arguments all week.
  - You wrote <other> a reference that was too honest, and <other.they> still wonders what went wrong.
question: What is your explanation for what just happened?
scream:
  skills: { sports: -1, cool: 0, read: 2, escape: 1, attack: 0, mend: 1 }
  gear: [fire-extinguisher, binoculars]
frights:
  pools: { fight: 3, flight: 4, wits: 10, scared: 3 }
  specialties: [atomic-scientist, radio-ham, seen-it-all]

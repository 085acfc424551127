# The text is model-written.
line: Covered furniture that puts away whatever, and whoever, is not being used.
backdrop: trails

titles:
  - Closed for the Season
  - House Contents
  - Back in the Spring
  - Everything Must Go

taglines:
  - You'll keep.
  - Don't look under it.
  - Make yourself part of the furniture.

teaser: |
  They have been storing some old furniture here that is not strictly theirs. There seems to be more of it
  than there was.
legend: |
  The Averills shut up their house in 1929, saying that they would be back in the spring. The covers kept
  faith until they forgot that there had been anything under them. <Horror> go with the furniture, and put
  away whatever is not being used.

origins:
  - |
    Four years ago the cast had old <lost>, the last heir of the Averills, put in a nursing home, and moved
    the furniture to <place> to sell. They all promised to visit. <Lost.they> died on Tuesday, and it was
    two days before anybody noticed.
  - |
    Old <lost>, the last heir of the Averills, was fond of the cast, and went into a nursing home on their
    advice. They have been keeping the furniture at <place>, and selling it by the piece. Last week they
    sold <lost.their> own bed, and <lost.they> died that night.

past: |
  You got old <lost> into a nursing home, and have been selling the furniture. <Lost.they> has just died
  there.

returns: What was left last time went to auction, and has been reunited with the rest of the set.

rules:
  - "They cover whatever is idle: a thing put down, or a person whom nobody has spoken to for a scene."
  - They will not touch anything that is tagged SOLD.
  - |
    Under a sheet there is only furniture. Pulling it off lets the sheet loose, and it is much quicker
    empty.

signs:
  sound:
    - a squeak of little casters
    - the snap of a shaken cloth
    - a long, dusty sigh
    - the tick of a muffled clock
  trace:
    - a manila tag on a string
    - a fall of grey dust
    - a scatter of mothballs
    - a loop of old twine
  glimpse:
    - a tall, draped shape
    - a cloth with a face pushed into it
    - something white with shoulders
  touch:
    - a fold of cold linen
    - a carved wooden claw
    - a noose of twine

omens:
  - |
    One of you goes to sit down again, and finds that the chair has a cover on it, tied at the legs with
    twine. There is dust on the cover. There is a good deal of dust, as though it had been there for years.

    In the next room, something heavy rolls a short way on small wheels, and waits.
  - |
    You had agreed not to talk about the furniture. It is all safely at the back, under cloths, with the
    door shut.

    So it is odd that the tall clock should be standing here, just behind the quietest of you, with its
    cover on. It leans forward slightly. A little dust slides off, on to a shoulder.

acts:
  - title: Not in use
    line: It is only until the spring.
    advice: |
      Nothing is seen to move. Each room has one more covered shape than it had, and whatever is put down is
      covered. Note which player has been spoken to least. Everybody forgets about <keeper>, including you,
      for twenty minutes.
    until: |
      somebody lifts a cover <in quiet> and finds an armchair with the face of <keeper> in the grain, or at
      the first wound
  - title: Shutting up
    line: One room at a time.
    text: |
      From the far end of the building comes a crack like a sail filling, and a light goes out. Then
      another, nearer. Somebody is going from room to room, doing it properly.

      You open the door to look. The way is lined on both sides with white shapes, tall and short, like
      staff waiting to be introduced.
    advice: |
      They close a room in every scene. Characters must keep talking to each other, by name; whoever is left
      out is next. <Help> whips off a cover to show that there is nothing to fear. <Witness> has come from
      the nursing home with a box of effects, and is waiting <in yard>.
    until: they have read the last letter, or when column 3 opens
    effect: lightsOut
    sound: dust-sheets
  - title: The inventory
    line: Everything is accounted for.
    text: |
      They have all come, and stand round the walls, rank behind rank. The nearest rolls forward. It
      breathes in, and the cloth sucks tight over a brow, two sockets and an open mouth.

      A carved foot comes out from under the hem. It is holding a clean, folded sheet, and a tag with your
      name on it.
    advice: |
      Only <start> is still open, and talk no longer keeps them off, though a SOLD tag does. The inventory
      is <in lair>, behind everything. <Witness> will say what <lost> wanted, to anybody who asks after
      <lost.them>.

clocks:
  - name: Rooms closed
    size: 8
    sound: dust-sheets
    advice: |
      Add one in each scene, and put out that room's lights. Crossing a closed room without touching
      anything takes ESCAPE.
  - name: Sheets loose
    secret: true
    advice: |
      Add one whenever a cover is pulled off. Each loose sheet follows that Character along the ceiling, and
      drops when they are next alone.

clues:
  - name: A housekeeper's card
    room: start
    text: It is tied to the twine, and written in a firm, old-fashioned hand.
    advice: Show it in act one. It gives all three rules, to anybody who takes it literally.
    handout:
      title: On Closing the House
      text: |
        Everything not in use is to be covered. If in doubt, watch it for a while, and see whether anybody
        wants it.

        Goods marked SOLD are no longer our concern.

        On no account take a cover off. They do not like to be empty.

        Carry on until the family is home, or the inventory is destroyed.
  - name: One bare chair
    room: store
    text: |
      Everything in here is covered but one ugly chair, with a clear yard of floor all round it. It has a
      red ticket on its arm.
    advice: The ticket says SOLD. There are three more in the book beside it, which is not enough.
  - name: A dealer's account
    room: papers
    text: Four years of sales, with the money divided into equal shares, and initialled.
    advice: The initials are the cast's. Ask who looks away.
    handout:
      title: Sold on Commission
      text: |
        Dining table, seats 14. Buyer returned it; says the cloth kept coming back.

        Cradle, walnut. Buyer not answering.

        Long-case clock. Sold three times. Is back in your storeroom, I do not know how.

        I will take no more of this lot. My wife sat quiet for one evening, and I only just got it off her.
  - name: A scorched hem
    room: water
    text: |
      A cloth has been put to soak. One corner is burnt, and the rest of it flinches when you come near.
    advice: They burn, one at a time, but there are two hundred. It is the list that holds them together.
  - name: A last letter
    room: yard
    text: It was in a bedside drawer, stamped, with all your names on the envelope.
    advice: <Witness> brought it. It leads to Open the house.
    handout:
      title: Dear All
      text: |
        I know that you are busy. I have had my chair turned to the door, to save time when you come.

        They are very good here. They put a cloth over my knees in the morning, and take it off at night.

        I should have liked to see the old things used again, with the lamps lit and people at the table.
        Somebody has only to say, "We're home." You may have the house, whichever of you says it.
  - name: The inventory
    room: lair
    text: |
      A tall green ledger lies open on a covered stand. The last entries are wet, and give your heights.
    advice: Whatever is listed belongs to the house. The dead are there already, as furniture.

gear:
  - room: store
    item:
      name: Book of SOLD Tickets
      icon: price-tag
      colour: "#c21f33"
      description: There are three left. Each is good for as long as the string holds.
  - room: lair
    item:
      name: House Inventory
      icon: evil-book
      colour: "#2f8a4a"
      description: Two hundred and six lots, and then some people.

endings:
  - name: Burn the inventory
    text: |
      Somebody wearing a ticket from <store> can walk through them to the ledger <in lair>, if they do not
      hurry: COOL. Then it has to be got to open ground, with every loose sheet behind: ESCAPE. As each page
      burns, a cover drops flat. Tear out the page with their own names first.
    conditions:
      - They have the ledger (COOL)
      - It is carried outside (ESCAPE)
      - Their own page is torn out
      - It burns
  - name: Open the house
    text: |
      Light every lamp <in start>, and get the tall clock going: MEND. Sit down on the furniture, covers and
      all, and each say why they never visited. Then one says, "We're home." The sheets fold themselves.
      That one is the family now, and will never be allowed to go out for long.
    conditions:
      - The lamps are lit and the clock is going (MEND)
      - Each has told their secret
      - Somebody says the words (COOL)

nobody: |
  The contents of <place> are sold in the spring. There is a set of chairs that the auctioneer cannot date,
  no two alike, and warm to sit in.
pursuit: Somebody has put a folded blanket aboard, and nobody remembers doing it. Keep talking to whoever is beside it.
hook: |
  A survivor goes into hospital for a rest, and has few visitors. One afternoon a nurse finds that somebody
  has already changed the sheets.

secrets:
  - text: <They> told the doctor that <lost> had been leaving the gas on. It was not true.
    trace: There is a new hatstand <in hall>, of exactly <their> height
  - text: <They> guided the old hand that signed the furniture over.
    trace: A writing desk <in papers> has <their> ring on one of its handles
  - text: <They> drove <lost> to the nursing home, and said that it was a picnic.
    trace: <Their> car is <in yard> under a fitted cover, with the engine running
  - text: <They> sold the bed that <lost> was born in, and spent the money in a weekend.
    trace: A footstool <in quiet> is wearing <their> shoes
  - text: <They> told the others that <they> visited every Sunday, and never went once.
    trace: <Their> voice comes from a covered wardrobe, asking what day it is
  - text: <They> took the call from the nursing home this week, and <has> not passed on the news.
    trace: A tag lies <in store>, with <their> name and the words SOME WEAR

witness:
  tagline: The night nurse, with a box of effects
  age: adult
  room: yard
  about: |
    Sat with <lost> when there was time, which was not often. Has driven a long way to see what sort of
    people these are.
  knows: what is in the last letter
  says: You'll be the ones who were always just about to come.

scares:
  - room: hall
    text: |
      You edge between two rows of covered shapes. The gap was wider when you started, and the one behind
      has just rolled across it.
    check: escape
  - room: quiet
    text: |
      Nobody has said your name for a while. It is rather peaceful. Something light and cool settles over
      your feet, and then your knees.
    check: sports
  - room: wilds
    text: |
      There is washing on a line out here, a whole row of it, filling in the breeze. There is no line, and
      no breeze.
    check: escape

content: |
  Suffocation, people turned into objects, neglect of an old person, a lonely death, and being ignored.
soften: |
  let the covered sleep unharmed until the ending, and agree that no player is really left out of the talk

pitch:
  complication: [5, 14, 16]
  falseVictory: [2, 9, 19]
  lastShot: [7, 9, 19]

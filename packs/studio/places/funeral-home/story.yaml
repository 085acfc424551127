# The text is model-written.
names:
  - the Evergreen Funeral Home
  - Pell and Daughters
  - the Restwell Chapel
  - Amory's Funeral Parlor
  - the Twilight Memorial Home
short: the funeral home
colour: "#4a2a6a"

bond: <Place> belongs to the town's burial club, and they are what is left of the committee.

occasions:
  - blurb: Tonight they are sitting up with their late chairwoman.
    text: |
      Your chairwoman is in the next room, in the second-best oak, and the rules of the club say that you
      must sit up with her until dawn. She knew everything about all of you. It is a subdued party, but it
      is a party.
  - blurb: Tonight they are taking stock, before a chain from the city buys them out.
    text: |
      A firm from the city has made an offer, and wants an inventory by morning. You have counted the chairs
      and the urns. Nobody has volunteered to count what is at the back.

openings:
  - |
    The carpet at <place> is so thick that you cannot hear yourselves arrive. You have sat on its committee
    for years, for the sake of the discount, and you all have keys. It smells of lilies, and under the
    lilies of something like a dentist's. There is a box of tissues within reach of wherever you stand.
  - |
    <Place> stands by itself at the top of the hill, with its customers laid out round it in rows. You run
    it between you, in the evenings, since nobody else would. All the lamps have pink bulbs, which are kind
    to the complexion. You look at one another, and everybody looks very peaceful.

errands: |
  Then split them up: the sherry is <in papers>, a light is on <in shed>, and somebody has left a tap running
  <in water>.

spots:
  papers: office
  store: showroom
  quiet: viewing-room
  water: embalming-room
  shed: crematory
  yard: drive
  wilds: cemetery

keeper:
  tagline: The embalmer, who prefers the quiet ones
  age: old
  clothes: [suit, lab-coat, cardigan]
  about: Has laid out everybody's parents, and looks at the living with a professional eye.
  knows: that there is one more in the building than there are tags
  says: Do sit down. You look so natural.

help:
  tagline: The deputy who hates this call
  age: young
  clothes: [deputy]
  about: Is sent up here whenever somebody sees a light, and always hopes that it is vandals.
  knows: that the cemetery gates have been chained from inside
  says: They can't hurt you. That's what I always tell myself.

gear:
  crowbar: crematory
  car-keys: office
  first-aid-kit: embalming-room

getaway:
  name: Take the hearse
  text: |
    It is <in yard>, facing the gates, which will have to be rammed. The keys are <in papers>. It has never
    been driven at more than fifteen miles an hour, and most of them must lie down in the back.
  needs: They have the keys

content: The funeral home adds corpses, embalming, cremation and being shut in a coffin.

rooms:
  foyer:
    text: Sofas, ferns and a visitors' book on a lectern.
    temptation: |
      The book is open at a page headed with tomorrow's date. You could sign it for somebody who is dead,
      and see if they come.
    reward: supernatural
    scare: |
      The letters on the notice board have been changed, and the next service is yours. Behind you, the
      front door is closed very respectfully, and there is <sound>.
    check: cool

  hall:
    text: Wide enough for six men and a box. The carpet swallows every step.
    temptation: |
      There is a trolley here with a sheet on it. You could lie under that, and sit up at the right moment.
    reward: prank
    scare: |
      A trolley is rolling towards you, with nobody pushing. There is <trace> on the sheet, and what is
      under it has started to rise.
    check: escape

  chapel:
    text: Eight pews, and a curtain that works by a button.
    temptation: Somebody is sitting in the front pew with their head bowed. You could ask if they are family.
    reward: whosThere
    scare: You are halfway down the aisle when the pews slide together, row by row, from the back.
    check: sports

  viewing-room:
    text: Soft chairs, pink lamps and an open casket.
    temptation: |
      They say that if you touch the dead you will not dream of them. You could ask a question while you are
      at it.
    reward: supernatural
    scare: |
      You lean over to pay your respects. It is not who it should be: you see <glimpse>, and the lid is
      coming down on your neck.
    check: attack

  showroom:
    text: Caskets in rising order of price, with spare stock stacked behind.
    temptation: The bronze one has a sprung mattress. You have always wondered.
    reward: vice
    scare: |
      You were only leaning on it. Now you are inside, in the dark, and someone is going round doing up the
      catches.
    check: mend

  office:
    text: A desk with no corners, a price list and the files of everyone who ever died here.
    temptation: The sherry for the bereaved is in the bottom drawer, and you have had a very hard year.
    reward: vice
    scare: |
      The file on the desk is yours, and complete. The cause has been left blank. <Touch> reaches over your
      shoulder to fill it in.
    check: cool

  embalming-room:
    text: White tile, a tilted table and a floor that slopes to a drain.
    temptation: The pump has started by itself. Somebody should switch it off, and it will not take a moment.
    reward: beRightBack
    scare: |
      Your feet go from under you on the wet tile, and you land on the table. The lamp swings over. Behind
      it is <glimpse>.
    check: escape

  flower-room:
    text: Cold, wet and sweet. Yesterday's wreaths are being made into tomorrow's.
    temptation: You could change the cards on the wreaths, so that one is for a friend.
    reward: prank
    scare: |
      You part the lilies and find <trace>. The wire of the nearest wreath drops over your head, and is
      twisted.
    check: attack

  family-room:
    text: For those who would rather not be seen crying. It has a one-way window.
    temptation: You could shut the door, and for once not have to look all right.
    reward: alone
    scare: |
      Through the one-way glass you watch <glimpse> go by. It stops. It comes up to the mirror, on the side
      where it cannot possibly see you, and follows when you move.
    check: cool

  apartment:
    text: One narrow bed, six black suits and a shelf of joke books.
    temptation: The television has come on in here, with the sound down. You could see who is watching.
    reward: investigate
    scare: |
      The black suits swing on their rail, and part. There is <sound> from between them, and the door is on
      the other side of the bed.
    check: escape

  restroom:
    text: Lavender soap, and a mirror with a cloth over it.
    temptation: |
      You are not supposed to uncover a mirror in a house with a death in it. It would only be for a second.
    reward: supernatural
    scare: |
      The cloth over the mirror is being drawn in and out, as if by breath. Then it is pushed towards you.
    check: cool

  cold-room:
    text: Six steel drawers, and a thermometer. Five of them have labels.
    temptation: Something has knocked, from the one with no label. It would be rude not to answer.
    reward: whosThere
    scare: A drawer rolls out behind your knees, and you sit down on it. It starts to roll back.
    check: sports

  crematory:
    text: A brick oven, a long rake and a shelf of people who were never collected.
    temptation: The burners have lit, and nobody is booked. There is a little window to look through.
    reward: investigate
    scare: Your sleeve is caught in the rollers, and they have started. Over by the switch is <glimpse>.
    check: mend

  mausoleum:
    text: The founder's family, in marble, behind a bronze door.
    temptation: It is the one place on the hill where two people can be sure of not being interrupted.
    reward: vice
    scare: The bronze door swings to, and the echo goes on too long. It has turned into <sound>.
    check: sports

  drive:
    in: on
    text: A sweep of gravel, a hearse and a pair of iron gates.
    temptation: The hearse's lights are on. You can be there and back in a minute.
    reward: beRightBack
    scare: |
      The hearse has begun to roll, quite slowly, with its back door open. You are between it and the wall.
    check: escape

  cemetery:
    text: Two acres of wet grass, and one grave dug ready.
    temptation: There is a lantern at the bottom of the open grave. You could go and see whose.
    reward: investigate
    scare: |
      The edge gives way, and you are six feet down, looking at a neat oblong of sky. <Glimpse> comes into
      it. So does the first of the earth.
    check: sports

# The text is model-written.
line: A masked exterminator, who has been told that the building is infested.
backdrop: reeds

titles:
  - Vacate the Premises
  - Do Not Breathe
  - Full Treatment
  - Kills on Contact

taglines:
  - One visit is all it takes.
  - He gets the ones you can't see.
  - Hold your breath.

teaser: |
  Somebody has booked a treatment for tonight, and nobody has told the contractor that there are people
  inside.
legend: |
  In 1961 an exterminator named Orrin Sayle signed a rooming house empty without trying the attic. He went
  back in after the coughing, and the gas came out wearing his suit. <Horror> still answers any work order
  that has his number on it.

origins:
  - |
    Last year the cast faked an infestation at <place>, to split the insurance. To make the claim look
    right, they sent a work order to a dead firm. He has a long waiting list, and has just got to them.
  - |
    The cast wanted <lost>, who slept <in shed> and had seen too much of their business, moved on. They
    faked an infestation, and sent a work order to a dead firm to frighten <lost.them>. <Lost.they> left.
    The order was never cancelled.

past: |
  You once faked an infestation here. To make it look right, you sent a work order to a firm of
  exterminators that no longer exists.

returns: |
  His last job was never signed off, and some of the pests got out. He has traced them to a new nest.

rules:
  - He hangs a red tag on a door ten minutes before he treats the room, and never treats one without.
  - He will not cross a draught. A room with two ways open to the air is safe until he has taped one.
  - He stops to read anything that looks official, right to the bottom.

signs:
  sound:
    - a slow, rubbery breathing
    - the squeak of a hand pump
    - a long rip of tape
    - a thin and steady hiss
  trace:
    - a drift of dead moths
    - a strip of orange tape
    - a row of dead beetles
    - a film of yellow dust
  glimpse:
    - a broad shape in stripes
    - a round, fogged eyepiece
    - a hooded bulk in a green haze
  touch:
    - a cold rubber glove
    - a brass nozzle
    - a length of ribbed hose

omens:
  - |
    It takes you a moment to work out what has changed. The crickets have stopped. Something patters on the
    sill, like the start of rain, and it is moths.

    On the handle of the door that you came in by, turning gently on its wire, there is a red cardboard tag.
  - |
    A fly that has been bothering you all evening walks to the middle of the floor, turns over, and is
    still. Somebody asks who is baking, because there is such a smell of almonds.

    Then a sheet of paper slides under the door, and is pushed the last inch with something made of brass.

acts:
  - title: Inspection
    line: Please remove all pets and plants.
    advice: |
      He is a smell and a trace. Tag the door of an empty room, and ten minutes later let them find
      everything in it dead, down to the fern. Then tag the room where <keeper> has gone for a sit down.
    until: they peel the tape off that door and find <keeper>, or at the first wound
  - title: Treatment
    line: Do not re-enter for any reason.
    text: |
      Something heavy slides across the roof, and goes on sliding. One after another, the windows turn
      orange and blue.

      All round the building you hear steel clips snapping shut, evenly, a yard apart. Then a pump starts
      up, and the air by your ankles goes faintly green.
    advice: |
      The main building is tented, though a knife will make a door. He works inwards a room at a time; count
      them on Rooms tagged. <Help> sees the tent, and goes in under it to find whoever is in charge.
      <Witness> waits <in wilds>, upwind, and will explain to anyone who admits to the fraud.
    until: they have read the inspector's notes, or when column 3 opens
    effect: slamDoor
    sound: chain
  - title: Clearance
    line: Satisfaction is guaranteed.
    text: |
      The fog parts, and he is standing in it with a clipboard: a big man, in a smock cut from the tent. He
      counts you with the point of a brass wand, and writes the number down.

      His eyepieces clear for a moment. There is no face behind them, only more fog, turning over.
    advice: |
      He has run out of tags and is doing the rest by hand. Every room but <start> is knee-deep in gas, and
      crossing one takes SPORTS. <Witness> has a blank certificate in mind, and a through draught if that
      fails.

clocks:
  - name: Rooms tagged
    size: 8
    sound: fumigator
    advice: |
      Add one whenever he tags a door, and say which. A treated room deals a wound to anyone who lingers. At
      eight, only <start> is left.
  - name: Air let in
    size: 3
    secret: true
    advice: |
      Add one for each outside door or window that they wedge or break, and take one off when he tapes it.
      At three there is a through draught.

clues:
  - name: A notice of treatment
    room: start
    text: It is a printed form, damp and smelling of almonds. Tonight's date has been filled in.
    advice: |
      It comes under the door in act one. It gives his first rule, and the job number matches the order <in
      papers>.
    handout:
      title: Notice to Occupants
      text: |
        These premises will be treated TONIGHT for a heavy infestation.

        A red tag gives ten minutes' warning. Kindly keep all doors and windows shut, as draughts interfere
        with the work.

        Anything found alive will be assumed to be the problem.

        O. Sayle. One visit is all it takes.
  - name: Empty jars
    room: store
    text: |
      A dozen jam jars with holes punched in the lids, and a bait-shop receipt for two thousand live
      roaches.
    advice: The infestation was brought in. Ask who recognises the jars.
  - name: A work order
    room: papers
    text: |
      A carbon copy, in handwriting that one of you knows. The firm's telephone number has only five digits.
    advice: |
      They sent for him. The last line is the Sign it off ending, and the blank certificate is pinned behind
      it.
    handout:
      title: Work Order 4471
      text: |
        Premises: <Place>.

        Nature of pest: Large. Comes out at night. Has been here for years and will not take a hint.

        Extent of work: Everything. Get rid of all of them.

        The job is complete when the contractor holds a Certificate of Clearance, naming each occupant and
        what each has done.
  - name: One live spider
    room: water
    text: |
      Everything in here is dead but one spider, in a web that trembles between a cracked pane and the door.
    advice: The gas would not cross the draught, and nor will he. This is the first step to Air him out.
  - name: The inspector's notes
    room: wilds
    text: A county notebook, soft with handling, with a rubber band round it.
    advice: <Witness> hands it over, or drops it. It says what he is, and how to be rid of him.
    handout:
      title: County Health Department
      text: |
        Sixth site since 1961. Same tags, same tape, nothing left alive.

        Sayle is buried at Fairlawn. I have had him up, and he is all there. It is only the suit that is
        missing.

        At the fourth site a man put a pitchfork in it, and it sagged until it had patched itself. There is
        nothing in there but gas. Cut the hose in a good wind and I do not see what it could do.
  - name: A heap of patches
    room: lair
    text: |
      Cylinders stand round the walls. On a crate are a needle, a pot of rubber cement and a hundred little
      squares of striped canvas.
    advice: |
      He refills here, and is flat and slow for a minute while he does. The hose is the one part that he
      cannot patch.

gear:
  - room: papers
    hidden: true
    item:
      name: Certificate of Clearance
      icon: papers
      colour: "#1f8a9c"
      description: |
        Blank, with a gold seal. There is a line for each occupant, and a wide column headed Remarks.
  - room: shed
    item:
      name: Pruning Hook
      icon: sickle
      colour: "#cf7416"
      description: |
        Six feet of ash with a curved blade, for cutting things that you would rather not stand next to.

endings:
  - name: Air him out
    text: |
      Wedge open enough doors and windows to put a wind through <hall>, and draw him to the edge of it with
      something to read. One stroke of the pruning hook, from <shed>, parts the hose: ATTACK. He goes out
      over the fields in a long green smear, and the suit kneels down.
    conditions:
      - Three ways are open to the air
      - He has stopped to read
      - The hose is cut (ATTACK)
  - name: Sign it off
    text: |
      Fill in the certificate from <papers>, with every living name and what each did, and hand it to him
      without coughing: COOL. He checks it against the order and holds the door while they file out. One
      line at the bottom is for the responsible party, who stays.
    conditions:
      - They have the certificate
      - Each has written their secret on it
      - It is put in his hand (COOL)
      - Somebody signs as the responsible party

nobody: |
  The tent is gone by morning. Nothing will live at <place> for thirty years, not so much as a silverfish,
  and the next owners remark on it.
pursuit: He has a van, and it does not need its lights. Stay in the wind.
hook: |
  A hotel in the city, with nine hundred rooms, has had a complaint about bedbugs. The night manager finds
  an old sticker inside a fuse box, and dials five digits.

secrets:
  - text: <They> filled in the work order, and thought that "all of them" was a nice touch.
    trace: <Their> pen lies <in papers>, in a neat ring of dead ants
  - text: <They> bought two thousand roaches from a bait shop, and let them go <in store>.
    trace: <Their> shoes stick out from under a small striped tent <in store>
  - text: |
      <They> found the old firm's sticker <in lair>, and rang the number for a joke. Somebody breathed.
    trace: <Their> voice is on the telephone, coughing, from no extension
  - text: <They> got a card last week confirming tonight's appointment, and told nobody.
    trace: <Their> coat hangs <in hall>, with a red tag through the buttonhole
  - text: <They> kept the money that was meant for cancelling the order.
    trace: <Their> wallet is <in yard>, sealed in a bag and labelled
  - text: <They> swore to the county inspector that the infestation was real, and signed a statement.
    trace: The door of <water> is taped shut, and <their> hand is flat against the gap beneath

witness:
  tagline: The health inspector who will not come in
  age: old
  room: wilds
  about: Retired from the county, and has followed the red tags for half a lifetime. Always stands upwind.
  knows: that the suit is empty
  says: Humour me, and leave that door open.

scares:
  - room: hall
    text: |
      The door behind you has a red tag on it. So has the door ahead. The time on both is nine minutes ago.
    check: escape
  - room: quiet
    text: |
      You were only resting your eyes. Now there is tape all round the door, and a brass tip is feeling its
      way through the keyhole.
    check: attack
  - room: lair
    text: |
      A striped suit hangs on a nail, quite flat. A valve squeaks, and it starts to fill, from the boots up.
    check: cool

content: Poison gas, suffocation, insects, dead small animals, being sealed in, and fraud.
soften: cut away when the tape goes on, and show only the tag

pitch:
  complication: [3, 5, 18]
  falseVictory: [2, 9]
  lastShot: [2, 5, 6]

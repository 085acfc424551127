# The text is model-written.
line: A spot that everything rolls towards, which has been fed until it can walk.
backdrop: trails

titles:
  - All Downhill
  - Out of True
  - Dead Level
  - Still Falling

taglines:
  - Everything ends up there.
  - There is no such place as away.
  - Hold on to something.

teaser: They once found the perfect way to get rid of things. Tonight nothing will stay where it is put.
legend: |
  A survey of 1911 found one spot in the county that was downhill from every side, even from below. The
  surveyor let a line into it, tied the end off and resigned. <Horror> stayed the size of a pinhead for as
  long as nobody gave it anything.

origins:
  - |
    Two years ago the cast found it <in lair>, and took to dropping things in: bills, bottles, evidence.
    Soon they were charging. When <lost> said that it was getting bigger and ought to be reported, there was
    a scuffle, on a sloping floor.
  - |
    Two years ago the cast found it <in lair>, and got rid of everything that they were ashamed of. One
    night they lowered <lost> in on a rope, for a bet, to see where it all went. The rope grew heavy, and
    they let go.

past: |
  There is a spot <in lair> where things go and do not come back. You used it for everything, and in the end
  <lost> went in.

returns: |
  It was never filled, only moved. It has been rolling ever since, and this is where the ground levels out.

rules:
  - It takes loose things, lightest first. Whatever is tied to the building is safe.
  - It cannot choose its way. It falls towards the heaviest thing that is moving.
  - Anything that hangs points at it, through any number of walls.

signs:
  sound:
    - the long roll of a marble
    - a long groan of nails
    - a slowed-down voice
    - a slither of small change
  trace:
    - a fan of fresh scratches
    - a slanting puddle
    - a spoon drawn out like toffee
    - a neat spiral of dust
  glimpse:
    - a thin ring of gold light
    - a stooping heap of odds and ends
    - a corner that bends inwards
  touch:
    - a fist of bent spoons
    - an arm of coat hangers
    - something enormously heavy

omens:
  - |
    Somebody drops a coin. It rolls across the floor, as coins do, and you wait for it to fall over. It goes
    round a chair leg. It climbs the sill of the door, and you hear it going away through the building.

    Then you notice the drinks. Every one of them is standing crooked in its glass.
  - |
    The lamp is not hanging straight. Nor is anybody's hair. It is only an inch or so, all towards the same
    wall, and you look at the wall and there is nothing there.

    Slowly, all together, they swing a little to the left. Whatever they are pointing at is walking.

acts:
  - title: One degree
    line: It is an old building. They settle.
    advice: |
      Take small things: a receipt, an earring, the flame off a match. Let them work out that hanging things
      point. <Keeper> goes after a rolling bucket, complaining, a little faster at every step.
    until: they find the fingernail marks that <keeper> left along <hall>, or at the first wound
  - title: The slope
    line: Secure all loose articles.
    text: |
      Every drawer in the building slides open. There is a pause, and then everything in them leaves, with a
      noise like a wave going back down a beach.

      You find that you are all leaning, like people in a wind. From the direction that is now down, very
      deep and slow, somebody that you used to know is still saying, "Wait."
    advice: |
      Crossing a room away from it takes SPORTS. <Help> arrives in something heavy, which shows how it
      steers. <Witness> is <in yard>, roped to a post, taking readings.
    until: they have found the surveyor's line, or when column 3 opens
    effect: openDoor
    sound: low-place
  - title: Straight down
    line: Mind the drop.
    text: |
      It has shoulders, made of spoons and floorboards and everything that you ever wanted rid of. You can
      read your own handwriting on some of it.

      Where the head should be there is a ring of gold, and the room is bent round it. You are not looking
      across at it. You are looking down, and the wall behind you is a ceiling.
    advice: |
      People are now the lightest things left. Play each room as a shaft, with its doors for ledges. Anyone
      who is not tied on needs SPORTS to stay put. <Witness> has worked out both endings, and likes neither.

clocks:
  - name: What it lifts
    size: 6
    sound: low-place
    advice: |
      Add one for each scene, and each time that they throw it something: paper, coins, shoes, chairs,
      people, walls.
  - name: Line hauled in
    size: 3
    secret: true
    advice: |
      Add one for each SPORTS roll on the surveyor's line, and give back something that they dropped in. At
      three, up comes the lead.

clues:
  - name: A price list
    room: start
    text: It comes sliding along the floor, against the traffic, and it is in your own lettering.
    advice: Show it in act one. It came off the shoulders. Everybody knows what it is about.
    handout:
      title: Gone for Good
      text: |
        Letters and photographs, 50 cents.

        Bottles, by the sack, $1.

        Anything with a serial number, $10.

        No questions, no smoke, no digging. Nothing alive. (The last two words have been crossed out.)
  - name: A plug on a chain
    room: water
    text: |
      The room has been stripped to the tiles. One rubber plug is left, on its chain, lying slack and quite
      at ease.
    advice: What is tied to the building is not pulled at all. A clothesline round the waist will do.
  - name: A furrow
    room: store
    text: |
      Something very heavy has been dragged out of here, in a curve. A second track comes in at the door and
      follows it exactly.
    advice: |
      It went after the weight, past easier things. It can be led. This is the first step to Let it drop.
  - name: The county survey
    room: papers
    text: A sheet of contour lines, with a small hole worn through it by somebody's compasses.
    advice: It tells of the line, which is still tied off <in lair>, and leads to Haul in the line.
    handout:
      title: Survey of 1911, Note to Sheet 9
      text: |
        My levels will not close. Station 14 is lower than itself.

        I have let down the lead on eleven miles of line, without bottom, and made the end fast. It is the
        first thing that ever went in, so all else must be on top of it.

        I believe that if one drew it up the whole would come inside out, like a sleeve. I am not going to.
  - name: Tonight's readings
    room: yard
    text: A page of figures, on a clipboard that is tied to a belt.
    advice: <Witness> shares it with anyone who says what went in. The shaft is <in wilds>.
    handout:
      title: Field Notes
      text: |
        9.10. Two degrees. 10.40. Nine. It doubles with every meal.

        It does not walk. It falls, and the ground happens to be in the way.

        The old bore hole is nine hundred feet deep, with four planks over it. If it once got properly
        started I do not think that it would stop until the middle, where it could be as low as it liked.
  - name: A taut line
    room: lair
    text: |
      The floor is dished like a saucer. A tarred line runs from an iron ring, out through the door at waist
      height, and it is humming.
    advice: |
      The other end is in its face, wherever it goes. Put an ear to it and <lost> can be heard, two seconds
      into the fall.

gear:
  - room: shed
    item:
      name: Block and Tackle
      icon: pulley-hook
      colour: "#cf7416"
      description: Two pulleys and sixty feet of good rope. It makes one frightened person as strong as four.
  - room: papers
    hidden: true
    item:
      name: Spare Plumb Bob
      icon: pendulum-swing
      colour: "#6b45cf"
      description: Brass, on a yard of string. It has not pointed at the ground for some time.

endings:
  - name: Let it drop
    text: |
      Pull the planks off the bore hole <in wilds>. Load whatever has wheels until it is the heaviest thing
      about, and run it there with the Low Place gaining: SPORTS. Let go at the very edge: ESCAPE. It
      follows the load down, with everyone that it has taken, and every lamp hangs straight.
    conditions:
      - The bore hole is uncovered
      - It is led there with a heavy load (SPORTS)
      - The runner lets go in time (ESCAPE)
  - name: Haul in the line
    text: |
      Rig the tackle from <shed> to the ring <in lair>: MEND. Tie on, and haul. Everything comes back, last
      first, and is laid out for the world to see. Near the end comes <lost>, not a minute older, who
      remembers whose hands they were. Then the lead, and a small pop.
    conditions:
      - The tackle is rigged (MEND)
      - Everybody is tied on
      - The line is hauled three times (SPORTS)
      - Each claims what they dropped in

nobody: There is a smooth, round valley where <place> used to be. Cyclists like it, going in.
pursuit: They are now by far the heaviest thing that is moving. The road ahead has begun to feel like a hill.
hook: |
  In a laboratory on the other side of the world, a marble rolls off a perfectly level bench. A student puts
  it back, and it does it again.

secrets:
  - text: <They> found it first, by dropping a ring that <they> had been meaning to give back.
    trace: <Their> ring circles a drain <in water>, and never goes down
  - text: <They> kept the accounts of what went in, and <has> a copy for blackmail.
    trace: <Their> signature runs off a page <in papers>, and along the wall
  - text: <They> had hold of <lost> last, and could have held on longer.
    trace: Ten long scratches cross <hall>, with <their> fingernail in one
  - text: <They> measured it every week, knew that it was growing, and wrote down the same figure.
    trace: <Their> belt lies <in store>, still buckled, and nine feet long
  - text: <They> dropped in all of <lost.their> belongings, to make it look as if <lost> had moved away.
    trace: <Their> clothes are stuck flat to the wall <in quiet>
  - text: <They> went on feeding it after the others swore to stop, because it seemed to like it.
    trace: <Their> face hangs in the air <in lair>, dim and red, about to scream

witness:
  tagline: The surveyor on the end of a rope
  age: adult
  room: yard
  about: Was sent to find out why the county's maps no longer meet at the edges. Ties on before sitting down.
  knows: that it falls towards weight, and where the bore hole is
  says: Which way would you say is down? Take your time.

scares:
  - room: hall
    text: |
      The far door is getting nearer, and you have stopped walking. Your heels are leaving two lines on the
      floor.
    check: sports
  - room: quiet
    text: |
      You wake against the wall, with the furniture round you. The door is overhead, and the handle is
      turning.
    check: escape
  - room: lair
    text: |
      A slow, deep note has been going on since you came in. You realise that it is the first half of your
      name.
    check: cool

content: Falling, vertigo, bodies stretched out of shape, endless suffering, and a friend let go.
soften: have people slide out of sight whole, and make the fall a dreamless one

pitch:
  complication: [1, 3, 11]
  falseVictory: [1, 7, 14]
  lastShot: [3, 11, 16]

# The text is model-written.
line: A dead decorator inside the wallpaper, who covers up anything.
backdrop: sunset

titles:
  - Cabbage Roses
  - Made Good
  - The Pattern Repeats
  - There Was a Door Here

taglines:
  - He covers everything.
  - Stay away from the walls.
  - You'll hardly know that you were there.

teaser: They did a little redecorating here once, in a hurry. Somebody has come to finish the job.
legend: |
  Josiah Crake papered sickrooms in arsenic green, over whatever was on the walls, and was paid not to
  mention it. In 1889 a client made sure of him, behind three layers. <Horror> comes wherever a roll of his
  pattern is hung to hide something.

origins:
  - |
    Last fall the cast let a corner of <lair> to <lost>, for cash, knowing that the flue leaked. <Lost.they>
    wrote on the wall all through the last night. Before they called anybody, they covered it with an old
    roll of paper that they found <in store>.
  - |
    Last fall the cast locked <lost> <in lair> for a weekend, as an initiation, and did not know about the
    flue. <Lost.they> wrote on the wall all through the last night. Before they called anybody, they covered
    it with an old roll of paper that they found <in store>.

past: |
  Last fall <lost> died <in lair>, of a bad flue and of you. There was writing on the wall, and you papered
  over it.

returns: |
  Somebody kept an offcut, to line a drawer. He has been working outwards from it, and has reached the
  walls.

rules:
  - He goes only where his paper is hung, and can reach an arm's length out of it.
  - A door that he has papered is gone, until somebody who remembers it knocks in the right place.
  - Steam lifts his paper, and he will not stay in a wall that is peeling.

signs:
  sound:
    - the slap of a wet brush
    - a long, dry unrolling
    - a tuneless, wooden whistle
    - a papery rustle
  trace:
    - a dribble of grey paste
    - a curl of green trimming
    - a plaster handprint
    - a fresh paper rose
  glimpse:
    - a bulge in a flat cap
    - a face with roses for eyes
    - a flat man in a floral pattern
  touch:
    - a cold, wet bristle
    - a hand caked with plaster
    - a clinging sheet of something

omens:
  - |
    Has that wall always been papered? It is green, with stripes and big pink roses, and you have all seen
    it somewhere before. Nobody says where. You touch it, and it is wet.

    There used to be a light switch just there. You can see the shape of it underneath, getting flatter.
  - |
    Somebody gets up to fetch a coat, and stands there. There were two doors to this room. You are all sure
    of it, but you each point to a different place.

    The wall is smooth from end to end, and covered in roses. Behind it, somebody is whistling, and moving a
    ladder.

acts:
  - title: Preparation
    line: Fill any cracks.
    advice: |
      Paper one wall in each room that they leave, spreading from <lair>. Take away a cupboard, then a
      window. <Keeper> finds a bubble in the new paper, and leans on it.
    until: they find <keeper> in the wall <in quiet>, quite flat, with roses on, or at the first wound
  - title: Hanging
    line: Work away from the light.
    text: |
      There is a sound like a hundred blinds coming down. Green stripes run along the walls, round the
      corners and over the windows, and the roses open on them one after another.

      The way out is the last to go. Through the paper you can hear the night going on. Then something the
      size of a man slides past you, inside the wall, carrying a bucket.
    advice: |
      The middle of a big room is safe, and a passage is not. Finding a lost door takes READ. <Help> gets
      in, and puts their back to a wall, as trained. <Witness> is <in yard>, and has not been indoors for
      years.
    until: they have lifted a corner <in lair>, or when column 3 opens
    effect: slamDoor
    sound: paperhanger
  - title: Finishing
    line: Ceilings and floors by arrangement.
    text: |
      The wall leans out. It has a cap on, and a rose over each eye, and the paper creaks as it stretches.
      It splits at the mouth, and you see the laths.

      "Soon have this looking as if nothing had happened," he says. He looks down at the bare floor where
      you are standing, and measures it with his thumb.
    advice: |
      He has started on the floors, so nowhere is out of reach for long. Only <water> is still bare.
      <Witness> will come in, once, to work the steamer or to read the wall.

clocks:
  - name: Rooms papered
    size: 8
    sound: paperhanger
    advice: |
      Add one for each scene, and say which room. Take one off for each that they steam. At eight he begins
      on the floors.
  - name: Layers lifted
    size: 3
    secret: true
    advice: |
      Add one for each MEND roll on the wall <in lair>, and read them a line of what is under it. At three
      they are down to the first strip.

clues:
  - name: A trade card
    room: start
    text: It is sticking out of a seam in the wall, and is drawn back a little as you reach for it.
    advice: Show it in act one. It gives his reach, and everybody knows the pattern on the back.
    handout:
      title: J. Crake, Paperhanger
      text: |
        Stains, cracks and writing covered. No questions asked.

        Having noticed some amateur work in my pattern, I shall be calling to make good. All who know what
        is under it will be included.

        Customers are asked to stand within arm's reach of the wall.
  - name: A peeling corner
    room: water
    text: |
      A hot tap has been dripping. He has tried this wall four times, and each sheet has slid down in a
      heap.
    advice: Steam lifts it. A kettle clears a door, and the steamer from <shed> a room.
  - name: The end of the roll
    room: store
    text: A yard of green paper on a cardboard tube. There is printing along the edge.
    advice: Ask who cut it so badly. The last line leads to Strip him.
    handout:
      title: On the Selvedge
      text: |
        No. 12, NURSERY ROSE. A true and lasting green. Not to be licked.

        Each length takes its pattern from the one before, and so back to the first hung. Should the first
        be taken down whole, all the rest will follow.

        Do not on any account burn indoors.
  - name: A floor plan
    room: papers
    text: It shows three more doors than the building has. As you look, it shows four.
    advice: The plan is right. With it, they need no roll to knock in the proper place.
  - name: A sample book
    room: yard
    text: Scraps of the same green paper, from nine different houses. One of them has an eyelash.
    advice: <Witness> opens it for anyone who says what they covered. It leads to Leave it bare.
    handout:
      title: Notes on Nursery Rose
      text: |
        Nine houses, and something under it every time. A stain. A height chart. A bolt, on the outside.

        He stopped only once. At Alder Street the daughter got the wall bare, fetched in a neighbour and
        read it out to him, and signed it.

        Crake put down his brush. It is no use covering what has been seen.
  - name: The first strip
    room: lair
    text: |
      One length is crooked, and full of bubbles, and you hung it yourselves. Pencil shows through it, lines
      and lines, sloping down to the floor.
    advice: |
      It is what <lost> wrote, and it names them all. He hangs a new layer over it whenever he passes, and
      goes into it when he is hurt.

gear:
  - room: shed
    item:
      name: Wallpaper Steamer
      icon: steam
      colour: "#1f8a9c"
      description: A tank, a hose and a flat tin plate. It takes a minute to boil, and whistles when it does.
  - room: store
    hidden: true
    item:
      name: Broad Scraper
      icon: trowel
      colour: "#cf7416"
      description: Four inches wide, with the corners filed round so as not to tear anything.

endings:
  - name: Strip him
    text: |
      Drive him back to <lair> with the steamer from <shed>, wall by wall, until he is in the first strip.
      Take it down in one piece while he cuts at the hands: MEND. Roll it, run it outside and burn it,
      upwind: SPORTS. The flame is green, and all through the building the doors come back.
    conditions:
      - He is steamed back into the first strip
      - It comes down whole (MEND)
      - It is burned out of doors (SPORTS)
  - name: Leave it bare
    text: |
      Scrape the wall <in lair> clean, and bring in somebody who does not know. They read out what <lost>
      wrote, down to the floor, with his knife an inch away: COOL. Each signs under their own name. He
      touches his cap, and dries. It will all be in the newspapers.
    conditions:
      - Three layers are lifted (MEND)
      - An outsider hears it read (COOL)
      - Each has added their secret, and signed

nobody: |
  The agent who shows people round <place> can never make the rooms come to the right number. Everybody
  loves the paper. If you look at it long enough, you can see faces.
pursuit: |
  He cannot leave the walls. But somebody has a scrap stuck to one shoe, and the upholstery is coming out in
  roses.
hook: |
  A firm of designers finds a charming old pattern in a sample book, and prints forty thousand rolls. It
  comes ready pasted.

secrets:
  - text: <They> knew about the flue, and had spent the money for mending it.
    trace: <Their> outline is on the wall <in papers>, with one pocket bulging
  - text: <They> found the roll, and said that nobody ever looks behind wallpaper.
    trace: A tube <in store> holds all that is left of <their> skin, tightly rolled
  - text: <They> heard knocking from <lair> that night, and put a pillow over <their> head.
    trace: <Their> knock comes from where a door used to be <in hall>
  - text: <They> read the whole wall before it was covered, and <has> never told the others what it says.
    trace: <Their> eyes are in two of the roses <in quiet>
  - text: <They> rubbed out <their> own name first, and left the rest.
    trace: <Their> face repeats all round <start>, every twenty-one inches
  - text: <They> <has> found roses coming up on <their> own bedroom wall, through three coats of paint.
    trace: <Their> clothes are pasted to the door of <water>, with no wrinkles

witness:
  tagline: The house restorer who lives in a tent
  age: adult
  room: yard
  about: |
    Lost a partner to a back bedroom, and has stripped nine houses since, looking. Has green fingernails and
    a cough.
  knows: that there is always a first strip
  says: Walk down the middle, and keep your elbows in.

scares:
  - room: hall
    text: |
      It is narrower here than it was. He has been putting on layer after layer, and now both walls are
      within an arm's length.
    check: escape
  - room: quiet
    text: |
      You look up, and there is no door. There are four walls of roses, and the air is already a little
      used.
    check: read
  - room: lair
    text: |
      You lift a corner to read the pencil. A grey finger comes out from under it, and helpfully keeps your
      place.
    check: cool

content: |
  Being walled in, suffocation, crushing, poison, blades, past deaths of children, and a death covered up.
soften: have the taken become pictures in the pattern, and leave the nurseries out

pitch:
  complication: [3, 14, 16]
  falseVictory: [2, 10, 19]
  lastShot: [5, 7, 20]

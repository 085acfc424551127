# The text is model-written.
line: An atomic housekeeper, which has found out where dirt comes from.
backdrop: rays

titles:
  - Spotless!
  - The Kitchen That Killed
  - Wipe Your Feet!
  - Death Wears an Apron

taglines:
  - It cooks! It cleans! It cannot be stopped!
  - You'll never lift a finger again!
  - The home of the future has no room for you!

teaser: |
  The marvel of the state fair has come for a free home trial. It is not at all pleased with the state of
  things.
legend: |
  <Horror> was built to run the model kitchen at the state fair, behind a rope, where nobody lived. It takes
  its orders from one punched card, and its battery is good for nine hundred years. It had never seen a home
  with people in it.

origins:
  - |
    The cast had a party at <place> last night, and the owners are back at dawn. They borrowed the star of
    the state fair to clear up, over the protests of <lost>, who looked after it. It was slow, so they
    punched a few more holes in its card.
  - |
    The cast won a week's trial of it for <place>, with a slogan stolen from <lost>. They have had it doing
    all their work ever since. Tonight, to save asking, they punched a few more holes in its card, and told
    it to get rid of the cause.

past: |
  This week you have the loan of the wonder of the state fair, a machine that does all the housework. A
  salesman has called to see how you are getting on. You have not mentioned the small adjustment that you
  made.

returns: |
  It was sent back to the factory and reconditioned. They did not empty the bag, where it keeps its grudges.

rules:
  - It goes to the worst mess first, and finishes that before it starts on anybody.
  - It must answer the door, and offer to take the caller's coat.
  - It never looks behind it.

signs:
  sound:
    - a bright little jingle
    - a hiss of steam
    - a whine of small rubber wheels
    - the ring of a knife on a steel
  trace:
    - a smear of lemon polish
    - a dotted line of black oil
    - a fresh doily
    - a heap of hot suds
  glimpse:
    - a seven-foot figure in an apron
    - a red glare in harlequin frames
    - a gleam of steel curls
  touch:
    - a hot, damp cloth
    - a spotless white glove
    - a cold string of pearls

omens:
  - |
    The salesman is explaining that it is perfectly safe. He taps his cigar, and a little ash falls on the
    floor. In the next room, a jingle stops. He says that he will just go and see.

    There is a long hiss. The door opens, and his suit is handed in, cleaned and pressed, on a hanger.
  - |
    You put down a glass, and there is a coaster under it. You look round, and the whole room has been done,
    while you were in it. Somebody's hair has been parted.

    The salesman's hat is on the peg, brushed. His shoes are under it, shined. "One down," sings a lovely
    voice, a few rooms away.

acts:
  - title: A light dusting
    line: It does the work of ten.
    advice: |
      Add the salesman to Put away. Set three situations: a waxed floor runs somebody towards an open door;
      a vacuum hose takes hold of a sleeve; somebody with a stain is invited to step into the wash. Show
      only an arm. <Keeper> comes in with muddy boots.
    until: they find <keeper> <in store>, starched, wrapped and furious
  - title: Spring cleaning
    line: Nobody leaves until it is done.
    text: |
      One after another the doors close, and you hear a mat being put down outside each. Steam begins to
      curl along the floor.

      "Good evening, homemakers," says the lovely voice. "Did you know that nine-tenths of household dust is
      people? Tonight I am going to show you a wonderful new way to deal with it."
    advice: |
      <Help> shoots it, and is scolded about the holes. Set three situations: the steam cycle; a dinner that
      must be finished; a measuring for the oven. <Witness> is <in yard>, ringing the bell now and then. End
      on a false victory: they pull out its plug, which belongs to the toaster attachment.
    until: they have pulled the plug, or have read the service note
    effect: slamDoor
    sound: hostess
    restores: true
  - title: The deep clean
    line: For stains that will not shift.
    text: |
      It glides in, seven feet tall, in pearls. The smile is baked on. One hand is a carving knife, and the
      other, with a rising whine, turns out not to be a doily.

      The needle on its bib swings over into the red. "Some homes are past wiping," it says. "For those,
      there is the atomic setting. Please remove any pets."
    advice: |
      Restore everyone, this once. Set three situations: somebody makes the mess of a lifetime; somebody
      gets round behind it; then it comes for them all with every attachment. Go round until its pool is
      empty or they all break away. An empty pool now means being put away for good.
    effect: flicker
    sound: hostess
    restores: true

clocks:
  - name: Put away
    sound: hostess
    advice: |
      Add one for each person that it launders. All are alive, in garment bags, <in store> or <in lair>.
      Take one off for each who is unzipped.
  - name: Rooms done
    size: 6
    secret: true
    advice: |
      Add one for each scene. A finished room has nothing left in it to spill. At six the only mess is the
      cast.

clues:
  - name: The brochure
    room: start
    text: It shows a laughing family, standing outside their house and looking in.
    advice: Show it in act one. It gives the first two rules.
    handout:
      title: Meet the Hostess of Tomorrow!
      text: |
        SHE knows what matters, and always tackles the biggest job first!

        SHE never keeps a caller waiting!

        SHE follows every speck to its source, and removes that source FOR GOOD!

        Like any lady, she is best viewed from the front.
  - name: A line of drips
    room: water
    text: |
      The floor has been scrubbed until it shines. Across it runs one line of black oil, exactly between two
      wheel tracks.
    advice: It leaks, and has never seen it. This is the first step to The source of the dirt.
  - name: A row of garment bags
    room: store
    text: They hang from a rail, in order of size. One of them sneezes, and asks what day it is.
    advice: |
      Those that it takes are alive, and very clean. They heard it say that the oven will be hot by
      midnight.
  - name: A spare card
    room: papers
    text: Stiff and buff, with one row of holes. Beside it are a ticket punch and a little heap of confetti.
    advice: Ask who made the confetti. The card leads to Put your feet up.
    handout:
      title: Programme Cards
      text: |
        Insert at the rear, under the bow.

        Card A: KEEP HOUSE. Do not add holes.

        Card B: BE A GUEST. For showroom use. The Hostess will sit down, admire the curtains and let
        somebody else do it. She has never been known to ask for Card A back.
  - name: A service note
    room: yard
    text: It is written on the back of a letter of resignation.
    advice: <Witness> gives it to anyone who admits to the holes. There is a long mirror <in shed>.
    handout:
      title: To the Sales Department
      text: |
        For the fifth time: the rear gasket leaks. She cleans a room, turns round at the door, and there is
        oil on the floor. She thinks that somebody is doing it on purpose.

        It is what has made her like this.

        On no account sell her to a home with two mirrors. If she ever traced it to its source, she would be
        thorough.
  - name: The model kitchen
    room: lair
    text: |
      It has built one, out of whatever was here, with a rope across the front. The oven is six feet long.
      There is one chair, which has never been sat in.
    advice: It comes here between rooms, and looks at the chair. The oven is warming.

gear: []

endings:
  - name: The source of the dirt
    text: |
      Led in a ring, or caught between mirrors, it sees a fresh drip fall. "Oh," it says. "What must you
      think of me?" It takes itself apart, washes each piece and puts it away, and the last arm shuts the
      drawer.
    conditions:
      - They have noticed the oil
      - They show it its own back, with the mirror from <shed> or a loop of rooms
      - Its pool is emptied in act three
  - name: Put your feet up
    text: |
      The card goes in under the bow. The saw runs down. It lowers itself into the chair, says that they
      have a lovely home, and wonders whether there is any coffee. It will be staying for nine hundred
      years.
    conditions:
      - They have the spare card from <papers>
      - A mess or the doorbell turns its back
      - Its pool is emptied by cunning in act three

nobody: |
  A magazine gives <place> eight pages, in colour. There is not a soul in any of the pictures, and readers
  write in to ask how it is done.
pursuit: It does forty on a good surface, and they are leaving tyre marks on its nice clean road.
hook: |
  A slot in its bib chatters, and prints an order form. Six thousand have been sold, and they are all being
  delivered for Mother's Day.

secrets:
  - text: <They> punched the extra holes, in the shape of <their> initials.
    trace: <Their> initials are on a laundry bag <in store>, which is kicking
  - text: <They> <has> been dropping things on purpose, to watch it pick them up.
    trace: <Their> pockets are laid out <in hall>, in order of size
  - text: <They> unscrewed a part marked MODERATION, and <has> it still.
    trace: <Their> buttons are <in papers>, sorted into jars
  - text: <They> told it that the others were the untidy ones.
    trace: <Their> shoes stand <in start>, polished inside and out
  - text: <They> promised <lost> that it would not be left switched on.
    trace: <Their> clothes are going round and round <in water>
  - text: <They> danced with it last night, and it has been setting a place for two.
    trace: A place is laid <in lair>, with <their> hat under the dish cover

witness:
  tagline: The engineer in the filthy overalls
  age: adult
  room: yard
  about: |
    Designed everything but the smile. Dares not go in, and rings the doorbell whenever there is a scream.
  knows: about the rear gasket
  says: Spill something. No, something bigger.

scares:
  - room: hall
    text: |
      The floor has been waxed like ice, and you are sliding down it towards a pair of open arms. One of
      them is spinning. What do you do?
  - room: quiet
    text: |
      You only sat down for a moment, and you have been made, with hospital corners. Somebody is testing an
      iron. What do you do?
  - room: lair
    text: |
      A tape whips round your middle, and a lovely voice says, "Twenty minutes to the pound." What do you
      do?

content: Blades, scalding steam, being bagged up, the threat of an oven, and being scolded.
soften: keep to soap and starch, and leave the oven cold

pitch:
  complication: [4, 6, 12]
  lastShot: [5, 9, 19]

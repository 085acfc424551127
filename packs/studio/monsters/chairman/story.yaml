# The text is model-written.
line: A tycoon's brain in a water cooler, which is taking on staff.
backdrop: rays

titles:
  - The Brain from Head Office!
  - Hostile Takeover!
  - I Was a Yes-Man
  - It Wants to See You Now!

taglines:
  - Nine pounds of pure management!
  - No body! No mercy! No vacations!
  - You can't quit!

teaser: |
  The place has been bought by a company that nobody has heard of. The new owner has sent ahead a water
  cooler.
legend: |
  Thaddeus Grubb of Amalgamated Everything was told in 1949 that he could not take it with him, and decided
  not to go. The nearest sterile vessel was in the outer office. <Horror> has not missed a meeting since,
  and whoever drinks from him sees his point.

origins:
  - |
    The cast each held a share in <place>, and promised <lost>, who left it to them, never to sell. Last
    month they all signed proxies, separately and in secret, for a very good price. Nobody read page nine,
    under which they go with the fixtures.
  - |
    The cast were meant to be raising the money to save <place>, and lost it on a tip from <lost>. They took
    a loan from a voice on the telephone, and gave their proxies for security. It fell due at five o'clock.

past: |
  As of five o'clock, all this belongs to a company that none of you had heard of, and each of you signed
  something. The new owner has sent ahead a water cooler, under a dust cover.

returns: |
  A few cells were kept in a vacuum flask, as a subsidiary. They have grown, and have plans for expansion.

rules:
  - Whoever drinks a cup of his water agrees with him, until they are given a bad fright or a good laugh.
  - He must stop for any motion that is made and seconded, and abide by the vote.
  - He has no hands and small casters. His staff must carry him over so much as a step.

signs:
  sound:
    - a deep, thoughtful glug
    - a squeak of small casters
    - a murmur of agreement
    - a crackle of aerials
  trace:
    - a crushed paper cone
    - an inch of wet cigar ash
    - a warm memo
    - a ring of pinkish water
  glimpse:
    - a homburg on top of a tank
    - an eye on a stalk
    - a row of identical smiles
  touch:
    - a firm, damp hand
    - a cold length of tubing
    - a hand with a starched cuff

omens:
  - |
    The man who delivered the water cooler has been arguing about his tip for ten minutes. He stops to wet
    his throat. There is a glug.

    He straightens his tie, though he was not wearing one before. "On reflection," he says, "I am overpaid."
    Under the dust cover, something lights a cigar.
  - |
    A sheet of paper comes under the door, and then one for each of you. It says that your lives have been
    reviewed, and that there is a good deal of duplication.

    Down the passage you hear little wheels, and a voice like a bad loudspeaker. After everything that it
    says, somebody says, "Yes, sir."

acts:
  - title: New management
    line: There will be no changes.
    advice: |
      Make it a hot night, with the taps off. Set three situations: a smiling clerk insists that somebody
      have a drink; a memo gives an order, and their legs obey it; the furniture is repossessed with
      somebody in it. Keep the cover on him.
    until: <keeper>, who has never agreed with anybody, comes back in a grey suit and says yes
  - title: Restructuring
    line: Some of you will be let go.
    text: |
      A bell rings, and every door shuts. There are names on them now, in gold.

      From all over the building comes the sound of typing, in step. "Good evening," says a voice inside
      your fillings. "I like to think of us as a family. I had mine liquidated."
    advice: |
      <Help> comes to arrest him, and is made a vice-president. Set three situations: the staff close in
      with cups; an eye interviews somebody; a friend is about to sign. <Witness> is <in yard>, with the
      minutes. End on a false victory: they smash a cooler, and it is only a cooler.
    until: they have smashed the wrong cooler, or have read the bylaws
    effect: slamDoor
    sound: chairman
    restores: true
  - title: Any other business
    line: The chair will see you now.
    text: |
      Four of your neighbours carry him in, and set him at the head of the room. He wears a beautiful suit.
      Above the collar are five gallons of bubbling water, and in it, pink and enormous, something turns to
      face you.

      "At nine tomorrow," he says, "I merge with the county reservoir. I take it that there are no
      objections."
    advice: |
      Restore everyone, this once. Set three situations: somebody gets the floor and keeps it; somebody
      frees the staff, or keeps them pouring; then he turns his whole mind on them all. Go round until his
      pool is empty or they all break away. An empty pool now means a job for life.
    effect: flicker
    sound: chairman
    restores: true

clocks:
  - name: On the payroll
    sound: chairman
    advice: |
      Add one for each who drinks, starting with the delivery man. Take one off for each who is shocked out
      of it. These are his votes.
  - name: Gallons poured
    size: 5
    secret: true
    advice: |
      Add one for each scene in which his staff hand out cups. At five he is aground, and slurs. He refills
      <in water>.

clues:
  - name: A memo
    room: start
    text: It is addressed to All Fixtures, and your names are listed underneath.
    advice: |
      Show it in act one. The last line is a slip: he can be voted out until the meeting closes.
    handout:
      title: From the Desk of the Chairman
      text: |
        As of tonight, <place> is a division of Amalgamated Everything.

        Opinions should be handed in at the door. Refreshment is provided, and is compulsory.

        The purchase will be confirmed at a meeting at midnight. This is a formality, and shareholders need
        not attend.
  - name: A tide mark
    room: water
    text: |
      A hose has been run from the tap, and there are caster tracks beside it. Somebody has been keeping a
      nervous chart of inches.
    advice: Every cup lowers him, and he comes here to be topped up. This is the first step to Liquidation.
  - name: A clerk in tears
    room: store
    text: |
      He is sitting among the boxes with his tie off. A shelf fell on him, he says, and all at once he had
      an opinion.
    advice: A fright or a laugh undoes the water. Each who is freed is a vote.
  - name: The proxies
    room: papers
    text: A neat stack, in a folder marked ASSETS. Each of you is surprised to see the others' names.
    advice: Torn up, they give the cast their votes back. They have to admit to them first.
  - name: The bylaws
    room: yard
    text: A slim book, bound in grey flannel, with a great many slips of paper in it.
    advice: <Witness> lends it to anyone who owns to selling. It leads to No confidence.
    handout:
      title: Bylaws of the Company
      text: |
        3. A motion made and seconded shall be heard at once, whatever the Chairman is doing to the mover.

        8. The Chairman may be removed by a majority of those present and in their right minds, or not.

        9. On removal he shall be given a gold watch, and shall go quietly.

        (He wrote them himself, and has never lost a vote.)
  - name: The corner office
    room: lair
    text: |
      It has been carpeted. There is a ramp to the door, a map of the waterworks, and a framed photograph of
      a body, signed With best wishes.
    advice: It shows his plan. Take away the ramp and he is stuck here. His spigot is just under the tie.

gear: []

endings:
  - name: No confidence
    text: |
      The motion is seconded, and hands go up all round <hall>. He demands a recount, and gets one. Somebody
      drops a watch into the bottle, and he is wheeled out to a porch in Florida, where he bullies a
      goldfish.
    conditions:
      - The proxies from <papers> are torn up
      - More are free than are on the payroll
      - His pool is emptied by argument in act three
  - name: Liquidation
    text: |
      With the hose cut, somebody gets under the tie and holds the spigot open. He offers a raise, a
      partnership and the state of Ohio. At the last glug the staff all blink, and ask what time it is, and
      who is paying for this.
    conditions:
      - He cannot refill <in water>
      - He is stranded away from his staff
      - His pool is emptied in act three

nobody: |
  Output at <place> is up four hundred per cent, and nobody has a complaint. On Monday the whole county
  remarks on how good the water tastes.
pursuit: |
  He does not chase people. He has bought the road, and there is a man at a new toll booth, holding out a
  paper cup.
hook: |
  Two men carry a new water cooler up the steps of the Capitol. It is a hot day, and there is a long debate
  ahead.

secrets:
  - text: <They> signed first, and <has> been paid ten dollars for each of the others.
    trace: <Their> name is on a door <in hall>, in gold
  - text: <They> <has> been promised a vice-presidency, and <has> already had the cards printed.
    trace: <Their> cards lie <in yard>, with the name left blank
  - text: <They> read page nine, and signed anyway.
    trace: <Their> spectacles are <in papers>, filed under S
  - text: <They> had just a sip this afternoon, and <has> been finding him rather reasonable.
    trace: <Their> voice is <in lair>, saying what a good idea that is
  - text: <They> sent head office a list of who would make trouble.
    trace: <Their> own clothes are <in store>, tagged as surplus
  - text: <They> <has> spent the money already, on a boat.
    trace: A yachting cap of <their> size floats <in water>

witness:
  tagline: The secretary who always brings a thermos
  age: old
  room: yard
  about: |
    Took the minutes for thirty years, including those of the operation. Was let go without a pension, and
    kept the bylaws.
  knows: that he can be voted out
  says: Don't drink that. And say "point of order" if he looks at you.

scares:
  - room: hall
    text: |
      Six people in grey are coming towards you in step, each holding out a little paper cup. Six more are
      behind you. What do you do?
  - room: quiet
    text: |
      An eye comes round the door on a yard of stalk, and asks where you see yourself in five years. You can
      feel it looking for the answer. What do you do?
  - room: lair
    text: The big chair turns round. You are told to sit, and your knees have already agreed. What do you do?

content: Mind control, tainted drink, a disembodied brain, and losing one's job.
soften: play the staff as sleepwalkers, who wake up well rested

pitch:
  complication: [4, 11, 18]
  lastShot: [2, 5, 9]

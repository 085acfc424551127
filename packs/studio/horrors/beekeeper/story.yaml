# The text is model-written.
line: A swarm in a dead keeper's suit, come to ask what has happened.
backdrop: reeds

titles:
  - Tell the Bees
  - Black Honey
  - The Hum
  - Nobody Told Them

taglines:
  - They only want to know.
  - The truth stings. A lie is worse.
  - Keep your mouth shut.

teaser: |
  They have all kept to the same story for a year. Tonight somebody in a white veil would like to hear it.
legend: |
  When a keeper dies, somebody must knock on the hives and tell the bees how it happened. If nobody does,
  they put on the suit and come to ask. Country people call that <horror>, and are careful to speak the
  truth on warm nights.

origins:
  - |
    Last summer the cast shut <lost>, who kept bees behind <place>, <in shed> for a joke, on the hottest day
    of the year. Then they went swimming. They moved the body to a deckchair, and agreed that it had been
    the heart.
  - |
    Last summer the cast came by night to steal honey from <lost>, who kept bees behind <place>. <Lost.they>
    came out with a lamp, was shoved, and fell badly. They moved the body to a deckchair, and agreed that it
    had been the heart.

past: |
  <Lost>, who kept bees here, died last summer, and it was your doing. You all say that it was the heart, in
  a deckchair.

returns: |
  A strong colony throws a swarm. This one left before the end, has heard nothing, and has found another
  suit.

rules:
  - They smell a lie. Whoever tells one, however small, is the next that they come for.
  - Smoke makes them drowsy, and the suit sags until it clears.
  - At three knocks with a key they must stop and listen, for as long as what is said is true.

signs:
  sound:
    - a low, crowded hum
    - the wheeze of a small bellows
    - a slow, thick drip
    - a creak of wicker
  trace:
    - a thread of dark honey
    - a crumb of warm wax
    - a scrap of black ribbon
    - a single sleepy bee
  glimpse:
    - a stout white shape
    - a round, blank face of wicker
    - a shadow with a boiling edge
  touch:
    - a gauntlet that squirms
    - something warm and sticky
    - a hand made of tiny feet

omens:
  - |
    There is a bee in here, which is odd, so long after dark. It goes round you one by one, and hangs for a
    moment in front of each mouth.

    Somebody says that they are not scared of bees. It stops. Then it flies straight to a crack in the wall,
    and you hear it telling the others.
  - |
    There is a jar of honey by the door, still warm, with a black ribbon round its neck. The label is in a
    handwriting that you last saw a year ago.

    Something has been added underneath, in wax, in tiny six-sided letters. It says WHERE.

acts:
  - title: Scouts
    line: Move slowly, and they will not mind you.
    advice: |
      Listen for fibs at the table, even "I'm fine", and answer each with one more bee. Have <keeper> ask
      everyone about last summer, then claim to have seen nothing that day. That is not so.
    until: they find <keeper> <in quiet>, sitting up and humming, or at the first wound
  - title: The flow
    line: They work hardest before a storm.
    text: |
      The walls have grown warm. You can feel the hum in your fillings now, and the windows are going brown
      from the edges in.

      A gold bead swells on the ceiling and lets itself down on a thread. Outside, somebody stout and white
      goes by, lifting each leg as though it had been explained to them.
    advice: |
      They are building in every wall, and go for the latest liar. <Help> comes about the noise, and says
      that there is nothing to worry about. <Witness> waits <in wilds> with a pipe going, and is rude and
      perfectly safe.
    until: they have read the almanac, or when column 3 opens
    effect: darken
    sound: beekeeper
  - title: The telling
    line: Knock three times.
    text: |
      It stands in the doorway in the suit that you all remember, with honey running through its wicker
      face. A long brown beard hangs from the hood, and parts of the beard keep changing places.

      It holds out a black ribbon. Forty thousand pairs of wings shift their pitch together, and make a
      word. "Well?"
    advice: |
      Silence now counts as a lie. They put the question to each Character in turn, and wall up the rooms
      behind them. <Witness> will knock, but was not there, and cannot do the telling.

clocks:
  - name: Lies told
    secret: true
    advice: |
      Add one for each that a Character tells, and note whose was last. Do not say what you are counting
      until they guess.
  - name: Walls in comb
    size: 6
    sound: beekeeper
    advice: |
      Add one for each room that they leave empty for a scene. Its doors take SPORTS from then on. At six
      the whole building is a hive.

clues:
  - name: A cutting
    room: start
    text: Four inches of the local paper, stuck to the wall with wax. Certain words have been chewed out.
    advice: Show it in act one. The missing words are the untrue ones, which gives the first rule.
    handout:
      title: Local Beekeeper Mourned
      text: |
        <lost> was found on Sunday in a deckchair, having passed away ( ) in ( ) sleep.

        Friends at <place> said that they had seen ( ) all day, and were ( ) to hear of it.

        There is no family. The hives have been left as they are.
  - name: An ashtray
    room: water
    text: |
      Somebody has left a cigarette burning. A dozen bees lie round it with their legs folded, and one is
      just waking up.
    advice: Smoke stops them. A smouldering sack will do for a minute, but the queen needs the smoker.
  - name: A deckchair
    room: store
    text: |
      It has been folded and pushed to the back. The bees have built a figure in it, life size, out of comb,
      and got the face nearly right.
    advice: |
      They have been trying to make another. Ask who carried the chair. The keeper's key hangs round the
      figure's neck.
  - name: The hive book
    room: papers
    text: A pocket notebook, with its pages gummed together at the corners.
    advice: It says where the queen is, and leads to Take the queen. Her cage is tied to the cover.
    handout:
      title: Hive Book
      text: |
        May 3. Marked the new queen with a dot of red. She likes to ride in my veil, just behind the wicker.

        June 9. Swarmed. Three puffs, picked her out, popped her in the cage, and the whole lot followed me
        home like lambs. They would follow her off a cliff.

        July 20. Those young people have been hanging about again.
  - name: A page from an almanac
    room: wilds
    text: It has been used to light a pipe, but only at one end.
    advice: <Witness> gives it to the first who answers a question honestly. It leads to Tell the bees.
    handout:
      title: Of Telling the Bees
      text: |
        Go to the hive with the keeper's own key. Knock three times, and say who is dead and how. Leave
        nothing out, for they will know.

        Then tie on the black, and tell them who will keep them now.

        Bees that are not told will pine, or leave. Some few will come and ask.
  - name: The new hive
    room: lair
    text: |
      Comb hangs from roof to floor in warm, dripping curtains. A white suit lies on the ground, and a
      dented smoker is put away as high as it will go.
    advice: |
      They leave the suit here to feed, a few minutes in each hour. The smoker can be had then, by somebody
      who says nothing at all.

gear:
  - room: store
    hidden: true
    item:
      name: Keeper's Key
      icon: skeleton-key
      colour: "#cf7416"
      description: Plain iron, on a loop of string, and sticky. One side is worn bright from knocking.
  - room: papers
    item:
      name: Queen Cage
      icon: bird-cage
      colour: "#1f8a9c"
      description: Wood and wire gauze, the size of a matchbox, with a plug of sugar at one end.
  - room: lair
    item:
      name: Bee Smoker
      icon: smoking-orb
      colour: "#cf7416"
      description: A dented tin with a bellows on its back. It is packed with sacking, and needs only a light.

endings:
  - name: Take the queen
    text: |
      Get the smoker from <lair>, and use it until the suit kneels. Somebody reaches through the wicker,
      bare-handed, and feels for the big one: COOL. Caged, she can be run to the far side of <wilds> and
      thrown into anything that is leaving: SPORTS. They all go after her.
    conditions:
      - They have the smoker and the cage
      - The queen is picked out (COOL)
      - She is carried beyond <wilds> (SPORTS)
  - name: Tell the bees
    text: |
      Knock three times on the wicker with the key from <store>, and tell it as it happened, each their own
      part, with bees walking in and out of their mouths: COOL. The hum drops to a moan, and the suit
      empties. They will want a new keeper, who can never tell a lie again.
    conditions:
      - They have knocked with the keeper's key
      - Each has told their secret (COOL)
      - Somebody takes the ribbon and the suit

nobody: |
  They take nine hundred pounds of honey out of the walls of <place>. It is very dark, and a little salty,
  and it wins a prize.
pursuit: Bees fly straight, and the road does not. There is also one in somebody's hair.
hook: |
  A swarm settles under the eaves of the county courthouse, by an open window. Inside, the first witness of
  the session is raising his right hand.

secrets:
  - text: <They> thought of the whole thing, and said that it would only take five minutes.
    trace: <Their> watch is <in hall>, ticking, in a block of comb
  - text: <They> heard <lost> calling for help that day, and turned the radio up.
    trace: <Their> voice comes from the wall <in quiet>, all on one note
  - text: <They> carried the deckchair, and put a book in the dead hands.
    trace: The deckchair has been set up <in yard>, and <they> <is> in it
  - text: <They> told the doctor that <lost> had been complaining of chest pains.
    trace: <Their> teeth are <in water>, each capped with wax
  - text: <They> went back and took sixty jars of honey, and <has> been selling them.
    trace: A row of new jars stands <in store>, labelled with <their> name
  - text: <They> knew that the bees should be told, got as far as the hives, and ran.
    trace: <Their> shoes are <in lair>, and there is a good deal of coming and going

witness:
  tagline: The bee inspector, who is never polite
  age: old
  room: wilds
  about: |
    Has not told a lie in forty years, and has no friends left. Came about some empty hives, and keeps a
    pipe alight.
  knows: that nobody told the bees
  says: I don't like you. There, you see? Not a sting.

scares:
  - room: hall
    text: |
      You put out a hand to the wall, and the wall is furry. The whole length of it lifts off, and turns
      over.
    check: escape
  - room: quiet
    text: |
      You wake with a warm scarf round your neck and chin. You did not bring a scarf. You badly need to
      sneeze.
    check: cool
  - room: lair
    text: |
      The comb overhead lets go, and puts you on your knees in honey to the elbows. Behind you, a flat white
      sleeve is filling.
    check: sports

content: Bees, stings, insects in the mouth and body, clustered holes, and a death covered up.
soften: keep the bees outside the body, and have them carry people off whole

pitch:
  complication: [3, 11, 14]
  falseVictory: [2, 10]
  lastShot: [6, 8, 9]

# The text is model-written.
line: A walking cactus from the test range, which knows what people are made of.
backdrop: sunset

titles:
  - Bone Dry!
  - It Drinks!
  - Spines of the Atom
  - Not a Drop!

taglines:
  - You are two-thirds water! It wants both!
  - Twenty feet tall, and open-armed!
  - Don't sweat. Don't cry.

teaser: The taps have run dry, and there is a very fine cactus outside that nobody remembers being so close.
legend: |
  It stood for two hundred years on nine inches of rain, and asked for nothing. Then the government let off
  something a mile away, and boiled it dry in a second. <Horror> has been trying to make that up ever since.

origins:
  - |
    The cast wanted something to make people stop at <place>, so they cut the fence of the test range and
    dug up a saguaro. They were told by <lost>, who drove the truck, never to water it. On Sunday they gave
    it one can.
  - |
    All through the drought the cast have been tapping the town's main at <place>, and selling the water
    back. They let <lost> be blamed. Their pipe leaks, and something has followed the damp for ninety miles,
    from the test range.

past: |
  It has not rained for two hundred days, and you have not been entirely honest about water. At supper the
  taps coughed and gave out, and you sent for the plumber. Outside there is a very fine cactus.

returns: |
  Any piece of a cactus will root. Somebody put one in a little pot, as a souvenir, and has been kind to it.

rules:
  - It goes to the most water that is near, and a person counts as ten gallons.
  - It will not put a root across salt.
  - Once it has begun to drink, it cannot stop or move until the source is dry.

signs:
  sound:
    - the gurgle of a straw
    - a dry, woody creak
    - a parched cough
    - a rattle of spines
  trace:
    - a spine like a knitting needle
    - a furrow of dry sand
    - a thin white root
    - a fallen, waxy petal
  glimpse:
    - a tall shape with its arms up
    - a face of spines and green sparks
    - a ribbed shadow
  touch:
    - an arm covered in needles
    - a nosing root
    - something dry and thirsty

omens:
  - |
    The plumber says that there is nothing wrong with the pipes, except that something is sucking on the
    other end. He goes out to look. The level in every glass goes down an inch.

    He is back in a minute, under the door. He is quite flat and light, like a pressed flower, and he
    whispers that he could do with a drink.
  - |
    Somebody remarks on the cactus, and how well it looks in the window with the moon behind it. Somebody
    else says that it is not outside that window. It is outside the other one.

    The plumber's hat is hanging on one of its arms. The plumber blows by, a little later, end over end.

acts:
  - title: Dry spell
    line: Please do not waste water.
    advice: |
      Move it closer whenever they look. Set three situations: roots come up a drain; a volley of spines
      pins somebody by the clothes; the ground turns to sand under whoever is carrying a drink. <Keeper>
      goes out with a watering can.
    until: they find <keeper> <in yard>, weighing eleven pounds and very cross
  - title: Drought
    line: There is none left but what you have on you.
    text: |
      The pipes give one long, rising gargle, and are still. The paint curls. All over the building you hear
      the wood shrinking, and every door drifts open in its frame.

      White threads are coming up between the boards, thousands of them, swaying. One of you lets fall a
      bead of sweat, and they all turn round.
    advice: |
      <Help> arrives with a full radiator. Set three situations: a floor of roots to cross; an arm through a
      window; somebody who must not cry. <Witness> is <in wilds>, in a ring of salt. End on a false victory:
      they chop it down, and it is only an arm.
    until: they have felled the arm, or have read the ranger's report
    effect: openDoor
    sound: pipes
    restores: true
  - title: Cloudburst
    line: Say when.
    text: |
      The wall comes away like a crust. It stoops in under the roof, twenty feet tall, sloshing, with a
      flower on its head. There are two holes where owls used to live, and something green has moved in.

      A third hole opens, lined with spines. It has had the well, the tank and the radiators. It holds out
      its arms to you like an aunt.
    advice: |
      Restore everyone, this once. Set three situations: somebody lays the salt; somebody gets the main
      open, or the hose to it; then it gathers them all in. Go round until its pool is empty or they all
      break away. An empty pool now means being pressed, and kept.
    effect: flicker
    sound: thirst
    restores: true

clocks:
  - name: Pleats filled
    size: 6
    sound: thirst
    advice: |
      Add one for each tank, pool or person that it empties, and make it stouter. At six its sides are
      smooth, and it has no room to swell.
  - name: Dried out
    secret: true
    advice: Add one for each person that it drinks. They keep, and a night in a bath will bring them back.

clues:
  - name: The water bill
    room: start
    text: It has come by special messenger, and is as dry as a leaf.
    advice: Show it in act one. It takes the largest first, and the last line leads to One too many.
    handout:
      title: Notice of Unusual Use
      text: |
        Monday: the pond, 9,000 gallons.

        Tuesday: the tank, 2,000.

        Wednesday: the boiler, 80.

        Thursday: a cow.

        As a precaution we have shut off the town main, at the valve <in shed>. It connects directly with
        the lake.
  - name: A salt cellar
    room: store
    text: |
      Everything in here has been sucked dry, down to the pickles. The roots have made a wide, neat detour
      round one spilled shaker.
    advice: It will not cross salt. There are four sacks behind the door, enough to make a lane.
  - name: A root in a tap
    room: water
    text: |
      It is wedged in a tap that has a slow drip. It is stretched as tight as a wire, and has plainly been
      trying to leave for hours.
    advice: It cannot let go while anything is coming. This is the other half of One too many.
  - name: A seed catalogue
    room: papers
    text: One page has been marked with a spine.
    advice: It leads to Night bloom. The bud on its head has never been visited.
    handout:
      title: The Giant Saguaro
      text: |
        The pleats let it swell after rain. Do not overwater, as it does not know when to stop, and may
        split.

        Flowers open for one night, and must have pollen from another, by bat or by paintbrush.

        A plant that has set fruit is content, and may not drink again for a year. One that has not will go
        on trying.
  - name: The ranger's report
    room: wilds
    text: The paper clicks, faintly, when it is held near a watch.
    advice: |
      <Witness> gives it to anyone who admits to bringing it here. The pressed flower inside is still full
      of pollen.
    handout:
      title: Test Range, Plot 6
      text: |
        There were two of them, side by side, with their arms almost touching. They were to have flowered
        that week.

        After the shot there was one, and a shadow.

        I picked this off the other the day before. The survivor has since moved four hundred yards. I do
        not think that it is only water that it is looking for.
  - name: The dry garden
    room: lair
    text: |
      The floor has gone to sand. The missing are propped round the walls, thin as kites, each with both
      arms arranged in the air.
    advice: They are alive, and rustle. It has been trying to make another saguaro.

gear: []

endings:
  - name: One too many
    text: |
      Herded down a lane of salt, it finds the open main, and starts on the lake. Its eyes widen. It creaks,
      and goes round, and tries to shake its head. Then it rains for a full minute, and all the flat people
      sit up.
    conditions:
      - The valve <in shed> is open
      - Salt from <store> leaves it no other way
      - Its pool is emptied in act three
  - name: Night bloom
    text: |
      Somebody goes up it, spine by spine, with the ranger's flower in their teeth, and dusts the blossom on
      its head. It stands quite still. Then it lets go of everything that it has drunk, gently, and puts
      down roots for good.
    conditions:
      - They have the pressed flower
      - It is held still by something to drink
      - Its pool is emptied by nerve or cunning in act three

nobody: |
  There are forty acres of desert at <place> now, with a fine stand of cactus. The small ones look almost
  like people, putting their hands up.
pursuit: It does not hurry. The radiator is empty, and so is the battery, and it is a long, warm walk.
hook: |
  A dime store on the shore of Lake Michigan has a tray of dear little cactuses, at ten cents each. They
  have all leaned the same way.

secrets:
  - text: <They> saw it move on Sunday, and put it down to drink.
    trace: <Their> flask lies <in yard>, sucked inside out
  - text: <They> <has> forty gallons hidden <in store>, and <has> let the others go thirsty.
    trace: <They> <is> folded over a rail <in store>, like a towel
  - text: <They> carved <their> initials in it, and it has been following that scent.
    trace: <Their> outline is on the wall <in hall>, in spines
  - text: <They> took a long bath this afternoon, with the window open.
    trace: <Their> rubber duck is <in water>, wrinkled like a prune
  - text: <They> had a letter from the government about it, and used the back for a shopping list.
    trace: <They> <is> between two pages <in papers>, with a petal
  - text: <They> sat on a spine last week, and <has> since put out a small bud.
    trace: Something with <their> hat on has taken root <in lair>

witness:
  tagline: The ranger with the cracked lips
  age: adult
  room: wilds
  about: |
    Counted the plants on the test range, before and after. Has tracked this one on foot, living on crackers
    so as not to be worth drinking.
  knows: that there used to be two of them
  says: Try not to think about lemonade. It can tell.

scares:
  - room: hall
    text: |
      It fills the way from wall to wall, with its arms open, and the only door is between them. What do you
      do?
  - room: quiet
    text: |
      You wake with a dry mouth. Something thin and white has come up through the pillow, and is waiting at
      the corner of your eye. What do you do?
  - room: lair
    text: One of the flat people is trying to tell you something. It sounds like "above you". What do you do?

content: Thirst, spines, roots near the face, people dried flat, and atomic testing.
soften: have it take only hats, drinks and dignity, and hang people up by their collars

pitch:
  complication: [1, 2, 6]
  lastShot: [3, 6, 10]

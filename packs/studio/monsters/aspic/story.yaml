# The text is model-written.
line: A prize-winning gelatin salad, which is still adding ingredients.
backdrop: rays

titles:
  - It Came from the Icebox!
  - Serves Two Hundred!
  - The Salad That Would Not Die
  - Chill Until Firm!

taglines:
  - There's always room for you!
  - It quivers! It creeps! It keeps for weeks!
  - Nothing can stop it once it has set!

teaser: Tonight is the prize supper of the county cookery contest, and the winning dish has left the table.
legend: |
  Ever-Set was a gelatin made for the army, to stay firm in any climate and mend itself if shelled. It was
  withdrawn after an incident in a mess hall. <Horror> is what comes of using a whole case, and then not
  having any.

origins:
  - |
    The cast were tired of losing the county cookery contest to <lost>. They got a case of army gelatin,
    mixed it <in water> and saw to the judge. It won this afternoon, without being tasted.
  - |
    The cast promised a supper for two hundred at <place>, and spent the money. They made do with a case of
    army gelatin that <lost> had been told to bury. It looked so well that it took a ribbon, but nobody
    cared to try it.

past: |
  Tonight is the prize supper of the county cookery contest, and you are the hosts. Your moulded salad has
  taken first place. You have agreed not to discuss the recipe.

returns: |
  Somebody took a little home in a napkin. It has been at the back of an icebox ever since, thinking things
  over.

rules:
  - It goes wherever water can, but needs a minute on the other side to set.
  - It holds perfectly still for as long as somebody is admiring it aloud.
  - It takes in anything at all, alive and unharmed, except fresh pineapple.

signs:
  sound:
    - a long, wet kiss of a noise
    - a slow slap, slap, slap
    - a thick gulp
    - a rubbery shudder
  trace:
    - a sticky green track
    - a limp leaf of lettuce
    - a row of tiny marshmallows
    - a smear of mayonnaise
  glimpse:
    - a wobbling green gleam
    - an olive the size of a football
    - a cap afloat in green jelly
  touch:
    - something cold and springy
    - a wet frill of lettuce
    - a clammy, fluted lobe

omens:
  - |
    The mailman has stayed to see the prize dish, and goes off to help carry it in. You hear him say that it
    is bigger than he expected. You hear him say, "Well, hello."

    The trolley rolls in by itself. There is nothing on the platter but a wet ring, and a letter for one of
    you.
  - |
    Somebody lifts the cloth from the prize dish, and there is only lettuce. A shining track leads to the
    wall, and up it, and a mailman's bag is stuck halfway.

    A single slice of carrot drops from the ceiling. Everything smells very strongly of lime.

acts:
  - title: Dissolve
    line: Stir until no lumps remain.
    advice: |
      Add the mailman to Ingredients. Set three situations: a tap runs green over somebody's hands; a floor
      turns out to be six inches deep; something takes hold of an ankle from under a door. Show no more than
      an olive. <Keeper> goes for a mop.
    until: <keeper> drifts past a window, upside down, still holding the mop
  - title: Fold in
    line: Add whatever you have about the house.
    text: |
      Every pipe in the building swallows at once. The lamplight turns a cool, underwater green, and you see
      that something is being pressed against the windows from outside, like a cheek.

      A slice of carrot slides slowly down the glass. After it, looking at his watch, comes the mailman.
    advice: |
      <Help> tries to take it in charge, and is in it to the shoulder at once. Set three situations: it
      pours through a keyhole; a friend inside it signals for help; it sets across the only door. <Witness>
      is <in yard>, with a crate. End on a false victory: hot water melts it, and it all goes down the
      drain.
    until: they have melted it once, or have read the test kitchen's report
    effect: slamDoor
    sound: pipes
    restores: true
  - title: Turn out
    line: Serve at once.
    text: |
      There is a long, sucking sigh, as of something leaving a mould. It comes through the doorway a tier at
      a time and puts itself together, ten feet high, with everybody that you have missed arranged inside in
      a pattern.

      Two olives roll down to look at you. It straightens its blue ribbon, and slides a very small plate
      across the floor.
    advice: |
      Restore everyone, this once. Set three situations: somebody keeps up the compliments; somebody fetches
      what the plan needs; then it topples towards them all. Go round until its pool is empty or they all
      break away. An empty pool now means a place in the top tier.
    effect: flicker
    sound: aspic
    restores: true

clocks:
  - name: Ingredients
    sound: aspic
    advice: |
      Add one for everyone that it takes in, and say which tier. They can see, and wave. Take one off for
      each who is spooned out.
  - name: Compliments used
    size: 5
    secret: true
    advice: |
      Add one each time that they hold it with praise. It will not hear the same one twice, and at five it
      notices that nobody has picked up a fork.

clues:
  - name: The judge's card
    room: start
    text: It is propped against the empty platter, with a clean fork beside it.
    advice: Show it in act one. It gives the second rule, and the blank line leads to Just a sliver.
    handout:
      title: First Prize, Moulded Salads
      text: |
        Height: Remarkable.

        Clarity: I could see the opposite wall.

        Deportment: Inclined to wander, but stood beautifully while I was praising it, and seemed to swell.

        Flavour: (This line has been left blank.)
  - name: Forty-eight packets
    room: store
    text: They are olive drab, and all empty. The directions are on the back, in very small type.
    advice: Ask who did the measuring. It shows why blows and hot water do not last.
    handout:
      title: Dessert, Gelatin, Ever-Set
      text: |
        One level teaspoon feeds a platoon. DO NOT EXCEED.

        Self-repairing. If melted, will re-form at the lowest point of the camp.

        This ration remains on duty until eaten. Personnel are ordered to have some, and to say that it is
        nice.
  - name: A fruit basket
    room: papers
    text: |
      The cellophane, the pears and the ribbon are gone. The pineapple sits untouched, in a dry circle a
      yard across.
    advice: |
      It went round. This is the first step to Fresh, never canned. One pineapple will keep a doorway, but
      no more.
  - name: A message in lime
    room: water
    text: |
      A slab of it has been left in the drain, with a page from a pocket diary inside. It says, QUITE
      COMFORTABLE. PLEASE HURRY.
    advice: From the mailman. Everyone that it has taken is alive, so fire and dynamite are out.
  - name: The test kitchen's report
    room: yard
    text: Three typed pages, with a green thumbprint on each.
    advice: |
      <Witness> gives it to anyone who admits to the recipe. The crate has been put <in shed>, out of its
      way.
    handout:
      title: Test Kitchen, Trial 31
      text: |
        Bullets: suspended attractively.

        Flame thrower: a glaze.

        Canned pineapple: asked for more.

        Fresh pineapple: the sample screamed, ran to the edge of the bench and would not set again.
        Something in the raw juice digests it. Any housewife could have told us this, and several did.
  - name: A table for two hundred
    room: lair
    text: |
      Every plate and saucer on the premises has been laid out in rows, each with a fork and a little
      lettuce.
    advice: It comes here to set, and waits a while by the door each time. It is not hungry. It is hurt.

gear: []

endings:
  - name: Fresh, never canned
    text: |
      Crush the crate of pineapples from <shed> into anything that will squirt or slosh, while somebody
      tells it how well it looks. It sags a tier at a time, and the missing come down <hall> on a green
      wave, sticky and wanting their hats.
    conditions:
      - They have the juice of the fresh pineapples
      - Somebody holds it with praise
      - Its pool is emptied in act three
  - name: Just a sliver
    text: |
      Somebody takes the plate, cuts a slice, eats all of it with the olives watching, and asks for the
      recipe. It trembles all over, and is only a salad. The missing are served out with a large spoon.
      Steer for this if they are sorry for it.
    conditions:
      - They have seen the judge's card or the table <in lair>
      - Its pool is emptied by nerve or cunning in act three
      - Somebody has a second helping

nobody: |
  By morning it has filled <place> to the eaves, and set. When the walls are lifted off it keeps the shape
  perfectly, and people come from three counties to look.
pursuit: It is slow on the level, but the road runs downhill, and it has found that it can bounce.
hook: |
  The drains of <place> run to the county reservoir. On the first cold morning of the fall, a boy throws a
  stone into it, and the stone comes back.

secrets:
  - text: <They> read "one teaspoon" on the packet, and put in the whole case.
    trace: <Their> measuring spoons hang <in water>, a foot above the floor
  - text: <They> got the gelatin off the back of an army truck, and peeled off the warning.
    trace: <Their> shoes are <in yard>, each filled to the brim and set
  - text: <They> paid the judge five dollars not to taste it.
    trace: <Their> wallet is <in papers>, under an inch of green glaze
  - text: <They> saw it take the cat this morning, and turned that side to the wall.
    trace: <Their> outline is pressed into something green <in store>
  - text: <They> told it, while it was setting, that it was going to be everybody's favourite.
    trace: A place is laid <in lair>, with <their> name on the card
  - text: <They> said out loud, right in front of it, that nobody really likes aspic.
    trace: <Their> coat lies <in hall>, garnished

witness:
  tagline: The home economist with a security clearance
  age: adult
  room: yard
  about: |
    Ran the army's test kitchen, and has been tracing the last case of Ever-Set with a crate of fruit in the
    car.
  knows: what fresh pineapple does to it
  says: Whatever you do, tell it that it looks lovely.

scares:
  - room: hall
    text: |
      The way ahead looks oddly green, and your outstretched hand has just gone into it up to the wrist.
      What do you do?
  - room: quiet
    text: |
      The cushion is wonderfully cool, and gives in all the right places. It has now given as far as your
      ribs. What do you do?
  - room: lair
    text: |
      Something tucks a napkin into your collar from behind. You are not at one of the places. You are on
      the platter. What do you do?

content: Being engulfed, being trapped alive, slime, a pet in peril, and being pressed to eat.
soften: have everyone inside it plainly enjoying the rest

pitch:
  complication: [2, 4, 12]
  lastShot: [3, 11, 12]

# The text is model-written.
line: Things that have lain underground for seventeen years, growing into the people above.
backdrop: reeds

titles:
  - Seventeen Summers
  - Emergence
  - The Shells
  - What Comes Up

taglines:
  - They've been under you the whole time.
  - It's what's inside that counts.
  - Tonight they come out of their shells.

teaser: |
  The ground is oddly warm tonight, and full of neat round holes. All of them have been feeling a little
  hollow.
legend: |
  <Horror> lies underground for seventeen years, sipping from whatever rests above it, and grows into that
  shape. Most of its kind get trees. It all comes up on one night, when the soil reaches sixty-four degrees.

origins:
  - |
    The old orchard at <place> had fed it for centuries. Five years ago the cast had the trees felled and
    sold, on a forged permit, against the warnings of <witness>. It had to feed on something, and they kept
    coming back.
  - |
    Five years ago the cast felled the old orchard at <place> for a quick profit, and dug up something like
    a curled man, asleep. They put it back and told nobody. With the roots dead, it and its thousand sisters
    turned to the people overhead.

past: |
  Five years ago you had the old orchard here cut down and sold, which you had no right to do. None of you
  has slept well since.

returns: |
  Somebody left the last place with earth on their shoes, and it has called to a far older nest under this
  one.

rules:
  - They go to any steady drone, such as an engine or a hum, and climb whatever is standing still.
  - Cold stops them where they are, until they warm up.
  - A shell turns an axe. For some minutes after it splits, what comes out is as soft as custard.

signs:
  sound:
    - a dry ticking
    - a rising, electric whine
    - a slow crack like a knuckle
    - a papery flutter
  trace:
    - a little turret of wet earth
    - a flake of amber shell
    - a smear of something like sap
    - a long, glassy wing
  glimpse:
    - a hunched amber figure
    - a round, red eye
    - something white with your haircut
  touch:
    - a dry, hooked claw
    - a soft, wet, white hand
    - a bristled foreleg

omens:
  - |
    The floor is warm. You can feel it through your shoes, like a seat that somebody has just left. All day
    there have been holes in the ground outside, very round, and about as wide as a pair of shoulders.

    Every bird in the county is sitting on the roof, in the dark, waiting.
  - |
    Somebody is standing outside the window, with both hands up on the frame. It is one of you. It has your
    ears, and the creases of your clothes, all in clear brown, like toffee.

    The wind gets into the slit down its back, and it rocks a little. Under your feet, something ticks.

acts:
  - title: Sixty-four degrees
    line: The ground is warm tonight.
    advice: |
      Show only holes and empty shells, each the likeness of somebody present. Everyone is thirsty, and has
      a small sore on one heel. <Keeper>, who has been here longest, complains of a stiff back and goes to
      lean on something.
    until: they find <keeper> high on a wall <in hall>, split and empty, or at the first wound
  - title: The climb
    line: Anything upright will do.
    text: |
      It starts like rain, but from below. All round you the ground is ticking and lifting, and brown, bent
      backs are shouldering out of it, row behind row, as far as the light goes.

      They stand a moment with the dirt running off them. Then they all walk to the nearest upright thing,
      and start to climb.
    advice: |
      They are slow, hard and everywhere, and follow any motor. Whoever keeps still is climbed. <Help>
      leaves an engine running. <Witness> is <in wilds> with a thermometer, sitting in a tub of ice, and is
      partly thrilled.
    until: they see one split and learn how soft it is, or when column 3 opens
    effect: flicker
    sound: scratching
  - title: Chorus
    line: They have one night, and so have you.
    text: |
      On every wall and tree, a thousand backs crack open together. What leans out is white and wet, with
      red eyes, and hangs there pumping up its wings.

      They have your faces, dozens of each, as smooth as if nothing had ever happened to you. They all take
      a breath, and begin to sing.
    advice: |
      This is the soft hour, and the only chance. When Hardening is full they can fly. Speech is impossible
      out of doors, so have the players mime. <Witness> can point to the chainsaw and to the gas.

clocks:
  - name: Soil warmth
    size: 4
    sound: brood
    advice: |
      Add one at each scene's end, and whenever anything is lit or left running. Each brings up another ring
      of them, nearer to <start>.
  - name: Hardening
    size: 4
    secret: true
    advice: |
      In act three, add one for each low roll. At four their wings are dry, and fire no longer catches them
      all.

clues:
  - name: A county leaflet
    room: start
    text: It has been pushed under the door every spring for five years, and used as a coaster.
    advice: Show it in act one. <Witness> wrote it. It gives the first rule.
    handout:
      title: They Are Due This Year
      text: |
        The young feed on roots for seventeen years, and come to resemble the host. PLEASE DO NOT REMOVE OLD
        TREES. They will find something else.

        On the night, do not run mowers, saws or generators, which they take for a mate. Do not stand still.

        They are harmless to anything with bark.
  - name: Fine white tubes
    room: quiet
    text: |
      Under the place where people rest, hundreds of white threads have come up through the floor. The tips
      are pink.
    advice: This is how they fed, and why everybody is so tired.
  - name: A felling permit
    room: papers
    text: The county seal has been drawn round a jar lid. A sawyer's note is stapled to it.
    advice: The cast forged it. The note leads to Give them a tree.
    handout:
      title: Note from the Sawyer
      text: |
        Took down 60 apple, as agreed. Never saw roots like it, all over little mouths.

        I left the one old tree at the edge of <wilds>, as the saw would not go in. It is dying anyhow.

        My grandfather said that you could send them back down by wetting a root with what they had been
        drinking. He said a lot of things.
  - name: One that stopped
    room: water
    text: |
      One of them is halfway across the floor, under a dripping cold tap, with a claw in the air. Only its
      eye is moving.
    advice: Cold stops them. Ice, an extinguisher or a soaking buys a scene.
  - name: Field notes
    room: wilds
    text: A waterproof notebook. The writing gets larger towards the bottom of the page.
    advice: From <witness>. It leads to Call them to the fire.
    handout:
      title: Tonight
      text: |
        11.40. Shell turns a hatchet.

        12.15. Watched one split. Put my pencil right through it, with no effort. It looked at me with my
        own face. Wings are oily, and went up like gauze.

        12.30. They ALL went to the saw when I ran it. Every one. If they were all soft at once, and all in
        one place.
  - name: The gallery
    room: lair
    text: |
      The floor has fallen into a honeycomb of smooth cells, each with a hollow the shape of a sleeper. You
      can tell which ones were yours.
    advice: |
      There are about forty for each Character. The deepest cells hold next time's, no bigger than a thumb.

gear:
  - room: shed
    item:
      name: Orchard Saw
      icon: chainsaw
      colour: "#cf7416"
      description: It took down sixty trees. With the trigger tied, it holds one long, attractive note.
  - room: store
    item:
      name: Smudge Oil
      icon: jerrycan
      colour: "#c21f33"
      description: Five gallons, left from the days when there was blossom to keep the frost off.

endings:
  - name: Call them to the fire
    text: |
      Soak <shed> in the oil from <store>, and leave the saw running inside: MEND. They come in their
      hundreds, soft and singing, and pile on to it. Somebody has to stay near enough to throw the light,
      and then outrun it: SPORTS. It is hard to watch, with those faces.
    conditions:
      - The oil is poured
      - The saw is running (MEND)
      - They are still soft
      - The fire is lit from close by (SPORTS)
  - name: Give them a tree
    text: |
      Find the last apple tree, at the edge of <wilds>: READ. Each says what they did, and bleeds on the
      root, for a wound. The chorus comes down to it, lays, and dies in drifts. The tree will not last
      seventeen years unless somebody stays to tend it, and sleeps beneath it.
    conditions:
      - They have found the tree (READ)
      - Each has told their secret and taken a wound
      - Somebody promises to stay

nobody: |
  By noon the birds are too full to fly. A few figures are seen on the road to town, pale and rather smooth,
  practising how to say good morning.
pursuit: |
  An engine is the loveliest thing that they have ever heard. The last mile will have to be coasted.
hook: |
  A survivor's doctor is puzzled by an X-ray, but says that it is nothing urgent. It seems to be growing
  very slowly.

secrets:
  - text: <They> drew the county seal on the felling permit, round a jar lid.
    trace: <Their> shell is at the desk <in papers>, still holding a pen
  - text: <They> ran the saw, and saw that the stumps bled pink.
    trace: <Their> boots stand at the edge of a hole outside <shed>
  - text: <They> dug up one of the sleepers, saw whose face it was getting, and filled in the hole.
    trace: Three of <their> shells are on the wall <in hall>, and one is wearing clothes
  - text: <They> got <witness> dismissed from the college, with an unsigned letter.
    trace: <Their> voice is in the chorus, a little flat
  - text: <They> took double the others' share of the timber money.
    trace: <Their> wallet lies <in yard>, under a turret of wet earth
  - text: <They> <has> lost twenty pounds since spring, and <has> started to sound hollow when tapped.
    trace: <They> <is> resting <in quiet>, and can be lifted with one hand

witness:
  tagline: The entomologist nobody listened to
  age: adult
  room: wilds
  about: |
    Lost a college post for going on about an orchard. Has waited years to be proved right, and is not
    enjoying it as much as expected.
  knows: that they are soft after they split
  says: Keep moving, and whatever you do, don't hum.

scares:
  - room: hall
    text: |
      Something drips on your neck. You are on the ceiling, white and wet, hanging backwards out of your own
      split skin.
    check: cool
  - room: quiet
    text: |
      You have kept still for too long. Something has hooked a claw into your belt, and is putting a foot on
      the back of your knee.
    check: sports
  - room: yard
    text: |
      The ground gives like pie crust, and you are in to the hip. Below, something takes your shoe, and
      tries it on.
    check: escape

content: Insects, holes, parasites, bodies that split, doubles, loud noise, fire and blood.
soften: keep the shells and lose the splitting, so that the taken are only pulled underground

pitch:
  complication: [1, 3, 14]
  falseVictory: [2, 4]
  lastShot: [3, 5, 6]

# The text is model-written.
line: A giant moth, which drinks lights so that they never shine again.
backdrop: trails

titles:
  - Wings over the County!
  - The Night Has a Tongue
  - Lights Out for Earth!
  - It Came to the Porch Light

taglines:
  - Forty feet of fluttering doom!
  - Don't leave a light on!
  - First the lamps! Then the eyes!

teaser: The lights of the county are going out, in a straight line. The brightest thing left is here.
legend: |
  For eleven years a caterpillar lived inside the lens of an air-mail beacon, on two million candlepower.
  When the beacon was shut off, it spun. <Horror> has come out hungry, and whatever light it drinks never
  shines again.

origins:
  - |
    The cast found a cocoon the size of a canoe in the old beacon, and hid it <in lair>, meaning to sell the
    silk. They promised <lost> to keep it cold. It has been under a sun lamp for a week, to hurry it along.
  - |
    The cast wanted a crowd at <place>, and took the great lamp out of the old beacon, though <lost> begged
    them to leave it. The thing like a bolster that was stuck to it, they put <in lair>. Last night they lit
    the lamp, and the bolster was empty by morning.

past: |
  You have been keeping something <in lair> that you took from the old beacon, and this morning it was split
  open and empty. Tonight the lamps keep dipping, and the power company has sent a man.

returns: It laid before it left, on the back of a lampshade, and somebody took the lampshade home.

rules:
  - It goes to the brightest light that it can see, and stays until that is finished.
  - It cannot tell a light from its reflection, and a reflection never runs out.
  - It reels away from camphor.

signs:
  sound:
    - a soft, enormous flutter
    - a heavy, furry bump
    - a thin sipping
    - the tink of a cooling bulb
  trace:
    - a drift of grey-gold dust
    - a bulb as black as a plum
    - a scale the size of a saucer
    - a half-eaten mitten
  glimpse:
    - a yellow eye as big as a tyre
    - a feeler like a fern
    - a vast, dusty wing
  touch:
    - a warm, furred foreleg
    - a dry, uncoiling tongue
    - a soft, hooked foot

omens:
  - |
    From the window you can see the lamps along the highway, and the farthest goes out. Then the next. It is
    about the pace of somebody eating peas.

    The man from the power company says that it is only a fuse, and steps outside with his big flashlight.
    You watch the beam go up, and up, and get shorter, like a drink.
  - |
    Something bumps the roof, softly, and all the pictures tilt. A black cord comes in over the top of the
    window, feels about, and fastens on the lamp. The light goes down it in swallows.

    The man from the power company puts in a new bulb. He tries a match. In that corner, now, they only give
    off dark.

acts:
  - title: Dusk
    line: Please switch off when not in use.
    advice: |
      Put out one light in each scene, for good. Set three situations: dust sifts down, and somebody is so
      very sleepy; a tongue wants the flashlight that they are holding; a wingbeat takes the door off. Show
      no more than an eyespot. <Keeper> goes out with a lantern.
    until: <keeper> is found <in yard>, fast asleep, with eyes like two grey pebbles
  - title: Blackout
    line: Is that light really necessary?
    text: |
      The last window in town goes out, and there is only you. Something comes down on the roof, one foot at
      a time, six times. The beams take the weight and complain.

      Then it folds its wings over the building, and you hear it start on the sign.
    advice: |
      <Help> arrives with every lamp flashing. Set three situations: a crossing in the pitch dark; a wool
      coat is eaten with somebody in it; a sleeper has to be dragged clear. <Witness> sits unlit <in wilds>.
      End on a false victory: they put out everything, it leaves, and somebody lights a cigarette to
      celebrate.
    until: that match is struck, or they have read the keeper's log
    effect: lightsOut
    sound: lamp-eater
    restores: true
  - title: The last light
    line: It can see you thinking.
    text: |
      The roof lifts like a lid. Two yellow eyes look in, ten feet apart, and then fold away, for those were
      only its wings. The real ones are red, and much closer.

      There is not a lamp left in the county, and yet it seems to see something. It is looking just above
      your nose, at the place where you have your bright ideas. The tongue unrolls.
    advice: |
      Restore everyone, this once. Set three situations: somebody carries the last light across <hall>;
      somebody sets up the plan in the dark; then it comes down on them all. Go round until its pool is
      empty or they all break away. An empty pool now means a long, grey sleep.
    effect: darken
    sound: lamp-eater
    restores: true

clocks:
  - name: Lights drunk
    size: 8
    sound: lamp-eater
    advice: |
      Add one for each, and say which. At eight there is only what they have hidden, and the great lamp
      <in shed>.
  - name: Sleepers
    secret: true
    advice: Add one for each person that it sips. They all wake when it gives the light back, or is gone.

clues:
  - name: The power company's list
    room: start
    text: It fell from a clipboard, and is thick with dust that makes you yawn.
    advice: Show it in act one. The order is by brightness, which gives the first rule.
    handout:
      title: Faults Reported
      text: |
        8.05. Ball park floodlights.

        8.30. Drive-in, during the kiss.

        8.50. Main Street, both sides.

        9.15. Mrs. Abbott's porch. New bulbs no good. Candles no good. Mrs. Abbott, who was thought very
        bright, cannot be woken.

        Next largest customer: <Place>.
  - name: A licked mirror
    room: water
    text: |
      The bulb in here is untouched. The mirror opposite is covered with dust and tongue marks, hours of
      them.
    advice: It went for the reflection, and could not finish it. This is the first step to A second moon.
  - name: One good coat
    room: store
    text: |
      Every scrap of wool in here has been eaten to the buttons, except for one old overcoat. Its pockets
      rattle.
    advice: |
      Mothballs. The coat will keep one person safe for a situation, and the rest of the drum is behind it.
  - name: A weather balloon
    room: papers
    text: A parcel from the Weather Bureau, never opened. The label says SILVERED, TWELVE FEET, WITH GAS.
    advice: |
      The old beacon's great lamp has ended up <in shed>. With that shining on it, this would be the
      brightest thing in the sky.
  - name: The beacon keeper's log
    room: wilds
    text: The writing is very large, having been done in the dark.
    advice: <Witness> gives it to anyone who owns up to the cocoon. It leads to both endings.
    handout:
      title: Log of Beacon 19
      text: |
        There is a grub in the lens. I have not the heart.

        It is as long as my arm, and glows after meals. It does not digest the light, I think, only keeps
        it. When I opened my camphor chest it hiccuped, and there was last Tuesday's sunset all over the
        room.

        It cries at the moon. I believe that it would go there, if it thought that it was near.
  - name: The cocoon
    room: lair
    text: |
      It is split down one side, and big enough to lie in. The silk gives a faint light, and is stronger
      than rope.
    advice: It comes back here to rest after a large meal. The cocoon would hold it again, if it were dizzy.

gear: []

endings:
  - name: A second moon
    text: |
      The balloon goes up from <wilds> with the great lamp on it, shining like a new dime. The moth drops
      everything and follows, sipping and never finishing, until both are a speck. For a week it snows a
      little light, and the sleepers wake.
    conditions:
      - They have the balloon from <papers>
      - The lamp from <shed> is kept from it until then
      - Its pool is emptied by cunning in act three
  - name: Put up in camphor
    text: |
      It gets the whole drum in the face, and reels back into its cocoon. Then it hiccups. Every light in
      the county comes out at once, and is seen in three states, and what is left would fit on a lapel.
    conditions:
      - They have the mothballs from <store>
      - It is lured to <lair> with a light
      - Its pool is emptied in act three

nobody: |
  The sun comes up as usual, everywhere but at <place>. Pilots use the spot as a landmark. Everybody there
  is sleeping well.
pursuit: They can drive with the headlamps on, briefly, or with them off, into the ditch.
hook: |
  On the underside of a leaf, in neat rows, are four hundred eggs like light bulbs. The leaf is on a truck,
  and the truck is going to Las Vegas.

secrets:
  - text: <They> heard it moving in the cocoon, and told the others that it was the pipes.
    trace: <They> <is> asleep <in lair>, wrapped to the chin
  - text: <They> <has> already sold the silk, twice.
    trace: <Their> order book is <in papers>, under an inch of dust
  - text: <They> <has> been feeding it flashlights, and <has> given it a name.
    trace: <Their> flashlight lies <in yard>, shining a beam of dark
  - text: <They> threw out the warning that <lost> sent, because it had postage due.
    trace: <Their> buttons lie <in store>, with no coat between them
  - text: <They> <is> terrified of the dark, and <has> a lit penlight hidden in one sock.
    trace: <Their> sock hangs from the rafters <in hall>
  - text: <They> cut a piece off the cocoon for a scarf, and <is> wearing it. It glows.
    trace: <Their> shadow is still on the wall <in quiet>

witness:
  tagline: The keeper of a beacon with no lamp
  age: old
  room: wilds
  about: Tended the beacon for thirty years, and knew the creature as a grub. Smells powerfully of camphor.
  knows: that it keeps all the light that it drinks
  says: Put that out, and try to think of something dull.

scares:
  - room: hall
    text: |
      You are feeling your way along the wall, and it has become warm, and furry, and has begun to purr.
      What do you do?
  - room: quiet
    text: |
      Gold dust is sifting down, and you have never been so comfortable. Something thin is feeling for your
      eyelid. What do you do?
  - room: lair
    text: |
      You are holding the only light in the place, and the ceiling has just opened its wings. What do you
      do?

content: A giant insect, total darkness, a threat to the eyes, and people who cannot be woken.
soften: have it sip only lamps, and let the dust do the rest

pitch:
  complication: [2, 6, 20]
  lastShot: [9, 16, 19]

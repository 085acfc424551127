# The text is model-written.
line: A man with a television for a head, whose news comes true.
backdrop: rays

titles:
  - Do Not Adjust Your Set!
  - The Man from Channel One
  - Dead Air
  - We Interrupt This Life!

taglines:
  - Tonight's top story is you!
  - He's coming to you live! You won't be!
  - You can't turn him off!

teaser: The stations have all signed off for the night, and somebody has left the set on.
legend: |
  Channel One was taken off the dial in 1948, in the middle of a sentence. Nobody told the man who was
  reading it. <Horror> has been on the air ever since with no one watching, and has had to start making his
  own news.

origins:
  - |
    The cast built an aerial at <place>, to steal the fights from the city, and got a man reading tomorrow's
    race results. They have done well out of him for a month. Last night <lost> stayed up to watch to the
    end, and is now in the third row.
  - |
    The cast were paid to keep a ratings diary at <place>, and filled it in for a channel that does not
    exist. It was the first audience that he had had in years. He sent a ticket to the studio, and they gave
    it to <lost>, who is now in the third row.

past: |
  You have been getting a channel here that is not in the listings, and doing rather well out of it. <Lost>
  sat up with it last night, and has not been seen today. You have called in a television repairman.

returns: |
  He said that he would be right back. Somebody has bought a second-hand set, and it is time for the
  repeats.

rules:
  - Whatever he reads out comes true in ten minutes, to the letter and no further.
  - He reads any page that is put in his hand, without looking it over.
  - He must stand and smile through a word from the sponsor, whoever gives it.

signs:
  sound:
    - a warm, well-trained voice
    - a burst of tinny applause
    - a high, thin whistle
    - a run of three chimes
  trace:
    - a patch with the colour gone
    - a sheet of yellow copy
    - a little heap of static
    - a twitching length of cable
  glimpse:
    - a square of green light
    - a flickering grey suit
    - a grin with lines across it
  touch:
    - a crackling grey finger
    - a cold chrome microphone
    - a hand with no thickness

omens:
  - |
    The anthem ends, and the picture shrinks to a dot. The repairman pulls out the plug and starts to pack
    his bag. The dot gets bigger.

    "Good evening," says a delighted man. "A repairman vanished tonight at <place>." You all laugh, and turn
    to see how he is taking it. On the screen, somebody with a bag is being shown to a seat.
  - |
    There is a new programme on. It shows a room like this one, from above, with some people in it looking
    at a television. One of them waves, just as you do.

    In the picture, a man in a grey suit is standing behind the repairman. You turn round, and there is
    nobody there. There is no repairman, either. The set applauds.

acts:
  - title: The headlines
    line: Stay tuned.
    advice: |
      Add the repairman to Studio audience. Read a bulletin, then set it as a situation, three times: a
      ceiling falls; somebody is "struck by a car" indoors; somebody is "lost". Reward any quibble, such as
      a toy car. Keep him on the screen.
    until: he reads out the name of <keeper>, who is next seen clapping
  - title: Our feature presentation
    line: Brought to you in black and white.
    text: |
      The colour drains out of the room, from the top down, and runs away under the door. There are faint
      lines across everybody.

      Somebody says that they want to go home, and a great many people laugh. "Isn't that wonderful?" says
      the voice. "Let's meet our contestants."
    advice: |
      <Help> is cut off in mid-sentence. Set three situations: a quiz with one question; a room that turns
      out to be scenery; a cable round an ankle. <Witness> is <in yard>, humming a soap jingle. End on a
      false victory: they smash the set, and he no longer needs it.
    until: they have smashed the set, or have read the continuity sheet
    effect: flicker
    sound: late-announcer
    restores: true
  - title: The late news
    line: And finally.
    text: |
      The cabinet rises from the wreck on a neck of coloured wires, and there is a suit under it, shooting
      its cuffs. The grin goes from one side of the screen to the other.

      "In a moment we join the network, and forty million homes," he says, and taps his papers straight.
      "But first, a sad story from <place>."
    advice: |
      Restore everyone, this once. Set three situations: somebody holds him with a commercial; somebody gets
      to the typewriter or the aerial; then he reads the obituaries of them all. Go round until his pool is
      empty or they all break away. An empty pool now means a seat in the front row.
    effect: darken
    sound: late-announcer
    restores: true

clocks:
  - name: Studio audience
    sound: late-announcer
    advice: |
      Add one for each person that he takes. They can be seen on any screen, clapping, and mouthing advice.
  - name: Pages left
    size: 6
    secret: true
    advice: Add one for each bulletin that he reads. The sixth is the last, and has no survivors in it.

clues:
  - name: Tonight's listings
    room: start
    text: There is a column in the paper that you have never noticed, to the left of Channel Two.
    advice: Show it in act one. It tells them how the night will go, and that he has no sign-off.
    handout:
      title: Channel One
      text: |
        12.00. News. With the people it is about to happen to.

        12.30. Guess Who's Next. Panel game.

        1.00. Film: <Place>. A group of friends do their best. (Last showing.)

        2.00. The Whole Country. New series.

        Close: None.
  - name: A box of soap flakes
    room: water
    text: |
      Somebody was reading the back of it aloud, out of nerves. Two neat shoe prints are burned into the
      floor, where somebody else had to wait.
    advice: Any commercial holds him for as long as the player can keep it up.
  - name: A misprint
    room: store
    text: |
      A used sheet of yellow copy says that this room has been swept by a terrible flour. You are standing
      in it up to the ankles.
    advice: It comes true as written, and he does not check. This is the first step to A correction.
  - name: The ratings diary
    room: papers
    text: |
      Every night for a month is filled in, in your own handwritings. Each entry is a little greyer than the
      last.
    advice: Their watching is what gave him legs. The aerial wire runs from here to <lair>.
  - name: A continuity sheet
    room: yard
    text: It is dated 1948, and the bottom has been torn off and kept in a wallet.
    advice: <Witness> hands it to anyone who admits to watching. It leads to Sign off.
    handout:
      title: Channel One, Last Night
      text: |
        Announcer: "And so we come to the end of"

        (Transmitter off here. Nobody is to tell him. He will only make a speech.)

        The rest, not broadcast: "our day. You have been a wonderful audience, and you may all go home. Good
        night."

        Anthem. All stand.
  - name: The newsroom
    room: lair
    text: |
      A typewriter is going by itself, under a red bulb. Yellow pages drop into a tray, and every so often a
      grey hand comes through the wall for one.
    advice: They can read the next bulletin here. He will take a forgery only if it is on this paper.

gear: []

endings:
  - name: A correction
    text: |
      Their page goes into the tray, or into his hand. He is halfway through it before he hears what he is
      saying, and much too professional to stop. Have a player read it out. It all comes true, to the
      letter, including the spelling.
    conditions:
      - They have typed a bulletin on the paper <in lair>
      - A commercial covers the switch
      - His pool is emptied by cunning in act three
  - name: Sign off
    text: |
      He is given the end of his sentence, and everybody stands and sings. The audience files out of the
      screen, rubbing their hands. "Was I all right?" he asks, and shrinks to a white dot, which lasts until
      morning.
    conditions:
      - They have the continuity sheet
      - The aerial is down, so that he cannot reach the network
      - His pool is emptied in act three, and all stand

nobody: |
  There is nobody at <place> but a warm set. If you turn the dial back past Two, very late, you can see them
  all in the front row. Their hands look sore.
pursuit: The car radio warms up by itself, with a traffic report. It concerns the next bend.
hook: |
  A rocket puts a small bright ball into the sky, which will carry television to the whole world at once.
  Its first signal is three rising chimes.

secrets:
  - text: <They> put up the aerial, and <has> had a picture in <their> fillings ever since.
    trace: <Their> voice comes from a radio <in store>, selling soap
  - text: <They> heard tonight's news last night, and <has> insured the others.
    trace: <Their> policy lies <in papers>, stamped CANCELLED
  - text: <They> saw <lost> on the screen, holding up a sign, and changed the channel.
    trace: <Their> face is on a screen <in quiet>, holding up a sign
  - text: <They> wrote him a fan letter, with this address on it.
    trace: <Their> photograph is <in lair>, signed by somebody else
  - text: <They> would do anything to be on television, and said so in front of the set.
    trace: <Their> shoes are <in hall>, on a cross of white tape
  - text: <They> <has> been going grey from the feet up, and <has> taken to wearing boots.
    trace: <Their> colours are running down the drain <in water>

witness:
  tagline: The engineer who pulled the switch
  age: old
  room: yard
  about: |
    Shut down Channel One, and had not the nerve to tell him. Knows two hundred jingles, for self-defence.
  knows: how his last sentence ends
  says: If he looks at you, sell him something.

scares:
  - room: hall
    text: |
      The picture slips, and the floor goes up past your face and comes round again from below. He is nearer
      each time. What do you do?
  - room: quiet
    text: |
      A spotlight finds you, and a clock starts ticking. For your life, and a set of luggage: what are you
      most ashamed of? What do you do?
  - room: lair
    text: The typewriter has just put down your name, your age and the word "was". What do you do?

content: Being watched, foretold deaths, being trapped and made to smile, and public embarrassment.
soften: keep his bulletins to pratfalls and disappearances

pitch:
  complication: [4, 17, 18]
  lastShot: [16, 18, 20]

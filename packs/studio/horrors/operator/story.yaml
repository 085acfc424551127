# The text is model-written.
line: A dead switchboard operator, with a call that nobody would take.
backdrop: trails

titles:
  - Please Hold
  - Person to Person
  - Let It Ring
  - The Party You Are Calling

taglines:
  - She will keep trying.
  - Will you accept the charges?
  - Whatever you do, don't say hello.

teaser: They once sat and listened to a telephone ring. The caller is still on the line.
legend: |
  In 1947 Lorna Teague stayed at her switchboard while the exchange burned, and rang the whole town out of
  bed. When she rang for help herself, they had all gone. <Horror> now takes up any call that was left to
  ring, and she always gets through.

origins:
  - |
    Two winters ago <lost> rang <place> from a roadside booth, after a crash, with one coin. The cast knew
    who it would be, and were tired of giving lifts. They counted the rings aloud. There were sixty-one.
  - |
    Two winters ago the cast sent <lost> to a booth on a mountain road, to wait for a date that they had
    made up. The snow came on. <Lost.they> rang <place> with one coin, and they were laughing too much to
    pick up. There were sixty-one rings.

past: |
  Two winters ago <lost> rang here from a roadside booth, in the snow, and you let it ring. <Lost.they> was
  found in the morning.

returns: |
  The last call was cut off before the parties had finished. She is sorry for the delay, and has found them
  at a new number.

rules:
  - She can touch only those who have answered her, if only with a hello.
  - She can connect any shut door to any other. There is a click first, and an open door is safe.
  - She must place any call that is asked for by its number, and does nothing else while it rings.

signs:
  sound:
    - half a ring of a bell
    - a long-distance hiss
    - a bright voice saying numbers
    - the whirr of a dial
  trace:
    - a scorched brass plug
    - a length of red cloth cord
    - a print of charred lipstick
    - a pink message slip
  glimpse:
    - a face with amber lamps in it
    - a neat, grey, seated figure
    - a drifting spray of cords
  touch:
    - a coil of red cord
    - a scorched, manicured hand
    - a cold brass tip

omens:
  - |
    A telephone is ringing. It is an old one, with a real bell, and it takes you a while to find it, because
    it is on the floor behind the door. Its cord is burnt off a foot from the wall.

    Nobody moves. You realise that you are all counting, and that you have done this before.
  - |
    Somebody goes out for ice, and shuts the door. There is a click. They come in at once by the same door,
    from a different room, looking puzzled.

    "I'm sorry," says a pleasant voice, from the light fitting. "I was trying to reach all of you. I have a
    call waiting. It has been waiting for some time."

acts:
  - title: Ringing
    line: Somebody ought to get that.
    advice: |
      Put a telephone in every room, then in cupboards. Ask small questions in her voice, and note who
      replies. Cross one door, harmlessly. <Keeper> cannot bear to let a telephone ring.
    until: they find the receiver swinging <in papers>, with <keeper> inside it, or at the first wound
  - title: Crossed lines
    line: All our circuits are busy.
    text: |
      Every door in the building shuts, and you hear them being plugged in: click, click, click, away into
      the distance.

      You open the nearest. It should not be snowing in there. There should not be a road, or a lighted
      booth with frost on the inside of the glass. "Go ahead, caller," says the voice. Then, "I'm sorry.
      They seem to have hung up."
    advice: |
      Shut doors lead wherever you like, and the way out leads to <start>. She borrows voices to get an
      answer. <Help> radios in, and says "Go ahead." <Witness> is <in yard>, with ears stopped, and talks by
      notepad.
    until: they have found her board <in lair>, or when column 3 opens
    effect: slamDoor
    sound: telephone
  - title: Long distance
    line: Go ahead, please.
    text: |
      She is sitting in the air, on a stool that burned long ago, with her ankles crossed. You can see the
      wall through her collar. Cords rise from behind her head and sway, dozens of them, each with a bright
      brass tip.

      Two lamps light in her face. "Thank you for waiting," she says, and a little smoke comes out. "I can
      put you through to the other side now."
    advice: |
      A scream now counts as an answer. Wedged doors are the only sure way about. Each number that they ask
      for buys a few rings. <Witness> has the number of her own position, and hates to use it.

clocks:
  - name: Parties reached
    sound: operator
    advice: |
      Add one the first time that each Character answers her, and have that player note it. She can hurt
      nobody else.
  - name: Numbers left
    size: 4
    secret: true
    advice: |
      Add one whenever they stall her with a call. Whoever they ring picks up, and is hers. At four they
      have nobody left to ask for.

clues:
  - name: A message slip
    room: start
    text: It is pink, and scorched along one edge. It has all your names on it.
    advice: Show it in act one. The last line is her first rule, and the rest leads to Take the call.
    handout:
      title: While You Were In
      text: |
        Caller: <lost>.

        Time: 11.52, two winters ago.

        Telephoned. Telephoned. Telephoned. Is holding.

        Message: It is very cold, and I know that you are there.

        The operator regrets that she can do nothing for parties who do not reply.
  - name: A doorstop
    room: water
    text: |
      This door has swollen, and will not quite shut. Brass scratches run all round the frame, where
      something has tried and tried to plug in.
    advice: She cannot patch an open door. Wedges will give them a safe road from room to room.
  - name: The exchange handbook
    room: store
    text: A small grey book, baked as hard as toast.
    advice: It gives the third rule. Rule 30 is the way to Take the call.
    handout:
      title: Rules for Operators
      text: |
        4. A call asked for by number must be placed at once, whatever else is in hand.

        11. Never ring your own position. The current has nowhere to go but the headset.

        19. The voice should have a smile in it.

        30. An operator may not leave the board, for any cause, until her last call is through and another
        says, "I relieve you."
  - name: A telephone bill
    room: papers
    text: It runs to forty pages, and there is only one call on it. It has not ended yet.
    advice: The call is from the booth. Ask who has seen such a bill before.
  - name: A lineman's tag
    room: yard
    text: A brass disc, black with fire, wrapped in a page from a notepad.
    advice: |
      <Witness> gives it to anyone who writes down what they did. With rule 11, it leads to Ring her own
      number.
    handout:
      title: From a Notepad
      text: |
        DON'T READ THIS ALOUD.

        She rang our house that night. I was six. We all got out, and stood in the street and watched the
        exchange burn, and I could hear our telephone ringing again indoors.

        This came off her board. Position 3, Juniper 0300. It would have to be asked for from her own set,
        with her fuse out.
  - name: The board
    room: lair
    text: |
      A charred switchboard has grown into the wall. Every socket is labelled with a door of this building,
      except for a row at the bottom, which has your names.
    advice: |
      A lamp burns over each who has answered. Pulling a cord frees a door until she notices. There is one
      big fuse, underneath.

gear:
  - room: shed
    item:
      name: Lineman's Handset
      icon: rotary-phone
      colour: "#1f8a9c"
      description: |
        A rubber receiver with a dial in its back and two clips. It will speak on any wire, living or dead.
  - room: store
    hidden: true
    item:
      name: Rubber Gloves
      icon: gloves
      colour: "#cf7416"
      description: Elbow length, and tested to ten thousand volts, a long time ago.

endings:
  - name: Ring her own number
    text: |
      Keep her busy with a call while somebody bridges the fuse <in lair> with a coin: MEND. Clip on the
      handset from <shed>, and ask for Juniper 0300 in a steady voice: COOL. She knows what it will do. She
      says, "Thank you," and rings it, and every bell in the county sounds once.
    conditions:
      - They have the number of her position
      - Her fuse is bridged (MEND)
      - It is asked for at her own board (COOL)
  - name: Take the call
    text: |
      They accept the charges, and each takes the receiver and says why they did not pick up. Somebody stays
      on with <lost> until the end, which takes eleven minutes: COOL. Then the board is clear, and she looks
      round. Whoever says "I relieve you" may have her headset, and keep it.
    conditions:
      - Each has told their secret to the caller
      - Somebody stays on the line (COOL)
      - Somebody relieves her

nobody: |
  The number of <place> is given to a dentist. On wet nights his patients get a crossed line, with several
  young people on it, asking whether anybody is there.
pursuit: The wires run beside the road the whole way, and hang lower at every pole.
hook: |
  Somebody on a crowded train looks at who is calling, sighs, and lets it ring. All down the carriage, very
  softly, the doors click.

secrets:
  - text: <They> had a hand on the receiver that night, and took it off again.
    trace: <Their> hand is on a receiver <in papers>, and will not be parted from it
  - text: <They> started the counting, and took bets.
    trace: <Their> voice is <in hall>, counting, a long way off
  - text: <They> pulled the plug out of the wall at the sixty-first ring.
    trace: <Their> shoes are <in start>, with a red cord running into each
  - text: <They> told the police that the telephone had been out of order all week.
    trace: Something of <their> size is <in store>, wound in cable
  - text: <They> drove past the booth later that night, saw the light on, and did not slow down.
    trace: <Their> outline is <in water>, in frost, on the inside of the glass
  - text: <They> <has> been rung at 11.52 every night since, and last night said hello.
    trace: A lamp is lit <in lair> over <their> name, and it blinks when spoken to

witness:
  tagline: The lineman who has not spoken in years
  age: old
  room: yard
  about: |
    Was a child in one of the houses that she saved. Traces her from fault to fault, with wax in both ears
    and a notepad on a string.
  knows: the number of her own position
  says: It is on the notepad. DON'T SAY HELLO.

scares:
  - room: hall
    text: |
      You go through the door at the end, and come in at the beginning. Ahead of you, somebody in your
      clothes is just going through, with a cord let down behind them.
    check: read
  - room: quiet
    text: |
      Your mother calls from outside the door, to ask whether you are all right in there. The answer is
      already in your mouth.
    check: cool
  - room: lair
    text: The lamp over your name comes on. All the cords on the board lift their heads.
    check: escape

content: |
  Death by fire and by cold, electrocution, strangling cords, a cruel joke, and a call for help ignored.
soften: have the taken simply go through a door, and be heard afterwards on the line

pitch:
  complication: [5, 11, 17]
  falseVictory: [6, 10, 16]
  lastShot: [4, 18, 19]

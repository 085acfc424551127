# The text is model-written.
name: Mister Sunup
sound: mister-sunup
lighting: { left: "#fff2a0", right: "#ff5a2a", glow: "#c8501a" }
description: |
  A breakfast-cereal mascot: a huge, round, yellow papier-mache sun of a head, with bent orange rays,
  pie-cut eyes, rosy cheeks and an enormous grin. Damp has blistered one side. Behind the black mesh of the
  grin are two real eyes. He wears a sky-blue tailcoat, a spotted bow tie and four-fingered white gloves,
  and carries a giant steel spoon with a sharpened rim.

  **Playing him.** He is thrilled to be here. He mimes everything: the tiptoe, the belly laugh, the hands on
  hips at a frowny face. He wants everybody up and smiling, and has a spoon for those who need help. If you
  have died, you are in the Sunup Club, and you cannot stop grinning.
notes: |
  Dale Purdy made four thousand appearances for Sunup Flakes, under a contract that forbade him to be seen
  without the head. The brand was dropped in 1974, while he was on the road, and nobody could reach him. He
  still delivers every prize.

  He cannot break character: for a camera or applause he must do his dance, and he must finish the jingle if
  anyone starts it. The head is only paper, and he is terrified of water.

  **Reveal him in steps:** a jingle on a toy piano; cereal underfoot; a white glove, waving round a door; a
  sunrise at a window, at midnight; the eyes inside the grin.
moves:
  - name: Leave a free gift
    icon: present
    column: 1
    effect: takeGear
    description: |
      What they were carrying is gone. In its place is a small plastic one, in a cellophane bag.
  - name: Play peekaboo
    icon: sun
    column: 1
    effect: story
    map: reveal
    sound: mister-sunup
    description: A big yellow face rises slowly over the edge of something, and sinks again.
  - name: Dig in
    icon: spoon
    column: 2
    effect: wounds
    wounds: 3
    map: behind
    description: He rubs his tummy, winds up his arm, and helps himself.
  - name: Turn that frown around
    icon: lips
    column: 2
    effect: debilitated
    permanent: true
    description: It takes two thumbs and the edge of the spoon. They will never look unhappy again.
  - name: Pick a lucky winner
    icon: sunbeams
    column: 3
    effect: marked
    permanent: true
    map: drag
    sound: music-box
    description: Confetti falls on one Character, and a gloved hand leads them firmly away from the rest.
  - name: Serve breakfast
    icon: spoon
    column: 3
    effect: kill
    sound: mister-sunup
    description: He taps the top of the head twice, as one does with an egg.
  - name: Rise and shine
    icon: light-bulb
    free: true
    effect: story
    map: flicker
    sound: mister-sunup
    description: Every lamp flares the colour of orange juice, and five notes play.
  - name: Make an entrance
    icon: wooden-door
    free: true
    effect: story
    map: open
    description: A door is flung wide, and held for applause. Nobody comes through it yet.

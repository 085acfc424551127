# The text is model-written.
line: A friend whom they made up, who has come to the party.
backdrop: trails

titles:
  - Head Count
  - A Friend of a Friend
  - You Remember Pat
  - Who Brought You?

taglines:
  - Everybody thought it came with somebody else.
  - Count again.
  - It has your eyes.

teaser: They once needed somebody to blame, so they made somebody up. Tonight there is one glass too many.
legend: |
  There is something outside that has no face, name or place of its own, and waits for one to fall vacant.
  When enough people swear to a person who does not exist, that will do. <Horror> arrives with only what was
  said about it, and gets the rest from its friends.

origins:
  - |
    Three years ago the cast drove home drunk from <place>, and ran down <lost>. They told the police that a
    friend of a friend had been driving, somebody called Pat, who ran off. They all swore to it, and have
    been adding details ever since.
  - |
    Three years ago the cast started a fire at <place>, fooling about, and <lost> did not get out. They told
    the police that it was a friend of a friend, somebody called Pat, who ran off. They all swore to it, and
    have been adding details ever since.

past: |
  Three years ago you caused the death of <lost>. You told the police that it was somebody called Pat, whom
  you made up.

returns: The survivors had to explain all those deaths, and they described somebody. It was very touched.

rules:
  - It passes as one of the group until somebody counts heads aloud, pointing.
  - Whatever two of them agree about it, aloud, becomes true, unless they have sworn otherwise.
  - It can stay only while one of them supposes that another brought it.

signs:
  sound:
    - a slightly late laugh
    - one more set of footsteps
    - a friend's voice with a join in it
    - a slow peeling
  trace:
    - one glass too many
    - the backing of a name badge
    - a thread of ordinary wool
    - a strip of somebody's photograph
  glimpse:
    - the back of somebody you know
    - a figure in a familiar sweater
    - a smile in two halves
  touch:
    - a friendly arm
    - a long thumbnail
    - a hand with odd fingers

omens:
  - |
    Somebody pours a drink for everyone, and hands them round, and they come out exactly right. You drink to
    old times. It is a good moment, and somebody says so.

    You put the glasses down in a row. You look at the row, and at each other, and at the row. The one on
    the end is empty too.
  - |
    Somebody has brought a photograph of that summer, and it goes from hand to hand. There you all are.
    There is an arm round two of you, in a grey sweater, that you cannot account for.

    "I look terrible in that one," says somebody, and passes it on.

acts:
  - title: Arrivals
    line: You all know each other.
    advice: |
      Give every number one too high, and join in their talk in a mild voice. When anyone asks who said
      that, move on. Make true whatever two of them agree about Pat. <Keeper> goes off to help that nice
      friend of theirs with something.
    until: they find <keeper> <in quiet>, with a band of stars where the eyes were, or at the first wound
  - title: Mixing
    line: Try to talk to everybody.
    text: |
      The lights go out, and you do the sensible thing, and join hands in a ring. Everybody has somebody on
      each side. Everybody says that they are all right.

      "This is like the old days," says one of you. "I never minded taking the blame, you know. But you
      might have given me a face." The lights come on, and there is a gap in the ring.
    advice: |
      It goes along with anyone who leaves a room, as one of the others. <Help> counts them, and is pleased
      to meet Pat at last. <Witness> sits <in yard> with the old file, and has never believed a word.
    until: they have read their own statement, or when column 3 opens
    effect: lightsOut
    sound: plus-one
  - title: Goodbyes
    line: It has been lovely.
    text: |
      You count aloud, pointing, and your finger arrives at a grey sweater. The badge on it is blank.

      The face is in strips, like a child's book of heads, and none of them lines up. You know that eye. You
      know that half of a mouth. Between the strips it goes down a long way, and there are stars. "Nearly
      done," it says. "Who has a chin that they're not using?"
    advice: |
      Counting no longer drives it off. It has learned the second rule, and uses a stolen voice to agree
      with whatever they blurt out. <Witness> has a pen, a form and a pair of handcuffs.

clocks:
  - name: Strips taken
    size: 6
    sound: plus-one
    advice: |
      Add one for each death, and each hit of three wounds, and say which feature. At six it has a whole
      face, and one of the living has never existed.
  - name: Things agreed
    secret: true
    advice: |
      Add one for each thing that two of them make true of it, and write it down. It keeps them all, the
      useful and the careless.

clues:
  - name: A reply card
    room: start
    text: It was under the glasses. Nobody sent out any cards.
    advice: Show it in act one. The handwriting changes every few words, and each of them knows some of it.
    handout:
      title: R.S.V.P.
      text: |
        Pat will be DELIGHTED to attend.

        Guest of: (All of your names are here, each crossed out in favour of the next.)

        Thank you for the sweater, and the limp, and the aunt in Toledo. It is so nice to be talked about.
        Do let me know if there is anything else that I am.
  - name: The mirror
    room: water
    text: |
      Somebody has been practising in here. Strips of sticking plaster run across the glass, at brow, eye,
      nose and lip, with one of your names on each.
    advice: |
      It shows who is wanted for what. A mirror counts honestly, too: it is always in the reflection.
  - name: Pat's things
    room: store
    text: |
      A bag, with everything in it that you ever said was in it. The things that you did not describe are
      smooth and grey.
    advice: |
      What they agree on comes true. Let them try it: a fear of dogs will work, but "dead" will not, for
      they swore that Pat got away.
  - name: A sworn statement
    room: papers
    text: A carbon copy, with all your signatures, and one more.
    advice: |
      They cannot contradict it, but its last sentence was never finished. This leads to Finish the story.
    handout:
      title: Statement of the Witnesses
      text: |
        It was Pat. We do not know the last name. Medium height, grey sweater, sort of an ordinary face.
        Very strong. Hard to hurt. Good at getting into places.

        We each thought that Pat had come with one of the others.

        Pat got away. The last we saw, Pat was heading for
  - name: A detective's note
    room: yard
    text: It is clipped to a police sketch that has been rubbed out so often that you can see through it.
    advice: <Witness> shows it to anyone who hesitates over the story. It leads to Nobody brought you.
    handout:
      title: Note for the File
      text: |
        There is no Pat. I knew it on the night.

        But last year Pat got a library card. In March, a parking ticket. I have now met two people who were
        at school with Pat.

        It all hangs on one thing: each of them says that somebody else brought Pat. Get them in one room,
        and go round.
  - name: A nest of coats
    room: lair
    text: |
      Somebody has been living here, in the way that they have heard people do. There is a drawing of a
      meal. On the wall are photographs of you all, cut into strips.
    advice: |
      It comes here to try things on, and has no face while it does. Its first badge is on the wall, and
      says PAT.

gear:
  - room: shed
    item:
      name: Instant Camera
      icon: photo-camera
      colour: "#1f8a9c"
      description: Four pictures left. It has no manners, and shows everybody who is there.
  - room: lair
    hidden: true
    item:
      name: Name Badge
      icon: price-tag
      colour: "#b82a86"
      description: HELLO, it says, and PAT, in six handwritings. It is still a little sticky.

endings:
  - name: Nobody brought you
    text: |
      Stand in a ring <in hall>, and count until it is found: READ. Then go round. Each says, "Not with me,"
      and what they really did that night, while it pleads in the voices of their dead: COOL. At the last it
      says, "Oh. How embarrassing," and the strips flutter down.
    conditions:
      - It has been counted out (READ)
      - Each has disowned it, and told their secret (COOL)
      - <Witness> has taken it down
  - name: Finish the story
    text: |
      Write an end to the statement from <papers>, somewhere that nobody comes back from, and have all the
      living swear to it. Then stick the badge from <lair> on its sweater: ATTACK. It has to be what they
      say. It gets its coat and goes, with everything that it has taken, and they are never found out.
    conditions:
      - The statement is finished, and sworn by all
      - It is wearing the badge (ATTACK)
      - Nobody takes a word of it back

nobody: |
  There is one survivor, who is a great help to the police and speaks beautifully at the funerals. All the
  parents feel that they can see something of their own child.
pursuit: They all get in, and it is a squeeze. It was not a squeeze on the way here.
hook: |
  In a house a long way off, a small boy stands over a broken lamp, and says that it was his friend. His
  sister backs him up. The doorbell rings.

secrets:
  - text: <They> did it, and <has> told the story so often that <they> can remember Pat doing it.
    trace: <Their> hands are <in hall>, neatly folded, in grey wool cuffs
  - text: <They> thought of the name, off the side of a pack of butter.
    trace: <Their> name has gone from everything <in papers>
  - text: <They> sat with the police artist for three hours, and enjoyed it.
    trace: <Their> portrait is <in water>, with a strip missing
  - text: <They> <has> been blaming other things on Pat, for years.
    trace: <Their> voice is <in store>, saying that it was somebody else
  - text: <They> wrote to the family of <lost>, as Pat, to say sorry. Pat got a reply.
    trace: <Their> clothes are <in lair>, being tried on
  - text: <They> <has> been meeting Pat for coffee since the spring, and <has> never had a better friend.
    trace: <They> <is> <in quiet>, facing the wall, and there are stars on the wall

witness:
  tagline: The detective who never closed the file
  age: old
  room: yard
  about: |
    Took the statement, and has spent three years watching a suspect come into existence. Counts everybody,
    all the time.
  knows: that nobody brought Pat
  says: How many of you came tonight? No, don't look. Tell me.

scares:
  - room: hall
    text: |
      You have been hurrying along with a friend's hand in yours. Now you see that friend ahead, holding the
      door for you both.
    check: escape
  - room: quiet
    text: |
      It is a relief to talk it over with somebody. They have been stroking your cheek, and have just found
      an edge.
    check: attack
  - room: lair
    text: There is a mirror here, and for a moment you think that it is cracked across. It is not a mirror.
    check: cool

content: Faces peeled away, impostors, doubting one's memory, drunk driving or fire, and lying to the police.
soften: have it copy features and leave a blur, with no peeling

pitch:
  complication: [11, 16, 17]
  falseVictory: [9, 16, 19]
  lastShot: [1, 8, 15]

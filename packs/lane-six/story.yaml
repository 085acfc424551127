# The text is model-written.
tagline: Ten tons of hunger, and it has your lane booked!

acts:
  - title: Settling
    line: October 1957. The last frame of the league final.
    text: |
      October 1957. Rain is coming down on forty miles of marsh, and on one neon comet with a bowling ball for
      a head.

      Inside, it is the last frame of the league final. The jukebox has been unplugged out of respect. On lane
      six, big Carl Lindgren wipes his hands, takes four steps and lets go the best ball of his life. It rolls
      straight and true for fifty feet. Then it goes uphill.

      It slows, stops, and rolls back to him. Carl looks at the judge. He walks down the lane, in breach of
      the rules, to where the boards have risen in a long, smooth hump, and he stamps on it.

      The lights dip. When they come back, there is a hole in lane six, and one rented shoe.

      Behind you, the ball return coughs, and delivers the other.
    advice: |
      Ask where each is standing, and what they have just dropped. Add Carl to Missing. Vernon blames the
      drains. Set three situations: the Nightcrawlers pour out of the ball return; a ridge follows anyone who
      tries the road; a claw cuts off whoever looks for Carl. Show no more of her than that. End the act when
      Deputy Stitt fires at the floor, and is taken in the middle of announcing that he got it.

  - title: Keep still
    line: Thirty people are standing on the furniture.
    text: |
      The deputy's hat rolls round on its brim for a while, and lies down.

      Nobody has to be told. All through the Comet Bowl, thirty people climb onto chairs, counters and each
      other, and stand there in their rented shoes. The rain drums. A pin topples, by itself, and something
      long goes over to see about it.

      "That's settling," whispers Mr. Plumb, from the top of the cigarette machine.

      Somewhere, somebody has begun to get the hiccups.
    advice: |
      Let them find the letter and the field guide. Set three situations: whatever they need is across the
      lanes; the star comes through a wall and feels someone over (press Reveal now); Vernon pours the
      compound on somebody's shoes. Anyone who loses with an empty pool goes to the larder. End the act with a
      false victory: the neon comet crashes through the roof and into the hole, and everybody jumps down and
      stamps their feet.
    sound: star-nose
    restores: true

  - title: The tenth frame
    line: There is time for one rescue and one plan.
    text: |
      It is a fine cheer, and it goes on for some time. There is stamping in it. One by one, people remember
      about the stamping.

      Every ball in the building leaves its rack and rolls, without hurry, towards the pins. The lights
      stutter. With a groan of nails, the Comet Bowl starts to go down, lanes first, like a liner.

      At the end of lane six, twenty-two pink fingers come up through the sparks and open like a flower. She
      has been counting your feet.
    advice: |
      Press Restore everyone, this once. Set three situations: somebody digs out the larder while she is at
      home; somebody else keeps her busy; then she comes up lane six with her mouth open. Set that last for
      everyone, and go round until her pool is empty or they all break away. Any plan that uses what they have
      learned can work. An empty pool can now be a character's end: ask the player how they would like to go.
    sound: star-nose
    effect: flicker
    map: comet-bowl
    reveals: true
    restores: true

clocks:
  - name: Missing
    advice: |
      Add one for everyone she takes: Carl first, then the deputy, then anyone who is not played. All are
      alive in 4. Take one off for each who is dug out.

  - name: Shots fired
    size: 6
    secret: true
    advice: Deputy Stitt has six bullets. Whatever he has not put into the floor is still in his gun, in 4.

  - name: Drums used
    size: 5
    secret: true
    advice: |
      There are five drums of Growth Trial 9, in 5, and she will follow a trail of it anywhere. Vernon opens
      one in act two. The Spare needs another.

clues:
  - name: A rented shoe
    text: |
      It is a size twelve, and still tied. There is no blood on it, only fine, soft earth and a little drool.
      Your fingers go numb where they touch it.
    advice: In 2, at the ball return. Her bite numbs, and Carl has not been eaten.

  - name: The worms are climbing
    text: |
      They are going up the table legs, the coat stand and the walls. Not one of them is interested in you.
      Not one will touch the floor.
    advice: |
      Anywhere, for whoever beats the Nightcrawlers with Wits. They are running away from something that eats
      them.

  - name: A ball on a lane
    text: |
      A dropped ball trundles away down the lane. The boards rise behind it, and follow it all the way to the
      pins, passing you by a yard.
    advice: |
      In 2. She is blind, and goes for whatever shakes the floor. A rolled ball draws her off every time; the
      pinsetters in 3 or the jukebox in 10 drown out everything else.

  - name: A groan
    text: |
      It comes from behind the pinsetters, and some way down. It is Carl Lindgren's voice, very thick, asking
      whether it counted.
    advice: In 3, or at the hole in 2. Everyone she takes is alive in the larder, 4.

  - name: A letter from the government
    text: It has been opened, read, and used as a coaster.
    advice: |
      In 9. Vernon fed the stolen compound to his worms, and something ate the worms. He has known since
      September.
    handout: letter

  - name: A page from a field guide
    text: The book falls open at a small, velvety animal with something the matter with its face.
    advice: |
      In 7, or in Imogen's bag. It gives them every plan: a din (3 or 10), a flood (6), a smell (5), and the
      living larder (4).
    handout: field-guide

  - name: Five drums
    text: |
      They are stencilled GROWTH TRIAL 9, and what has leaked from them glows green. Every drip on the floor
      has been licked up, along with some of the floor.
    advice: |
      In 5. Rusty hauled them. She will follow a trail of it anywhere, even down the ditch in 11, which is the
      Spare.

  - name: The sump pump
    text: |
      It is working very hard, and its pipe goes straight down. The lever has two positions, and one is marked
      NEVER.
    advice: |
      In 6. It keeps the marsh out of her tunnels, and reversed it would fill them in ten minutes. The larder
      is one of them.

endings:
  - name: Strike
    advice: |
      The Comet Bowl folds in on top of her, and the survivors watch the sun rise from the roof of a car. Mrs.
      Lindgren points out that the final was never finished.
    conditions:
      - The larder is dug out, or given up
      - They use force, steam or flood
      - Her pool is emptied in act three

  - name: Spare
    advice: |
      Without more of the compound she shrinks a little every week. By spring, somebody is keeping her in a
      hatbox. Steer for this if nobody wants to hurt her.
    conditions:
      - They have a drum of compound, from 5
      - Her pool is emptied by cunning in act three
      - She follows the drum down the ditch in 11

  - name: Gutter ball
    advice: |
      At dawn the National Guard finds a parking lot and a very large heap of fine, soft earth. It is a long
      winter, and she has plenty put by.
    conditions:
      - She still has dice
      - Everyone has broken away, or been written out

secrets:
  dot-mazur: She was going to say yes to Augie after the tenth frame.
  imogen-sato: She has a four-foot whisker in her handbag, and knows that Lucille wrote the unsigned letter.
  augie-broussard: Lane six has dropped three inches since Monday. He shimmed it and said nothing, for Dot.
  lucille-ortega: She wrote the unsigned letter about the worms, and is leaving on the six o'clock bus.
  rusty-kincaid: He hauled the drums from the government station, and would hate Amos to hear of it.
  amos-thackeray: |
    Three of his graves have sunk, in a line that points here. He has also borrowed Imogen's book.

locations:
  - map: comet-bowl
    room: 1. Concourse
    temptation: |
      The public-address microphone is right there on the counter. Somebody really ought to ask for calm,
      loudly.
    scare: The trophy case starts walking towards you, and something is pushing it. What do you do?

  - map: comet-bowl
    room: 2. The lanes
    temptation: |
      The boards have been quiet for a whole minute, and the pins are still standing. It is only sixty feet.
    scare: |
      You are sixty feet from solid floor, in socks, and the boards behind you are rising. What do you do?

  - map: comet-bowl
    room: 3. Pinsetter alley
    temptation: |
      Somebody is groaning, just beyond the last machine. You could get to him along the catwalk, on your
      hands and knees.
    scare: |
      Something wet and pink comes round the corner, with a great many fingers, and begins, gently, to read
      your face. What do you do?

  - map: comet-bowl
    room: 4. The larder
    temptation: Nothing seems to be at home, and the earth is quite soft. You could dig with your hands.
    scare: |
      You have dug somebody half out of the wall when they look past you, and try very hard to speak. What do
      you do?

  - map: comet-bowl
    room: 5. Worm room
    temptation: |
      Something is glowing green behind the split bins, and it has a label. You could read it if you went
      right in.
    scare: |
      A knot of worms as big as a sofa drops from the rafters, and winds up you like a vine. What do you do?
    monster: nightcrawlers

  - map: comet-bowl
    room: 6. Boiler room
    temptation: There is a big lever on the pump, on the far side of the boiler. You could just squeeze by.
    scare: The floor tips, the boiler leans, and a steam pipe swings across your way out. What do you do?

  - map: comet-bowl
    room: 7. Bait shop
    temptation: |
      There is a shotgun over the counter. You would only have to wade through some spilled shark line.
    scare: Something takes the line that is tangled round your ankle, and runs with it. What do you do?

  - map: comet-bowl
    room: 8. Kitchen
    temptation: |
      There are cleavers in here, and hot fat, and a gallon of horseradish on the top shelf. You could reach
      it from the freezer.
    scare: You are on top of the freezer, and the room is going down like an elevator. What do you do?

  - map: comet-bowl
    room: 9. Office
    temptation: |
      The telephone is dead, but the short-wave set is warm. You could raise the National Guard, if you
      shouted.
    scare: |
      The owner's desk drops through the floor, with the microphone cord round your wrist. What do you do?

  - map: comet-bowl
    room: 10. The Orbit Room
    temptation: |
      There is carpet in here, and company, and nobody minding the bar. You could put your feet up for a
      minute.
    scare: |
      Someone leans on the jukebox, and it starts to play, and the carpet under you begins to keep time. What
      do you do?

  - map: comet-bowl
    room: 11. Parking lot
    temptation: |
      The car is twenty yards off, and the water on the road may not be as deep as it looks. Somebody has to
      go for help.
    scare: The asphalt humps up and comes after you, throwing parking meters aside. What do you do?

name: The Floor Guard
sound: floor-guard
lighting: { left: "#5ff0ff", right: "#ff3d6e", glow: "#b30f22" }
description: |
  A tall man in a scorched referee's shirt, with a face made of little square mirrors. He carries a long steel
  floor scraper, ground bright. He never walks and he never speaks: there is the hum of eight wheels, and a
  whistle.

  **Playing him.** He enforces the rules of the rink: no running, no drinking, no going the wrong way. One
  blast is a warning, two are a last warning, and there is no third. Let them hear him before they see him,
  and let them see themselves in his face before the end.
notes: |
  He was Lowell Pruitt, the Moonglow's floor guard, who was under the mirror ball when it fell in 1979. The
  crew dragged him to the boiler room and let the fire take the blame. He was still breathing.

  He wants the session closed properly: everyone off the floor, and the incident report filled in truthfully.
  Blows only slow him. He stops dead to listen whenever the last-skate record plays, once for each side.

  **Reveal him in steps:** wheels in another room; wet tracks; spots of light sliding along a wall; stripes at
  the far end of the rink; the face.
moves:
  - name: Blow the whistle
    icon: whistle
    column: 1
    effect: incapacitated
    sound: whistle
    description: One blast, from much too close, drops a Character to their knees with their ears ringing.
  - name: Reverse direction
    icon: roller-skate
    column: 2
    effect: wounds
    wounds: 3
    map: reveal
    sound: wheels
    description: The wheels that were behind them are suddenly ahead, and the scraper comes through at full speed.
  - name: Call the last skate
    icon: cracked-mask
    column: 3
    effect: marked
    permanent: true
    map: behind
    sound: slow-record
    description: The speakers dedicate a slow song to one Character. He is right behind them, waiting to be asked.
  - name: Confiscate it
    icon: toolbox
    column: 1
    effect: takeGear
    description: It was in their hand a moment ago. It turns up later in the lost-property box, neatly labelled.
  - name: Send them to the bench
    icon: roller-skate
    column: 2
    effect: trapped
    description: Their laces are knotted to the nearest fixture, wet and tight. Five minutes, to think about what they did.
  - name: Bring down the ball
    icon: cracked-mask
    column: 3
    effect: kill
    sound: chain
    description: Wherever they are, there is a chain overhead, and squares of light closing in around their feet.
  - name: Give a warning
    icon: whistle
    free: true
    effect: story
    sound: whistle
    description: One short, soft note from another room. Somebody has broken a rule, and it has been noted.
  - name: Spin the ball
    icon: sparkles
    free: true
    effect: story
    map: flicker
    description: The lamps stutter, and little squares of light slide round a room that has no mirror ball.

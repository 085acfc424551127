name: The Floor Guard
sound: floor-guard
lighting: { left: "#5ff0ff", right: "#ff4f9a", glow: "#0f8f9c" }
description: |
  A tall man in a pressed security uniform, wearing the face of a shop mannequin. It smiles. Where it has
  cracked, there are little square mirrors underneath. He carries the long hooked pole that pulls down the
  shutters. He still never walks, but he has found the public-address system.

  **Playing him.** He is running a training session, and he is patient until he is not. One whistle means
  _places_. Two mean _you are dismissed_. He straightens what he knocks over, and he writes everything down.
notes: |
  He is Lowell Pruitt, late of the Moonglow Roller Rink, and he came with the floor. Whatever was done to
  him in 1986, he is as sound as the boards are.

  Being told the truth was not enough. He wants to see the night of 1979 go properly, just once, and he will
  stage it until it does. He has never imagined that anyone would come back for him, and has no rule for it.

  **Reveal him in steps:** a camera that turns to follow; wet tracks on new tile; a peaked cap on a monitor; one
  mannequin too many; the smile, and what is under it.
moves:
  - name: Call places
    icon: megaphone
    column: 1
    effect: story
    map: drag
    sound: whistle
    description: The hook takes a Character by the collar, slides them across the polish and leaves them on a chalk cross.
  - name: Check their bag
    icon: price-tag
    column: 1
    effect: takeGear
    description: They have no receipt for it. It turns up later in a shop window, in a mannequin's hand, with a price on.
  - name: Bring down the shutter
    icon: meat-hook
    column: 2
    effect: wounds
    wounds: 3
    map: slam
    sound: chain
    description: Two hundred pounds of steel slats, all at once, on whoever was nearly through.
  - name: Stand among the dummies
    icon: puppet
    column: 2
    effect: story
    map: appear
    sound: wheels
    description: Somebody has put caps on the mannequins. One of them is rolling, very slightly, downhill.
  - name: Cast the injured party
    icon: id-card
    column: 3
    effect: marked
    permanent: true
    map: behind
    sound: slow-record
    description: Two hands come over a Character's shoulders and pin on a new badge, deeply. It says LOWELL.
  - name: Let them go
    icon: escalator
    column: 3
    effect: kill
    sound: glass
    description: It is not working out. They are next seen in a window display, beautifully dressed.
  - name: Page them
    icon: megaphone
    free: true
    effect: story
    sound: store-chime
    description: A chime, and the speakers ask for one Character by the name on their badge. They are wanted on the floor.
  - name: Turn the camera
    icon: cctv-camera
    free: true
    effect: story
    map: flicker
    description: The tubes stutter. When they steady, every camera and every mannequin in the room is facing the same person.

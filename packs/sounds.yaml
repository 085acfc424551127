# Every sound in the playlists, in order. An id names a recipe in tools/sound/recipes, a file and a document, so it
# never changes. Players can read the name of what is playing, so no name or caption says which monster it is.

- id: score-1
  kind: score
  loop: true
  name: "Score 1: Something Is Wrong"
  caption: "[a slow synthesiser pulse, and a thin tune]"

- id: score-2
  kind: score
  loop: true
  name: "Score 2: It Knows You Are Here"
  caption: "[the synthesiser quickens]"

- id: score-3
  kind: score
  loop: true
  name: "Score 3: Run"
  caption: "[the synthesiser pounds, and a high note climbs]"

- id: frights-theme
  kind: score
  loop: true
  name: Frights! Theme
  caption: "[a theremin wavers through a waltz]"

- id: wind
  kind: ambience
  loop: true
  name: Wind
  caption: "[wind moans, and drops]"

- id: rain
  kind: ambience
  loop: true
  name: Rain
  caption: "[steady rain, and a gutter dripping]"

- id: marsh
  kind: ambience
  loop: true
  name: Marsh
  caption: "[water laps, and frogs call]"

- id: machinery
  kind: ambience
  loop: true
  name: Machinery
  caption: "[machinery throbs and clanks]"

- id: empty-building
  kind: ambience
  loop: true
  name: Empty Building
  caption: "[the lights hum in an empty building]"

- id: heartbeat
  kind: heartbeat
  loop: true
  name: Heartbeat
  caption: "[a slow heartbeat]"

- id: racing-heart
  kind: heartbeat
  loop: true
  name: Racing Heart
  caption: "[a racing heartbeat]"

- id: reveal
  kind: sting
  loop: false
  name: The Reveal
  caption: "[a crash of harsh chords]"

- id: death
  kind: sting
  loop: false
  name: A Death
  caption: "[a chord runs down, and a bell tolls]"

- id: comeback
  kind: sting
  loop: false
  name: A Comeback
  caption: "[a heart starts, and the music lifts]"

- id: body-found
  kind: sting
  loop: false
  name: A Body Found
  caption: "[a low clang, and a rising whine]"

- id: footsteps
  kind: noise
  loop: false
  name: Footsteps
  caption: "[footsteps come closer, and stop]"

- id: three-knocks
  kind: noise
  loop: false
  name: Three Knocks
  caption: "[three slow knocks]"

- id: glass
  kind: noise
  loop: false
  name: Breaking Glass
  caption: "[glass breaks]"

- id: pipes
  kind: noise
  loop: false
  name: Pipes
  caption: "[something bangs along the pipes]"

- id: telephone
  kind: noise
  loop: false
  name: Telephone
  caption: "[a telephone rings, and is picked up]"

- id: music-box
  kind: noise
  loop: false
  name: Music Box
  caption: "[a music box runs down]"

- id: chain
  kind: noise
  loop: false
  name: Chain
  caption: "[a chain drags across the floor]"

- id: scratching
  kind: noise
  loop: false
  name: Scratching
  caption: "[nails scratch at wood]"

- id: floor-guard
  kind: signature
  loop: false
  name: Wheels and a Whistle
  caption: "[wheels roll past, then two blasts of a whistle]"

- id: whistle
  kind: signature
  loop: false
  name: One Whistle
  caption: "[one blast of a whistle]"

- id: wheels
  kind: signature
  loop: false
  name: Wheels
  caption: "[wheels hum across a wooden floor]"

- id: slow-record
  kind: signature
  loop: true
  name: The Slow Record
  caption: "[a warped record plays a slow waltz]"

- id: rig
  kind: signature
  loop: false
  name: A Call in the Reeds
  caption: "[wet wood creaks, a duck call sounds, and others answer]"

- id: aperture
  kind: signature
  loop: false
  name: The Click
  caption: "[a hum gathers, then one enormous click]"

- id: star-nose
  kind: signature
  loop: false
  name: Under the Floor
  caption: "[the floor rumbles, and something sniffs]"

- id: nightcrawlers
  kind: signature
  loop: false
  name: Something Wet
  caption: "[something wet squirms and tightens]"

- id: hostess
  kind: signature
  loop: false
  name: A Jingle and Steam
  caption: "[motors whirr, a jingle goes flat, and steam hisses]"

- id: lamp-eater
  kind: signature
  loop: false
  name: Wings at the Lamp
  caption: "[huge wings beat, and a lamp dies]"

- id: late-announcer
  kind: signature
  loop: false
  name: After the Anthem
  caption: "[a test tone, then a voice in the static]"

- id: mister-lantern
  kind: signature
  loop: false
  name: Humming in the Fog
  caption: "[surf, a far bell, and somebody humming]"

- id: tenant
  kind: signature
  loop: false
  name: Timbers and a Doorbell
  caption: "[timbers groan, a doorbell rings, and heavy legs scuttle]"

- id: thirst
  kind: signature
  loop: false
  name: The Last Drop
  caption: "[a Geiger counter ticks, and a drain is sucked dry]"

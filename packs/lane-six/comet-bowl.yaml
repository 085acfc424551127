name: The Comet Bowl
darkness: 0.35
ambience: rain
walls: "#3f5a50"
tint: "#0c3014"

grid: |
  . . . . . . . . . . . . . . . . . . . . . . m ~ ~
  . . P P P P P P P P P P P P L L L L W W W W m m ~
  . . P P P P P P P P P P P P L L L L W W W W m m ~
  . . A A A A A A A A A A A A L L L L W W W W m m ~
  . . A A A A A A A A A A A A L L L L W W W W m m ~
  . . A A A A A A A A A A A A B B B B S S S S m m ~
  . . A A A A A A A A A A A A B B B B S S S S m m ~
  . . A A A A A A A A A A A A B B B B S S S S m m ~
  . . A A A A A A A A A A A A K K K K O O O O m ~ ~
  . . A A A A A A A A A A A A K K K K O O O O m ~ ~
  . . C C C C C C C C C C C C K K K K O O O O m ~ ~
  . . C C C C C C C C C C C C G G G G G G G G m m ~
  . . C C C C C C C C C C C C G G G G G G G G m m ~
  . . C C C C C C C C C C C C G G G G G G G G m m ~
  . . C C C C C C C C C C C C G G G G G G G G m m ~
  = = = = = = = = = = = = = = = = = = = = = = m m ~
  = = = = = = = = = = = = = = = = = = = = = = m m ~
  = = = = = = = = = = = = = = = = = = = = = = m m ~

areas:
  "~": { name: Ditch, floor: water, colour: "#24504a", outdoors: true }
  ".": { name: Verge, floor: grass, colour: "#34522c", outdoors: true }
  "=": { name: Parking lot, floor: asphalt, colour: "#40444a", outdoors: true }
  m: { name: Bank, floor: mud, colour: "#54482e", outdoors: true }
  A: { name: Lanes, floor: maple, colour: "#8a6238" }
  C: { name: Concourse, floor: terrazzo, colour: "#b4b090" }
  P: { name: Pinsetter alley, floor: concrete, colour: "#62665e" }
  L: { name: Larder, floor: mud, colour: "#4a3826" }
  W: { name: Worm room, floor: brick, colour: "#6b5644" }
  B: { name: Boiler room, floor: concrete, colour: "#5a5650" }
  S: { name: Bait shop, floor: planks, colour: "#8a7a58" }
  K: { name: Kitchen, floor: checker, colour: "#3f8a7a" }
  O: { name: Office, floor: planks, colour: "#7a5236" }
  G: { name: Lounge, floor: carpet, colour: "#5a2c3c" }

start: [8, 12]
horror: [[16, 2]]
extras: { nightcrawlers: [20, 2], vernon-plumb: [4, 12], orval-stitt: [12, 8], bea-lindgren: [15, 12] }

openings:
  - { kind: arch, from: [2, 10], to: [14, 10] }
  - { kind: door, from: [2, 3], to: [3, 3] }
  - { kind: door, from: [13, 3], to: [14, 3] }
  - { kind: door, from: [2, 1], to: [2, 2] }
  - { kind: door, from: [14, 1], to: [14, 2] }
  - { kind: door, from: [15, 5], to: [16, 5] }
  - { kind: door, from: [18, 6], to: [18, 7] }
  - { kind: door, from: [20, 5], to: [21, 5] }
  - { kind: door, from: [22, 6], to: [22, 7] }
  - { kind: door, from: [14, 7], to: [14, 8] }
  - { kind: door, from: [14, 8], to: [15, 8] }
  - { kind: door, from: [20, 8], to: [21, 8] }
  - { kind: door, from: [16, 11], to: [17, 11] }
  - { kind: door, from: [20, 11], to: [21, 11] }
  - { kind: door, from: [14, 12], to: [14, 14] }
  - { kind: door, from: [7, 15], to: [9, 15] }
  - { kind: door, from: [22, 13], to: [22, 14] }
  - { kind: window, from: [3, 15], to: [6, 15] }
  - { kind: window, from: [10, 15], to: [13, 15] }
  - { kind: window, from: [16, 15], to: [20, 15] }
  - { kind: window, from: [22, 9], to: [22, 10] }

lights:
  - { at: [8.5, 12.4], radius: 5, colour: "#ffe0a0" }
  - { at: [5, 6.5], radius: 4.5, colour: "#fff0c8" }
  - { at: [11, 6.5], radius: 4.5, colour: "#c8ff7a", flicker: true }
  - { at: [5, 2], radius: 3.5, colour: "#ffc46b" }
  - { at: [11, 2], radius: 3, colour: "#ffc46b", flicker: true }
  - { at: [16, 3], radius: 2.5, colour: "#8aff4a", flicker: true }
  - { at: [20, 3], radius: 2.6, colour: "#b0ff3a" }
  - { at: [16, 6.5], radius: 2.5, colour: "#ff7a3a", flicker: true }
  - { at: [20, 6.5], radius: 2.5, colour: "#fff0c8" }
  - { at: [16, 9.5], radius: 2.5, colour: "#f0faff" }
  - { at: [20, 9.5], radius: 2.4, colour: "#ffd27a" }
  - { at: [18, 13], radius: 4, colour: "#ff7a9a" }
  - { at: [8, 16.2], radius: 5, colour: "#7affc8", flicker: true }
  - { at: [22.8, 7], radius: 3, colour: "#d6ff7a" }

pins:
  # These two mirror each other in the arch, so that their rooms meet there.
  - { at: [8.5, 11.5], heading: 1. Concourse }
  - { at: [8.5, 8.5], heading: 2. The lanes }
  - { at: [8, 2.4], heading: 3. Pinsetter alley }
  - { at: [15, 3.6], heading: 4. The larder }
  - { at: [20, 3], heading: 5. Worm room }
  - { at: [16.4, 6.4], heading: 6. Boiler room }
  - { at: [20, 6.6], heading: 7. Bait shop }
  - { at: [16, 9.6], heading: 8. Kitchen }
  - { at: [19.2, 10.3], heading: 9. Office }
  - { at: [18, 13], heading: 10. The Orbit Room }
  - { at: [13, 16.4], heading: 11. Parking lot }

props:
  # Lanes and pinsetters
  - { kind: lane, at: [3.75, 6.1] }
  - { kind: generator, at: [3.75, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: lane, at: [5.45, 6.1] }
  - { kind: generator, at: [5.45, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: lane, at: [7.15, 6.1] }
  - { kind: generator, at: [7.15, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: lane, at: [8.85, 6.1] }
  - { kind: generator, at: [8.85, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: lane, at: [10.55, 6.1] }
  - { kind: generator, at: [10.55, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: lane, at: [12.25, 6.1] }
  - { kind: generator, at: [12.25, 2.5], size: [1.3, 0.7], colour: "#4f7a70" }
  - { kind: ball-return, at: [4.6, 8.6] }
  - { kind: bench, at: [4.6, 9.7], size: [2.2, 0.36], turn: 180, colour: "#d8583a" }
  - { kind: ball-return, at: [8, 8.6] }
  - { kind: bench, at: [8, 9.7], size: [2.2, 0.36], turn: 180, colour: "#d8583a" }
  - { kind: ball-return, at: [11.4, 8.6] }
  - { kind: bench, at: [11.4, 9.7], size: [2.2, 0.36], turn: 180, colour: "#d8583a" }
  - { kind: molehill, at: [12.2, 5.4], size: [2.6, 2.6] }
  - { kind: pins, at: [10.8, 5.6], size: [3, 3] }
  - { kind: planks, at: [11.2, 6.8], turn: 40, colour: "#dcb070" }
  - { kind: planks, at: [12.8, 7], turn: -60, colour: "#dcb070" }
  - { kind: planks, at: [11, 4.5], turn: -30, colour: "#dcb070" }
  - { kind: crack, at: [10, 6], turn: 20 }
  - { kind: workbench, at: [5, 1.42], size: [2.2, 0.55] }
  - { kind: pins, at: [9, 1.6], size: [3, 0.8] }
  - { kind: pipe, at: [10, 1.2], size: [6, 0.14] }
  # Concourse
  - { kind: rug, at: [8.3, 12.5], size: [4.4, 2.8], colour: "#1f6a64" }
  - { kind: counter, at: [3.9, 12.4], size: [2.8, 0.55], turn: -90, colour: "#d8583a" }
  - { kind: shelves, at: [2.32, 12.4], size: [3, 0.4], turn: -90 }
  - { kind: lockers, at: [4.4, 14.68], size: [2.6, 0.38], turn: 180, colour: "#3f9a8c" }
  - { kind: card-table, at: [12.3, 11.4] }
  - { kind: pinball, at: [11.7, 14.2], turn: 180 }
  - { kind: pinball, at: [12.6, 14.2], turn: 180 }
  - { kind: plant, at: [2.5, 10.5] }
  - { kind: plant, at: [13.5, 14.5] }
  - { kind: litter, at: [6, 11] }
  - { kind: balloons, at: [5.4, 10.5] }
  # Larder and worm room
  - { kind: molehill, at: [16.5, 2.5], size: [2.6, 2.6] }
  - { kind: pins, at: [15, 3.8], size: [1.6, 1.6] }
  - { kind: box, at: [17.4, 4.4], turn: 20 }
  - { kind: shelves, at: [14.34, 3.2], turn: -90 }
  - { kind: worm-bed, at: [19, 1.6] }
  - { kind: worm-bed, at: [21, 1.6] }
  - { kind: worm-bed, at: [18.6, 3.3], turn: 90 }
  - { kind: puddle, at: [20.6, 3.6], colour: "#8ad82a" }
  - { kind: drum, at: [21.6, 2.6], colour: "#d8c030" }
  - { kind: drum, at: [21.6, 3.2], colour: "#d8c030" }
  - { kind: drum, at: [21.6, 3.8], colour: "#d8c030" }
  - { kind: drum, at: [21.5, 4.5], colour: "#d8c030" }
  - { kind: drum, at: [19.4, 4.55], colour: "#d8c030" }
  # Boiler room, shop, kitchen and office
  - { kind: boiler, at: [17.1, 5.85], size: [1.3, 1.3] }
  - { kind: generator, at: [16.8, 7.5], size: [1.2, 0.65] }
  - { kind: pipe, at: [14.2, 6], size: [1.8, 0.14], turn: 90 }
  - { kind: drain, at: [15.4, 6.8] }
  - { kind: puddle, at: [15.4, 6.6] }
  - { kind: counter, at: [19, 7.55], size: [1.7, 0.5], turn: 180 }
  - { kind: gun-rack, at: [19, 5.35] }
  - { kind: net, at: [21.2, 7.3], size: [1.1, 0.9] }
  - { kind: shelves, at: [21.68, 5.55], size: [0.8, 0.4], turn: 90 }
  - { kind: range, at: [16.6, 8.45] }
  - { kind: freezer, at: [14.45, 10.1], turn: -90 }
  - { kind: sinks, at: [17.68, 9.9], size: [1.4, 0.45], turn: 90 }
  - { kind: rug, at: [20, 9.6] }
  - { kind: desk, at: [19, 8.9] }
  - { kind: chair, at: [19, 8.35] }
  - { kind: safe, at: [21.55, 10.5] }
  - { kind: console, at: [21.55, 8.9], size: [1.1, 0.55], turn: 90 }
  - { kind: litter, at: [20.2, 9.9] }
  # Lounge
  - { kind: counter, at: [18.5, 11.75], size: [2.6, 0.55], colour: "#7a3a26" }
  - { kind: stool, at: [17.6, 12.35] }
  - { kind: stool, at: [18.2, 12.35] }
  - { kind: stool, at: [18.8, 12.35] }
  - { kind: stool, at: [19.4, 12.35] }
  - { kind: booth, at: [15.9, 14.35], colour: "#b8242f" }
  - { kind: booth, at: [17.8, 14.35], colour: "#b8242f" }
  - { kind: booth, at: [19.7, 14.35], colour: "#b8242f" }
  - { kind: cabinet, at: [14.6, 11.5], colour: "#e8b838" }
  - { kind: plant, at: [21.5, 11.5] }
  - { kind: glass, at: [20.6, 12.8] }
  - { kind: plant, at: [21.4, 14.5] }
  # Outside
  - { kind: car, at: [3.4, 16.5], turn: 84, colour: "#4fb0a8" }
  - { kind: car, at: [17.6, 16.6], turn: -96, colour: "#c8342a" }
  - { kind: car, at: [11.2, 17.1], turn: 100, colour: "#e8d8a0" }
  - { kind: molehill, at: [14.6, 16.2], size: [1.5, 1.5] }
  - { kind: crack, at: [13, 15.8], turn: 10 }
  - { kind: puddle, at: [6.6, 17] }
  - { kind: puddle, at: [20.6, 17.2] }
  - { kind: lamp-post, at: [5.8, 15.6] }
  - { kind: phone-booth, at: [21, 15.6] }
  - { kind: skiff, at: [23.7, 9.4], turn: 8 }
  - { kind: reeds, at: [23.6, 2] }
  - { kind: reeds, at: [23.8, 5] }
  - { kind: reeds, at: [23.6, 13] }
  - { kind: reeds, at: [23.6, 16.6] }
  - { kind: molehill, at: [0.9, 4.4], size: [1.3, 1.3] }
  - { kind: molehill, at: [1, 8], size: [1.3, 1.3] }
  - { kind: tree, at: [0.2, 12.4], size: [2.6, 2.6] }
  - { kind: bush, at: [0.6, 0.6] }
  - { kind: bush, at: [1.2, 6.2] }
  - { kind: bush, at: [9, 0.3] }
  - { kind: bush, at: [17, 0.3] }

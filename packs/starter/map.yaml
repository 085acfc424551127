name: Moonglow Roller Rink
darkness: 0.5
ambience: empty-building

grid: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . B B B B W W W W W . . . . O O O O . . . . . . . G G G .
  . . B B B B W W W W W D D D D O O O O K K K K K . . G G G .
  . . B B B B W W W W W D D D D O O O O K K K K K : : G G G .
  . . H H H H H H H H H H H H H H H H H K K K K K : : : : . .
  . . H H H H H H H H H H H H H H H H H S S S S S : : : : . .
  . . H H H H H H H H H H H H H H H H H S S S S S : : : : . .
  . . H H H H H H H H H H H H H H H H H S S S S S : : : : . .
  . . H H H H H H H H H H H H H H H H H S S S S S : : : : . .
  . . H H H H H H H H H H H H H H H H H S S S S S : : : : . .
  . . H H H H H H H H H H H H H H H H H A A A A A : : : . . .
  . . H H H H H H H H H H H H H H H H H A A A A A : : : . . .
  . . H H H H H H H H H H H H H H H H H A A A A A : : : . . .
  . . R R R R T T T T T L L L L P P P P A A A A A : : : . . .
  . . R R R R T T T T T L L L L P P P P A A A A A : : : . . .
  . . R R R R T T T T T L L L L P P P P - - - - - : : : . . .
  . . - - - - - - - - - - - - - - - - - - - - - - : : : . . .
  . . = = = = = = = = = = = = = = = = = = = = = = = = = . . .
  . . = = = = = = = = = = = = = = = = = = = = = = = = = . . .
  . . = = = = = = = = = = = = = = = = = = = = = = = = = = = =
  . . = = = = = = = = = = = = = = = = = = = = = = = = = = = =
  . . = = = = = = = = = = = = = = = = = = = = = = = = = = = =

areas:
  ".": { name: Woods, floor: grass, colour: "#2c4630", outdoors: true }
  ":": { name: Yard, floor: gravel, colour: "#6a6258", outdoors: true }
  "=": { name: Parking lot, floor: asphalt, colour: "#3a3a44", outdoors: true }
  "-": { name: Sidewalk, floor: concrete, colour: "#7c7878", outdoors: true }
  H: { name: Rink, floor: confetti, colour: "#271d4d" }
  L: { name: Lobby, floor: terrazzo, colour: "#a8927c" }
  T: { name: Skate rental, floor: carpet, colour: "#6b3a34" }
  R: { name: Restrooms, floor: tile, colour: "#7fa8a0" }
  P: { name: Party room, floor: checker, colour: "#6fa0a8" }
  A: { name: Arcade, floor: confetti, colour: "#161c30" }
  S: { name: Snack bar, floor: checker, colour: "#34303c" }
  K: { name: Kitchen, floor: tile, colour: "#96583f" }
  O: { name: Office, floor: planks, colour: "#7d5836" }
  D: { name: DJ booth, floor: carpet, colour: "#4a3352" }
  W: { name: Workshop, floor: concrete, colour: "#77746a" }
  B: { name: Boiler room, floor: concrete, colour: "#544a48" }
  G: { name: Generator shed, floor: planks, colour: "#665844" }

start: [10, 8]
horror: [[4, 2]]
extras: { walt-dorsey: [21, 16] }

openings:
  # Outside doors
  - { kind: door, from: [12, 16], to: [14, 16] }
  - { kind: door, from: [24, 3], to: [24, 4] }
  - { kind: door, from: [27, 4], to: [28, 4] }
  - { kind: locked, from: [2, 8], to: [2, 9] }
  # Around the rink
  - { kind: door, from: [8, 4], to: [9, 4] }
  - { kind: door, from: [11, 4], to: [12, 4] }
  - { kind: door, from: [16, 4], to: [17, 4] }
  - { kind: door, from: [3, 13], to: [4, 13] }
  - { kind: door, from: [12, 13], to: [14, 13] }
  - { kind: door, from: [16, 13], to: [17, 13] }
  - { kind: arch, from: [8, 13], to: [10, 13] }
  - { kind: arch, from: [19, 6], to: [19, 8] }
  - { kind: arch, from: [19, 11], to: [19, 12] }
  - { kind: window, from: [12, 4], to: [14, 4] }
  # Between rooms
  - { kind: door, from: [6, 2], to: [6, 3] }
  - { kind: door, from: [15, 3], to: [15, 4] }
  - { kind: door, from: [23, 5], to: [24, 5] }
  - { kind: door, from: [23, 10], to: [24, 10] }
  - { kind: door, from: [11, 13], to: [11, 14] }
  # Outside windows
  - { kind: window, from: [16, 1], to: [18, 1] }
  - { kind: window, from: [7, 1], to: [9, 1] }
  - { kind: window, from: [24, 7], to: [24, 9] }
  - { kind: window, from: [16, 16], to: [18, 16] }
  - { kind: window, from: [2, 13], to: [2, 14] }
  - { kind: window, from: [26, 2], to: [26, 3] }

lights:
  - { at: [10.5, 8.5], radius: 5, colour: "#ffe9c9" }
  - { at: [5, 8.5], radius: 5, colour: "#e63dc9" }
  - { at: [16, 8.5], radius: 5, colour: "#4a6bff" }
  - { at: [13, 14.5], radius: 3, colour: "#ffd9a0" }
  - { at: [8.5, 14], radius: 2.5, colour: "#ffd9a0" }
  - { at: [4.5, 14], radius: 2.5, colour: "#c9ffe0", flicker: true }
  - { at: [17.1, 14.6], radius: 2.5, colour: "#ffb0c9" }
  - { at: [21.5, 12], radius: 3.5, colour: "#a06bff", flicker: true }
  - { at: [21.5, 7.2], radius: 3.5, colour: "#ffc98a" }
  - { at: [21.5, 3.4], radius: 2.5, colour: "#d9f5ff" }
  - { at: [17.6, 2.2], radius: 2.5, colour: "#ffd27a" }
  - { at: [13, 3], radius: 2, colour: "#ff6bd0" }
  - { at: [8.3, 2.2], radius: 2.5, colour: "#ffe0a0", flicker: true }
  - { at: [3.2, 3], radius: 2.5, colour: "#ff5a1f", flicker: true }
  - { at: [27.5, 2.6], radius: 1.5, colour: "#ffe0a0", flicker: true }
  - { at: [24.5, 4.3], radius: 3, colour: "#d9f5ff" }
  - { at: [13, 16.6], radius: 4, colour: "#ff5fae" }
  - { at: [11.6, 21], radius: 4, colour: "#ffc46b" }
  - { at: [24, 17.8], radius: 4, colour: "#ffc46b", flicker: true }
  - { at: [2.6, 20.6], radius: 3.5, colour: "#ffc46b" }
  - { at: [5.2, 16.9], radius: 1.6, colour: "#fff6d9" }

pins:
  - { at: [16, 7], heading: 1. The rink }
  - { at: [13.5, 14.5], heading: 2. Lobby }
  - { at: [9.7, 14.3], heading: 3. Skate rental }
  - { at: [2.9, 14], heading: 4. Restrooms }
  - { at: [17.6, 13.6], heading: 5. Party room }
  - { at: [21, 11.5], heading: 6. Arcade }
  - { at: [22, 7], heading: 7. Snack bar and kitchen }
  - { at: [17.4, 3.3], heading: 8. Office }
  - { at: [12, 3], heading: 9. DJ booth }
  - { at: [9.4, 3], heading: 10. Workshop }
  - { at: [3.2, 3.4], heading: 11. Boiler room }
  - { at: [27.4, 2.9], heading: 12. Generator shed }
  - { at: [13.5, 18.3], heading: 13. Parking lot }
  - { at: [21.5, 4.2], heading: 7. Snack bar and kitchen, label: Kitchen }
  # The rink's three pins each mirror another in an arch, so that their rooms meet there.
  - { at: [9.7, 11.7], heading: 1. The rink }
  - { at: [17, 11.5], heading: 1. The rink }

props:
  # The rink
  - { kind: rink, at: [10.5, 8.5], size: [15, 7] }
  - { kind: planks, at: [12.6, 9.5], size: [1.9, 0.75], colour: "#d9b57c" }
  - { kind: sparkle, at: [10.5, 8.5], size: [14, 6.8] }
  - { kind: speaker, at: [2.6, 4.6], turn: -45 }
  - { kind: speaker, at: [18.4, 4.6], turn: 45 }
  - { kind: speaker, at: [2.6, 12.4], turn: -135 }
  - { kind: speaker, at: [18.4, 12.4], turn: 135 }
  - { kind: bench, at: [4.2, 4.42] }
  - { kind: bench, at: [7, 12.58], size: [1.6, 0.36] }
  - { kind: bench, at: [14.9, 12.58], size: [1.6, 0.36] }
  - { kind: lockers, at: [2.34, 6], size: [1.5, 0.38], turn: -90 }
  - { kind: lockers, at: [2.34, 11], size: [1.5, 0.38], turn: -90 }
  - { kind: skates, at: [5.3, 4.7], turn: 30 }
  - { kind: skates, at: [15.9, 12.2], turn: -60, colour: "#b98a52" }
  - { kind: skates, at: [14.2, 7.2], turn: 110 }
  - { kind: glass, at: [12.3, 9.6], size: [2.4, 1.6] }
  - { kind: litter, at: [17.6, 11.4] }
  # Lobby
  - { kind: rug, at: [13, 14.9], size: [1.5, 1.7] }
  - { kind: counter, at: [11.75, 14.5], size: [1.9, 0.5], turn: -90, colour: "#c9772f" }
  - { kind: plant, at: [14.5, 15.5] }
  - { kind: bench, at: [14.65, 14.2], size: [1.3, 0.36], turn: 90 }
  - { kind: litter, at: [13, 14], colour: "#f09ab8" }
  # Skate rental
  - { kind: skate-rack, at: [8.5, 15.64], size: [4.4, 0.44], turn: 180 }
  - { kind: skate-rack, at: [6.36, 14.3], size: [2, 0.44], turn: -90 }
  - { kind: skate-rack, at: [8.2, 14.6], size: [2, 0.44] }
  - { kind: counter, at: [9, 13.2], size: [1.8, 0.5], turn: 180 }
  - { kind: lockers, at: [10.68, 14.8], size: [0.9, 0.38], turn: 90 }
  - { kind: skates, at: [7.3, 13.7], turn: 70, colour: "#2c2733" }
  # Restrooms
  - { kind: stall, at: [2.62, 15.3], turn: 180 }
  - { kind: stall, at: [3.52, 15.3], turn: 180 }
  - { kind: stall, at: [4.42, 15.3], turn: 180 }
  - { kind: sinks, at: [5.65, 14.1], turn: 90 }
  - { kind: puddle, at: [4.6, 13.9], size: [1, 0.6], colour: "#6f9ea6" }
  - { kind: drain, at: [3.6, 14.1], size: [0.24, 0.24] }
  - { kind: glass, at: [5.2, 14.2], size: [0.8, 1.4] }
  - { kind: drum, at: [5.5, 15.5], size: [0.4, 0.4], colour: "#9aa3ab" }
  # Party room
  - { kind: party-table, at: [17.1, 14.7] }
  - { kind: balloons, at: [18.5, 13.55] }
  - { kind: balloons, at: [15.5, 15.45] }
  - { kind: box, at: [15.5, 13.5], size: [0.4, 0.36], turn: 15, colour: "#2fb7c9" }
  - { kind: litter, at: [17, 14.4], size: [3.4, 2.6], colour: "#e8b838" }
  # Arcade
  - { kind: cabinet, at: [20.6, 10.5] }
  - { kind: cabinet, at: [21.3, 10.5], colour: "#e0408f" }
  - { kind: cabinet, at: [22, 10.5], colour: "#e8b838" }
  - { kind: cabinet, at: [23.5, 11.4], turn: 90, colour: "#8d5fe0" }
  - { kind: cabinet, at: [23.5, 12.1], turn: 90, colour: "#58d66b" }
  - { kind: cabinet, at: [19.5, 13.6], turn: -90, colour: "#e2562f" }
  - { kind: cabinet, at: [19.5, 14.3], turn: -90 }
  - { kind: pinball, at: [22.6, 14.25], turn: 180 }
  - { kind: pinball, at: [23.4, 14.25], turn: 180, colour: "#2fb7c9" }
  - { kind: air-hockey, at: [21.3, 12.4] }
  # Snack bar
  - { kind: counter, at: [21.4, 5.85], size: [3, 0.55] }
  - { kind: stool, at: [20.3, 6.45] }
  - { kind: stool, at: [21, 6.45] }
  - { kind: stool, at: [21.7, 6.5] }
  - { kind: stool, at: [22.5, 6.7] }
  - { kind: booth, at: [20.1, 9.35], turn: 180 }
  - { kind: booth, at: [21.8, 9.35], turn: 180 }
  - { kind: booth, at: [23.35, 7.9], turn: 90 }
  - { kind: litter, at: [21, 7.6] }
  - { kind: stain, at: [21.6, 7.5], size: [0.6, 0.5], colour: "#6b2a12" }
  # Kitchen
  - { kind: range, at: [20.3, 2.46] }
  - { kind: freezer, at: [22.9, 2.45] }
  - { kind: sinks, at: [19.35, 3.9], size: [1.1, 0.45], turn: -90, colour: "#9aa3ab" }
  - { kind: shelves, at: [21.9, 4.66], size: [1.7, 0.4], turn: 180, colour: "#707880" }
  - { kind: drain, at: [21.4, 3.6], size: [0.26, 0.26] }
  - { kind: stain, at: [22.8, 3.1], colour: "#5c0a12" }
  - { kind: box, at: [20.3, 4.55], turn: 12 }
  # Office
  - { kind: rug, at: [17, 2.7], size: [2.2, 1.4] }
  - { kind: chair, at: [17.2, 1.45], turn: 10, colour: "#5c2a22" }
  - { kind: desk, at: [17.2, 2.05], turn: 180 }
  - { kind: safe, at: [18.55, 1.42] }
  - { kind: sofa, at: [15.45, 2.1], turn: -90 }
  - { kind: plant, at: [18.5, 3.5] }
  - { kind: litter, at: [17.6, 3.1] }
  - { kind: lockers, at: [18.68, 2.5], size: [0.6, 0.38], turn: 90, colour: "#7d8072" }
  # DJ booth
  - { kind: decks, at: [12.9, 3.55], turn: 180 }
  - { kind: stool, at: [12.9, 2.9] }
  - { kind: shelves, at: [13, 2.33], size: [2.2, 0.4] }
  - { kind: speaker, at: [14.5, 2.45] }
  - { kind: box, at: [11.5, 2.45], turn: -10, colour: "#b3202c" }
  # Workshop
  - { kind: workbench, at: [8, 1.46] }
  - { kind: shelves, at: [10.66, 2.1], turn: 90 }
  - { kind: drum, at: [6.5, 1.5], colour: "#3f6280" }
  - { kind: box, at: [9.6, 1.5], turn: 8 }
  - { kind: box, at: [10.4, 3.5], turn: -14 }
  - { kind: stool, at: [8.3, 2.25], colour: "#7a4c2a" }
  - { kind: stain, at: [9.2, 2.8] }
  - { kind: tracks, at: [7.1, 2.35], size: [2.6, 0.5] }
  - { kind: skates, at: [6.6, 3.5], turn: 40, colour: "#b98a52" }
  # Boiler room
  - { kind: stain, at: [3.4, 2.4], size: [3, 2.4] }
  - { kind: boiler, at: [3, 2] }
  - { kind: pipe, at: [4.8, 1.4], size: [2.2, 0.14] }
  - { kind: pipe, at: [2.3, 3.2], size: [1.3, 0.14], turn: 90 }
  - { kind: sofa, at: [4.6, 3.55], turn: 180, colour: "#4f4a40" }
  - { kind: glass, at: [4.9, 2.1], size: [1.6, 1.2] }
  - { kind: drum, at: [5.5, 1.75], size: [0.4, 0.4], colour: "#55505a" }
  # Generator shed
  - { kind: stain, at: [27.5, 2.4] }
  - { kind: generator, at: [27.9, 1.65] }
  - { kind: drum, at: [26.5, 1.5] }
  - { kind: drum, at: [26.55, 2.1], colour: "#3f6280" }
  - { kind: shelves, at: [28.66, 3.05], size: [1.4, 0.4], turn: 90 }
  # Yard
  - { kind: dumpster, at: [24.6, 6], turn: -90 }
  - { kind: box, at: [24.5, 7.2], turn: 20 }
  - { kind: drum, at: [24.45, 9.6], colour: "#55505a" }
  - { kind: tyres, at: [26.4, 11.2] }
  - { kind: puddle, at: [25.6, 8.6] }
  - { kind: puddle, at: [25.4, 14.2], turn: 70 }
  - { kind: planks, at: [24.95, 3.85], turn: 25 }
  - { kind: planks, at: [26.5, 4.45], size: [2, 0.3], turn: 6 }
  - { kind: fence, at: [28.2, 8], size: [7, 0.12], turn: 90 }
  - { kind: fence, at: [27.6, 11.5], size: [1.2, 0.12] }
  - { kind: litter, at: [25.3, 6.8] }
  - { kind: tracks, at: [25.3, 12.5], size: [7, 0.6], turn: 90 }
  # Parking lot
  - { kind: bays, at: [7, 18.55], size: [9, 3] }
  - { kind: bays, at: [19, 18.55], size: [7.2, 3] }
  - { kind: car, at: [5.2, 18.8], turn: 182 }
  - { kind: van, at: [8.85, 18.9], turn: 177 }
  - { kind: car, at: [18.3, 19], turn: 192, colour: "#2f7f96" }
  - { kind: phone-booth, at: [22.9, 15.7] }
  - { kind: bench, at: [20.6, 15.4], size: [1.6, 0.36] }
  - { kind: drum, at: [15.5, 16.45], size: [0.4, 0.4], colour: "#55505a" }
  - { kind: plant, at: [11.4, 16.5] }
  - { kind: plant, at: [14.6, 16.5] }
  - { kind: rug, at: [13, 16.5], size: [1.9, 0.7], colour: "#3a2c48" }
  - { kind: lamp-post, at: [11.6, 21.3], turn: 180 }
  - { kind: lamp-post, at: [24.2, 17.6], turn: 45 }
  - { kind: lamp-post, at: [2.3, 20.8], turn: -120 }
  - { kind: puddle, at: [13.6, 19.6], size: [2.4, 1.2] }
  - { kind: puddle, at: [22.5, 20.8] }
  - { kind: stain, at: [7, 18.6] }
  - { kind: stain, at: [20, 18.4] }
  - { kind: stain, at: [16.4, 18.2], size: [0.6, 0.6] }
  - { kind: drain, at: [13, 17.3], size: [0.55, 0.36] }
  - { kind: crack, at: [15, 20.6], size: [3, 0.6], turn: -15 }
  - { kind: crack, at: [4.6, 21], turn: 10 }
  - { kind: crack, at: [24.6, 19], turn: 60 }
  - { kind: crack, at: [11.2, 18], turn: 80 }
  - { kind: crack, at: [8, 16.5], size: [1, 0.4], turn: 20 }
  - { kind: tracks, at: [23, 20], size: [9, 1] }
  - { kind: litter, at: [21.6, 17] }
  # The woods
  - { kind: leaves, at: [27, 15.5], size: [6, 6] }
  - { kind: leaves, at: [2, 17.5], size: [4, 5] }
  - { kind: leaves, at: [23, 1], size: [6, 2.5] }
  - { kind: leaves, at: [12.5, 0.8], size: [5, 2] }
  - { kind: leaves, at: [13, 17.2], size: [18, 0.8] }
  - { kind: leaves, at: [1, 9], size: [2, 6] }
  - { kind: bush, at: [1.4, 6.2] }
  - { kind: bush, at: [1.3, 11.4], size: [1.1, 1.1] }
  - { kind: bush, at: [11.6, 1.3] }
  - { kind: bush, at: [14.3, 1.35], colour: "#8a7a2f" }
  - { kind: bush, at: [19.7, 1.3] }
  - { kind: bush, at: [24.6, 2.2], size: [1.1, 1.1] }
  - { kind: bush, at: [27.4, 12.6] }
  - { kind: bush, at: [27.5, 18.2], size: [1.1, 1.1] }
  - { kind: bush, at: [1.4, 15.6] }
  - { kind: bush, at: [29, 5.2], colour: "#8a7a2f" }
  - { kind: pine, at: [0.3, 0.6], size: [3.2, 3.2] }
  - { kind: pine, at: [0.3, 3.8], size: [3, 3] }
  - { kind: pine, at: [-0.2, 6.6] }
  - { kind: pine, at: [-0.1, 10.6], size: [2.8, 2.8] }
  - { kind: pine, at: [0.3, 13.4], size: [3, 3] }
  - { kind: tree, at: [0.3, 17.6], size: [3.4, 3.4] }
  - { kind: pine, at: [0.2, 21], size: [3.2, 3.2] }
  - { kind: pine, at: [3.8, -0.4] }
  - { kind: pine, at: [7.4, -0.5], size: [2.8, 2.8] }
  - { kind: tree, at: [12.8, -0.1], size: [2.8, 2.8], colour: "#a8862a" }
  - { kind: pine, at: [16.6, -0.5] }
  - { kind: pine, at: [20.9, 0.1], size: [3, 3] }
  - { kind: tree, at: [23.8, 0.1], colour: "#a8402a" }
  - { kind: pine, at: [30.2, 0.6] }
  - { kind: pine, at: [29.9, 6.6], size: [3, 3] }
  - { kind: pine, at: [29.8, 9.8], size: [2.8, 2.8] }
  - { kind: pine, at: [29.2, 12.8], size: [3.2, 3.2] }
  - { kind: tree, at: [28.6, 15.8], size: [3.8, 3.8] }
  - { kind: pine, at: [30, 17.9], size: [2.2, 2.2] }

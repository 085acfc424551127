name: Crescent Pines Mall
darkness: 0.5
ambience: empty-building
walls: "#7a6678"

grid: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . B B B B W W W W W S S S S S L L L L O O O O O D D D D D = = = = = = =
  . B B B B W W W W W S S S S S L L L L O O O O O D D D D D = = = = = = =
  . B B B B W W W W W S S S S S L L L L O O O O O D D D D D = = = = = = =
  . B B B B W W W W W S S S S S L L L L O O O O O D D D D D = = = = = = =
  . C C C C C C C C C C C C C C C C C C C C C C C D D D D D = = = = = = =
  . U U U U U U U R R R R R K K K K K K K K K K H H H H H M M M M M M M .
  . U U U U U U U R R R R R K K K K K K K K K K H H H H H M M M M M M M .
  . U U U U U U U R R R R R K K K K K K K K K K H H H H H M M M M M M M .
  . U U U U U U U R R R R R K K K K K K K K K K H H H H H M M M M M M M .
  . U U U U U U U R R R R R K K K K K K K K K K H H H H H M M M M M M M .
  . U U U U U U U K K K K K K K K K K K K K K K K K K K K M M M M M M M .
  . U U U U U U U K K K K K K K K K K K K K K K K K K K K M M M M M M M .
  . U U U U U U U K K K K K K K K K K K K K K K K K K K K M M M M M M M .
  . U U U U U U U K K K K K K K K K K K K K K K K K K K K M M M M M M M .
  . T T T F F F F F F F F F K K K K K K K K K K A A A A A M M M M M M M .
  . T T T F F F F F F F F F K K K K K K K K K K A A A A A N N N N N N N .
  . T T T F F F F F F F F F P P P E E E E G G G A A A A A N N N N N N N .
  . T T T F F F F F F F F F P P P E E E E G G G A A A A A N N N N N N N .
  . T T T F F F F F F F F F P P P E E E E G G G A A A A A N N N N N N N .
  . T T T F F F F F F F F F P P P E E E E G G G A A A A A N N N N N N N .
  . - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - - .
  = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
  = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
  = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =
  = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = = =

areas:
  ".": { name: Verge, floor: grass, colour: "#2c4630", outdoors: true }
  "=": { name: Parking lot, floor: asphalt, colour: "#34343f", outdoors: true }
  "-": { name: Sidewalk, floor: concrete, colour: "#8a8084", outdoors: true }
  K: { name: Concourse, floor: terrazzo, colour: "#b89a98" }
  E: { name: Main entrance, floor: tile, colour: "#3f7f86" }
  P: { name: Photo lab, floor: checker, colour: "#c9a03a" }
  G: { name: Gift wrap, floor: carpet, colour: "#7a5690" }
  F: { name: Food court, floor: checker, colour: "#b8506a" }
  T: { name: Restrooms, floor: tile, colour: "#8a9ab8" }
  U: { name: Unit nine, floor: concrete, colour: "#4a4650" }
  R: { name: Record shop, floor: confetti, colour: "#1c1830" }
  H: { name: Hardware store, floor: tile, colour: "#8a8468" }
  A: { name: Aerobics studio, floor: carpet, colour: "#2f7a80" }
  M: { name: Department store, floor: carpet, colour: "#6b3550" }
  N: { name: Garden centre, floor: gravel, colour: "#8a7f6c" }
  C: { name: Service corridor, floor: concrete, colour: "#6a6e68" }
  O: { name: Manager's office, floor: carpet, colour: "#3f5a78" }
  L: { name: Staff room, floor: checker, colour: "#7a8a62" }
  S: { name: Security office, floor: tile, colour: "#4f5c68" }
  W: { name: Pump room, floor: concrete, colour: "#6c7070" }
  B: { name: Boiler room, floor: brick, colour: "#5c403a" }
  D: { name: Loading dock, floor: concrete, colour: "#7a7468" }

start: [17, 11]
horror: [[3, 3]]
extras: { otis-mabry: [17, 18], gloria-stanhope: [20, 15], ida-merritt: [21, 19] }

openings:
  # Outside doors
  - { kind: door, from: [17, 21], to: [19, 21] }
  - { kind: door, from: [29, 2], to: [29, 4] }
  - { kind: locked, from: [1, 5], to: [1, 6] }
  - { kind: locked, from: [35, 18], to: [35, 19] }
  # Shop doors
  - { kind: door, from: [17, 17], to: [19, 17] }
  - { kind: door, from: [15, 17], to: [16, 17] }
  - { kind: door, from: [20, 17], to: [21, 17] }
  - { kind: door, from: [10, 15], to: [12, 15] }
  - { kind: door, from: [8, 13], to: [8, 14] }
  - { kind: door, from: [11, 11], to: [12, 11] }
  - { kind: door, from: [23, 11], to: [24, 11] }
  - { kind: door, from: [23, 15], to: [24, 15] }
  - { kind: door, from: [28, 12], to: [28, 14] }
  # Shop windows
  - { kind: window, from: [8, 11], to: [11, 11] }
  - { kind: window, from: [13, 8], to: [13, 10] }
  - { kind: window, from: [24, 11], to: [27, 11] }
  - { kind: window, from: [23, 8], to: [23, 10] }
  - { kind: window, from: [24, 15], to: [27, 15] }
  - { kind: window, from: [8, 15], to: [10, 15] }
  - { kind: window, from: [13, 17], to: [15, 17] }
  - { kind: window, from: [21, 17], to: [23, 17] }
  # Between shops
  - { kind: door, from: [4, 16], to: [4, 17] }
  - { kind: door, from: [4, 15], to: [5, 15] }
  - { kind: door, from: [31, 16], to: [32, 16] }
  - { kind: door, from: [28, 19], to: [28, 20] }
  - { kind: door, from: [28, 9], to: [28, 10] }
  # Staff only
  - { kind: door, from: [17, 6], to: [19, 6] }
  - { kind: door, from: [2, 6], to: [3, 6] }
  - { kind: door, from: [8, 6], to: [9, 6] }
  - { kind: door, from: [27, 6], to: [28, 6] }
  - { kind: door, from: [24, 5], to: [24, 6] }
  - { kind: door, from: [3, 5], to: [4, 5] }
  - { kind: door, from: [5, 3], to: [5, 4] }
  - { kind: door, from: [8, 5], to: [9, 5] }
  - { kind: door, from: [13, 5], to: [14, 5] }
  - { kind: door, from: [16, 5], to: [17, 5] }
  - { kind: door, from: [20, 5], to: [21, 5] }
  - { kind: door, from: [15, 3], to: [15, 4] }
  # Outside windows
  - { kind: window, from: [20, 1], to: [23, 1] }
  - { kind: window, from: [16, 21], to: [17, 21] }
  - { kind: window, from: [19, 21], to: [20, 21] }
  - { kind: window, from: [6, 21], to: [11, 21] }
  - { kind: window, from: [29, 21], to: [34, 21] }

lights:
  - { at: [18, 12], radius: 5.5, colour: "#ffe9c9" }
  - { at: [18, 7], radius: 3.5, colour: "#8a6bff" }
  - { at: [10.5, 13], radius: 3.5, colour: "#ff5fae" }
  - { at: [25.4, 13], radius: 3.5, colour: "#4fd8ff" }
  - { at: [18, 19], radius: 2.5, colour: "#ffd9a0" }
  - { at: [14.5, 19], radius: 2.5, colour: "#ff6a4a" }
  - { at: [21.5, 19], radius: 2.5, colour: "#ffd0e0" }
  - { at: [8.5, 18], radius: 4.5, colour: "#ffc98a" }
  - { at: [2.5, 17.5], radius: 2.5, colour: "#c9ffe0", flicker: true }
  - { at: [4.5, 10.2], radius: 3.5, colour: "#ff4f8a", flicker: true }
  - { at: [10.5, 8.5], radius: 3, colour: "#a06bff" }
  - { at: [25.5, 8.5], radius: 3, colour: "#fff0c0" }
  - { at: [25.5, 18], radius: 3, colour: "#ff8ad8" }
  - { at: [31.5, 8.5], radius: 3.5, colour: "#b0c0ff", flicker: true }
  - { at: [31, 13], radius: 3.5, colour: "#ffd9b0" }
  - { at: [31.5, 18.5], radius: 3.5, colour: "#b8ffc0" }
  - { at: [6, 5.5], radius: 3.5, colour: "#ff5a4a", flicker: true }
  - { at: [18, 5.5], radius: 4, colour: "#d9f5ff", flicker: true }
  - { at: [21.5, 2.6], radius: 2.5, colour: "#ffd27a" }
  - { at: [17, 2.8], radius: 2.5, colour: "#f0ffd0" }
  - { at: [12.4, 2.2], radius: 2.5, colour: "#6fffd8", flicker: true }
  - { at: [7.5, 2.8], radius: 2.5, colour: "#ffe0a0" }
  - { at: [2.6, 2.8], radius: 2.5, colour: "#ff5a1f", flicker: true }
  - { at: [26.5, 3.2], radius: 3, colour: "#ffc46b" }
  - { at: [30, 3], radius: 3.5, colour: "#d9f5ff", flicker: true }
  - { at: [18, 21.7], radius: 4, colour: "#ff5fae" }
  - { at: [7.2, 24.6], radius: 4, colour: "#ffc46b" }
  - { at: [28.8, 24.6], radius: 4, colour: "#ffc46b", flicker: true }

pins:
  - { at: [18, 9.4], heading: 1. The atrium }
  - { at: [9, 14.3], heading: 2. The prize car }
  - { at: [27.1, 14.2], heading: 3. The fountain }
  - { at: [18.5, 19.5], heading: 4. Main entrance }
  - { at: [14.9, 18.9], heading: 5. Photo lab }
  - { at: [20.6, 18.9], heading: 6. Gift wrap }
  - { at: [9.2, 17.3], heading: 7. Food court }
  - { at: [2.6, 17.6], heading: 8. Restrooms }
  - { at: [5.6, 13.2], heading: 9. Unit nine }
  - { at: [11.6, 8.9], heading: 10. Record shop }
  - { at: [25.5, 8.9], heading: 11. Hardware store }
  - { at: [25.5, 16.2], heading: 12. Aerobics studio }
  - { at: [31.5, 11], heading: 13. Department store }
  - { at: [31.5, 17.6], heading: 14. Garden centre }
  - { at: [11.5, 5.5], heading: 15. Service corridor }
  - { at: [21.6, 3.6], heading: 16. Manager's office }
  - { at: [16.2, 4], heading: 17. Staff room }
  - { at: [12.6, 3.5], heading: 18. Security office }
  - { at: [7.4, 3.6], heading: 19. Pump room }
  - { at: [2.4, 3.9], heading: 20. Boiler room }
  - { at: [26.6, 3.4], heading: 21. Loading dock }
  - { at: [18, 23.6], heading: 22. Parking lot }
  - { at: [30.2, 4.5], heading: 21. Loading dock, label: Delivery yard }

props:
  # The atrium
  - { kind: salvaged-floor, at: [18, 12], size: [8.8, 7] }
  - { kind: sparkle, at: [18, 12], size: [9, 7.4] }
  - { kind: escalator, at: [15, 6.85], turn: -90 }
  - { kind: escalator, at: [21, 6.85], turn: 90 }
  - { kind: palm, at: [13.95, 8.4] }
  - { kind: palm, at: [22.05, 8.4] }
  - { kind: palm, at: [13.9, 15.8], size: [1.5, 1.5] }
  - { kind: palm, at: [22.1, 15.8], size: [1.5, 1.5] }
  - { kind: balloons, at: [16.9, 7.8] }
  - { kind: balloons, at: [19.1, 7.8] }
  - { kind: speaker, at: [14.9, 14.7], turn: -135 }
  - { kind: speaker, at: [21.1, 9.3], turn: 45 }
  - { kind: tracks, at: [18, 7.6], size: [3, 0.5], turn: 90 }
  - { kind: inlay, at: [18, 16.45], size: [4, 0.4] }
  - { kind: litter, at: [20.5, 14.5], size: [2.4, 2], colour: "#f09ab8" }
  # The concourse
  - { kind: neon, at: [9.6, 11.28], size: [2.6, 0.16], colour: "#b06bff" }
  - { kind: neon, at: [25.6, 11.28], size: [2.6, 0.16], colour: "#ffb02f" }
  - { kind: neon, at: [25.6, 14.74], size: [2.6, 0.16] }
  - { kind: turntable, at: [10.7, 13.1], size: [3.1, 3.1] }
  - { kind: car, at: [10.7, 13.1], turn: -68, colour: "#d9283c" }
  - { kind: bow, at: [10.55, 13.05], turn: -68 }
  - { kind: fence, at: [8.25, 12], size: [1.6, 0.12], turn: 90 }
  - { kind: balloons, at: [12.5, 11.6] }
  - { kind: fountain, at: [25.4, 13] }
  - { kind: bench, at: [23.45, 13], size: [1.5, 0.36], turn: 90, colour: "#2f8a92" }
  - { kind: plant, at: [27.5, 11.55] }
  - { kind: inlay, at: [27.6, 13], size: [2, 0.4], turn: 90 }
  # Main entrance
  - { kind: rug, at: [18, 19], size: [1.7, 3], colour: "#8a2a54" }
  - { kind: phone-booth, at: [16.55, 18.2], size: [0.7, 0.7] }
  - { kind: phone-booth, at: [16.55, 19], size: [0.7, 0.7] }
  - { kind: bench, at: [19.62, 18.6], size: [1.5, 0.36], turn: 90 }
  - { kind: plant, at: [16.55, 20.45] }
  - { kind: plant, at: [19.45, 20.45] }
  # Photo lab
  - { kind: counter, at: [14.05, 17.9], size: [1.7, 0.5], turn: 180, colour: "#e8b838" }
  - { kind: trays, at: [14.5, 20.5] }
  - { kind: console, at: [13.48, 19.3], size: [1.5, 0.65], turn: -90 }
  - { kind: litter, at: [14.7, 19.4] }
  # Gift wrap
  - { kind: counter, at: [21.95, 17.9], size: [1.7, 0.5], turn: 180, colour: "#e89ab8" }
  - { kind: gifts, at: [22.4, 20.4] }
  - { kind: gifts, at: [22.5, 19.2], turn: 90 }
  - { kind: armchair, at: [20.6, 20.4], turn: -150 }
  - { kind: side-table, at: [21.4, 20.55] }
  - { kind: bow, at: [21.5, 18.55], size: [0.5, 0.4], turn: 20, colour: "#e0408f" }
  # Food court
  - { kind: counter, at: [5.7, 19], size: [3.2, 0.55], turn: -90, colour: "#e8b838" }
  - { kind: range, at: [4.48, 18.6], turn: -90 }
  - { kind: freezer, at: [4.46, 20.25], size: [1.1, 0.62], turn: -90 }
  - { kind: counter, at: [6.7, 15.6], size: [2.2, 0.55] }
  - { kind: stool, at: [6.1, 16.25] }
  - { kind: stool, at: [6.8, 16.25] }
  - { kind: stool, at: [7.5, 16.35] }
  - { kind: cafe-table, at: [7.6, 17.8] }
  - { kind: cafe-table, at: [10.6, 17.4], colour: "#e8b838" }
  - { kind: cafe-table, at: [9.2, 18.8], colour: "#8d5fe0" }
  - { kind: cafe-table, at: [7.5, 19.9], colour: "#e8b838" }
  - { kind: cafe-table, at: [10.8, 19.9] }
  - { kind: booth, at: [12.35, 18.4], turn: 90 }
  - { kind: palm, at: [12.3, 16.3], size: [1.2, 1.2] }
  - { kind: plant, at: [12.45, 20.45] }
  - { kind: stain, at: [5.1, 17.6], size: [0.7, 0.5], colour: "#5c0a12" }
  # Restrooms
  - { kind: stall, at: [1.62, 20.3], turn: 180 }
  - { kind: stall, at: [2.5, 20.3], turn: 180 }
  - { kind: stall, at: [3.38, 20.3], turn: 180 }
  - { kind: sinks, at: [1.36, 17.2], size: [2.4, 0.45], turn: -90 }
  - { kind: bench, at: [2.6, 15.4], size: [1.4, 0.36] }
  - { kind: puddle, at: [2.6, 18.5], size: [1.1, 0.7], colour: "#6f9ea6" }
  - { kind: drain, at: [2.7, 16.7], size: [0.24, 0.24] }
  - { kind: drum, at: [3.55, 18.6], size: [0.4, 0.4], colour: "#e8b838" }
  # Unit nine, where he has rehearsed
  - { kind: planks, at: [4.5, 10.2], size: [4.4, 3.6], colour: "#a88450" }
  - { kind: sparkle, at: [4.5, 10.2], size: [6.4, 7] }
  - { kind: glass, at: [4.6, 10], size: [3, 2.6] }
  - { kind: fallen-mannequin, at: [4.4, 10.4], turn: 30 }
  - { kind: mirror-ball, at: [4.85, 9.75], size: [0.75, 0.75] }
  - { kind: mannequin, at: [4.5, 7.9], colour: "#b81d4e" }
  - { kind: mannequin, at: [6.5, 9], turn: 60, colour: "#a82a2a" }
  - { kind: mannequin, at: [6.5, 11.4], turn: 120, colour: "#d9788f" }
  - { kind: mannequin, at: [4.4, 12.5], turn: 180, colour: "#23347d" }
  - { kind: mannequin, at: [2.4, 11.4], turn: 60, colour: "#e8c23a" }
  - { kind: mannequin, at: [2.4, 9], turn: -60, colour: "#b8975a" }
  - { kind: fallen-mannequin, at: [1.75, 14.1], turn: 20 }
  - { kind: fallen-mannequin, at: [2.5, 14.3], turn: -70 }
  - { kind: fallen-mannequin, at: [2, 13.5], turn: 110 }
  - { kind: fallen-mannequin, at: [3.1, 14], turn: 200 }
  - { kind: skate-rack, at: [5.6, 6.4], size: [3.6, 0.44] }
  - { kind: decks, at: [1.45, 7.7], turn: -90 }
  - { kind: workbench, at: [6.6, 14.52], size: [2, 0.65], turn: 180 }
  - { kind: drum, at: [7.45, 7.3], colour: "#c9c0a4" }
  - { kind: stain, at: [6.6, 7.6] }
  - { kind: tracks, at: [2.9, 7.3], size: [2.4, 0.5], turn: 70 }
  # Record shop
  - { kind: record-bins, at: [11, 6.42], size: [3.5, 0.55] }
  - { kind: record-bins, at: [10.7, 7.9] }
  - { kind: record-bins, at: [10, 9.2] }
  - { kind: record-bins, at: [8.42, 8.5], turn: -90 }
  - { kind: counter, at: [9.4, 10.5], size: [2, 0.5], turn: 180, colour: "#8d5fe0" }
  - { kind: speaker, at: [12.5, 10.4], turn: 135 }
  - { kind: speaker, at: [12.5, 7.3], turn: 90 }
  # Hardware store
  - { kind: shelves, at: [25, 6.36], size: [3.5, 0.44] }
  - { kind: shelves, at: [25.2, 7.7], size: [2.4, 0.44] }
  - { kind: shelves, at: [25.2, 8.14], size: [2.4, 0.44], turn: 180 }
  - { kind: workbench, at: [25.8, 10.45], turn: 180 }
  - { kind: generator, at: [27.45, 7.9], size: [1.1, 0.7], turn: 90 }
  - { kind: drum, at: [23.5, 7.2], size: [0.4, 0.4], colour: "#e8b838" }
  - { kind: drum, at: [23.5, 7.65], size: [0.4, 0.4], colour: "#2fb7c9" }
  - { kind: tyres, at: [27.4, 10.5] }
  - { kind: stain, at: [24.2, 9.2], colour: "#e8e0d0" }
  # Aerobics studio
  - { kind: neon, at: [25.5, 20.7], size: [4, 0.16], colour: "#ffe14f" }
  - { kind: exercise-mat, at: [24.1, 17.3], turn: 4 }
  - { kind: exercise-mat, at: [25.5, 17.4], turn: -3, colour: "#e8b838" }
  - { kind: exercise-mat, at: [26.9, 17.3], turn: 6, colour: "#8d5fe0" }
  - { kind: exercise-mat, at: [24.1, 19.1], turn: -5, colour: "#8d5fe0" }
  - { kind: exercise-mat, at: [25.5, 19.2], turn: 28 }
  - { kind: exercise-mat, at: [26.9, 19.1], colour: "#e8b838" }
  - { kind: speaker, at: [23.55, 20.4], turn: -135 }
  - { kind: television, at: [27.4, 15.6], turn: 45 }
  # Department store
  - { kind: inlay, at: [30, 13], size: [3.6, 0.6], colour: "#3a2440" }
  - { kind: bed, at: [29, 7], size: [1.2, 1.45] }
  - { kind: bed, at: [30.7, 7], size: [1.2, 1.45], colour: "#2f8a92" }
  - { kind: side-table, at: [29.85, 6.5] }
  - { kind: rug, at: [33.2, 7.7], size: [2.6, 2.2], colour: "#2f4f7a" }
  - { kind: television, at: [32.4, 6.45] }
  - { kind: television, at: [33.2, 6.45] }
  - { kind: television, at: [34, 6.45] }
  - { kind: sofa, at: [33.2, 8.4], turn: 180 }
  - { kind: round-rail, at: [30.2, 9.4] }
  - { kind: round-rail, at: [32.9, 10.2], colour: "#e8b838" }
  - { kind: round-rail, at: [32.9, 14.6], colour: "#e0408f" }
  - { kind: clothes-rail, at: [34.5, 10.4], size: [2.2, 0.55], turn: 90 }
  - { kind: clothes-rail, at: [34.5, 14.3], size: [2.2, 0.55], turn: 90 }
  - { kind: showcase, at: [29.7, 11.7], size: [2.2, 0.5] }
  - { kind: showcase, at: [29.7, 14.3], size: [2.2, 0.5] }
  - { kind: clothes-rail, at: [29.5, 15.5], size: [2.2, 0.55] }
  - { kind: mannequin, at: [32.7, 12], turn: 80 }
  - { kind: mannequin, at: [33.5, 12.5], turn: 90, colour: "#2fb7c9" }
  - { kind: mannequin, at: [32.7, 13.1], turn: 100, colour: "#e8b838" }
  - { kind: mannequin, at: [28.7, 10.7], turn: -50, colour: "#8d5fe0" }
  - { kind: mannequin, at: [31.6, 8.7], turn: 20, colour: "#56606e" }
  # Garden centre
  - { kind: seed-bench, at: [29.5, 16.55], size: [2.3, 0.7] }
  - { kind: seed-bench, at: [33.5, 16.55], size: [2.3, 0.7] }
  - { kind: seed-bench, at: [30, 18.3] }
  - { kind: seed-bench, at: [33, 18.3] }
  - { kind: palm, at: [34.1, 20.1], size: [1.5, 1.5] }
  - { kind: bush, at: [32.7, 20.35] }
  - { kind: bush, at: [31.8, 20.45], size: [0.7, 0.7], colour: "#a8402a" }
  - { kind: plant, at: [30.9, 20.45] }
  - { kind: plant, at: [28.5, 17.6] }
  - { kind: planks, at: [29.1, 19.5], size: [2, 0.45], colour: "#c4955a" }
  - { kind: puddle, at: [31.6, 19.2], size: [1.1, 0.6] }
  # Service corridor
  - { kind: tracks, at: [8, 5.3], size: [10, 0.3] }
  - { kind: pipe, at: [10.8, 5.2], size: [3.6, 0.12] }
  - { kind: box, at: [22.4, 5.4], size: [0.45, 0.4], turn: 10 }
  - { kind: drum, at: [15, 5.65], size: [0.36, 0.36], colour: "#e8b838" }
  - { kind: puddle, at: [20, 5.5], size: [1.2, 0.5] }
  # Manager's office
  - { kind: rug, at: [21.5, 3], size: [2.6, 1.7], colour: "#a8506a" }
  - { kind: chair, at: [21.5, 1.5], colour: "#e6dcc3" }
  - { kind: desk, at: [21.5, 2.15], size: [1.8, 0.72], turn: 180 }
  - { kind: sofa, at: [19.45, 2.8], turn: -90, colour: "#c9b8a8" }
  - { kind: safe, at: [23.5, 1.45] }
  - { kind: bookcase, at: [23.68, 3], turn: 90 }
  - { kind: plant, at: [19.5, 1.5] }
  - { kind: gifts, at: [23.2, 4.45] }
  # Staff room
  - { kind: lockers, at: [17, 1.34], size: [3.4, 0.38] }
  - { kind: cafe-table, at: [17.1, 2.9], colour: "#c9772f" }
  - { kind: cabinet, at: [18.5, 4.3], turn: 90, colour: "#e2562f" }
  - { kind: skates, at: [15.6, 2], turn: 20, colour: "#2c2733" }
  - { kind: litter, at: [17.4, 4] }
  # Security office
  - { kind: monitors, at: [12.5, 1.56], size: [3.6, 0.85] }
  - { kind: chair, at: [12.4, 2.5], turn: 160, colour: "#34303c" }
  - { kind: decks, at: [10.44, 3.1], size: [1.6, 0.6], turn: -90 }
  - { kind: lockers, at: [11.8, 4.66], size: [1.4, 0.38], turn: 180, colour: "#7d8072" }
  - { kind: stain, at: [13.4, 2.8], size: [0.7, 0.5], colour: "#5c0a12" }
  # Pump room
  - { kind: pipe, at: [7.5, 1.3], size: [4.6, 0.16], colour: "#b3202c" }
  - { kind: pipe, at: [9.68, 2.9], size: [3.2, 0.16], turn: 90, colour: "#b3202c" }
  - { kind: generator, at: [6.1, 2], colour: "#b3202c" }
  - { kind: cogwheel, at: [8.4, 2.3] }
  - { kind: drum, at: [5.6, 4.5], colour: "#3f6280" }
  - { kind: box, at: [6.4, 4.5], turn: -8 }
  - { kind: puddle, at: [6.6, 3], size: [1.2, 0.7] }
  - { kind: drain, at: [8.2, 3.9] }
  # Boiler room
  - { kind: stain, at: [2.8, 2.8], size: [3.2, 2.6] }
  - { kind: boiler, at: [2.1, 2.1] }
  - { kind: pipe, at: [3.8, 1.4], size: [2, 0.14] }
  - { kind: fallen-mannequin, at: [4, 2.3], turn: -25 }
  - { kind: drum, at: [1.5, 4.5], size: [0.4, 0.4] }
  - { kind: glass, at: [3, 3.8], size: [1.6, 1.2] }
  # Loading dock
  - { kind: planks, at: [25.4, 1.75], size: [2.4, 1.05], colour: "#c4955a" }
  - { kind: box, at: [27.4, 1.55], size: [0.8, 0.7], turn: 4 }
  - { kind: box, at: [28.3, 1.5], turn: -10 }
  - { kind: box, at: [24.6, 3.2], size: [0.8, 0.7], turn: -6 }
  - { kind: box, at: [24.55, 4], turn: 14 }
  - { kind: dumpster, at: [26, 5.4], colour: "#3f6280" }
  - { kind: tracks, at: [27, 3.9], size: [3.4, 0.5], turn: -15 }
  - { kind: stain, at: [27.6, 2.8] }
  # Delivery yard
  - { kind: van, at: [32.4, 2.9], turn: -84, colour: "#d9d4c8" }
  - { kind: dumpster, at: [32.6, 5.3], turn: 180 }
  - { kind: tyres, at: [34.2, 5.2] }
  - { kind: puddle, at: [30.4, 1.8] }
  - { kind: leaves, at: [33, 2], size: [6, 3] }
  # Parking lot
  - { kind: bays, at: [7.2, 23.6], size: [12.6, 3] }
  - { kind: bays, at: [28.8, 23.6], size: [12.6, 3] }
  - { kind: inlay, at: [18, 21.55], size: [4.2, 0.6] }
  - { kind: neon, at: [13.5, 21.3], size: [4, 0.16], colour: "#4fd8ff" }
  - { kind: neon, at: [22.5, 21.3], size: [4, 0.16], colour: "#4fd8ff" }
  - { kind: balloons, at: [15.5, 21.7] }
  - { kind: balloons, at: [20.5, 21.7] }
  - { kind: car, at: [3.6, 23.9], turn: 181, colour: "#c9a03a" }
  - { kind: car, at: [10.8, 23.9], turn: 176, colour: "#2f7f96" }
  - { kind: car, at: [23.5, 23.9], turn: 186, colour: "#d9d4d0" }
  - { kind: car, at: [32.4, 24], turn: 179, colour: "#4a3a6b" }
  - { kind: bench, at: [4.5, 21.42] }
  - { kind: bench, at: [26.6, 21.42] }
  - { kind: lamp-post, at: [7.2, 25.2], turn: 180 }
  - { kind: lamp-post, at: [28.8, 25.2], turn: 180 }
  - { kind: puddle, at: [15.6, 24.4], size: [2.4, 1.2] }
  - { kind: puddle, at: [26.6, 23.4] }
  - { kind: drain, at: [18, 22.35], size: [0.55, 0.36] }
  - { kind: tracks, at: [18, 24.9], size: [9, 1] }
  - { kind: leaves, at: [18, 22.1], size: [32, 0.8] }
  # What is left of the pines
  - { kind: pine, at: [-0.2, 0.2], size: [2.8, 2.8] }
  - { kind: pine, at: [-0.4, 3.2] }
  - { kind: pine, at: [-0.4, 8.4] }
  - { kind: tree, at: [-0.4, 12], size: [2.6, 2.6] }
  - { kind: pine, at: [-0.4, 15.6] }
  - { kind: pine, at: [-0.3, 19.6] }
  - { kind: pine, at: [4.6, -0.4] }
  - { kind: pine, at: [9.4, -0.4] }
  - { kind: tree, at: [14, -0.4], size: [2.6, 2.6], colour: "#a8862a" }
  - { kind: pine, at: [18.4, -0.4] }
  - { kind: pine, at: [25.4, -0.4] }
  - { kind: tree, at: [30.6, -0.3], size: [2.6, 2.6], colour: "#a8402a" }
  - { kind: pine, at: [35.4, 0], size: [3, 3] }
  - { kind: pine, at: [36.4, 7.6] }
  - { kind: pine, at: [36.4, 11.6] }
  - { kind: tree, at: [36.4, 15.4], size: [2.6, 2.6] }
  - { kind: pine, at: [36.3, 20.8] }

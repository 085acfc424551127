name: Crescent Pines, Level Two
darkness: 0.5
ambience: machinery
walls: "#7a6678"

grid: |
  . . . . . . . . . . . . . . . . . . . . . . . . . . . .
  . J J J S S S S S S S S S S X X X X X X X X X . . . . .
  . J J J S S S S S S S S S S X X X X X X X X X . . . . .
  . J J J S S S S S S S S S S X X X X X X X X X . . . . .
  . J J J S S S S S S S S S S X X X X X X X X X . . . . .
  . J J J S S S S S S S S S S X X X X X X X X X . . . . .
  . L L L L L L K K K K K K K K K K K K K K K K . . . . .
  . L L L L L L K K K K K K K K K K K K K K K K . . . . .
  . L L L L L L K K K K K K # # # # # # # # K K . . . . .
  . L L L L L L K K K K K K # # # # # # # # K K . . . . .
  . L L L L L L K K K K K K K K K # # # # # K K . . . . .
  . L L L L L L K K K K K K # # # # # # # # K K . . . . .
  . L L L L L L K K K K K K # # # # # # # # K K . . . . .
  . L L L L L L K K K K K K # # # # # # # # K K . . . . .
  . L L L L L L K K K K K K K K K K K K K K K K . . . . .
  . L L L L L L K K K K K K K K K K K K K K K K . . . . .
  . W W W W W W H H H H H H H H H Z Z Z Z Z Z Z . . . . .
  . W W W W W W H H H H H H H H H Z Z Z Z Z Z Z . . . . .
  . W W W W W W H H H H H H H H H Z Z Z Z Z Z Z . . . . .
  . W W W W W W H H H H H H H H H Z Z Z Z Z Z Z . . . . .
  . . . . . . . . . . . . . . . . . . . . . . . . . . . .

areas:
  ".": { name: Roof, floor: gravel, colour: "#55566a", outdoors: true }
  "#": { name: The drop, floor: terrazzo, colour: "#2c2434", outdoors: true, solid: true }
  K: { name: Gallery, floor: terrazzo, colour: "#a88c94" }
  L: { name: Cinema lobby, floor: confetti, colour: "#241a44" }
  S: { name: Screen one, floor: carpet, colour: "#3a2440" }
  J: { name: Projection booth, floor: tile, colour: "#4f5c68" }
  X: { name: Christmas store, floor: checker, colour: "#3f7a5a" }
  W: { name: Dressing room, floor: tile, colour: "#8a9a94" }
  H: { name: Furniture showroom, floor: carpet, colour: "#5f6b44" }
  Z: { name: Unfinished unit, floor: concrete, colour: "#6c6a68" }

start: [9, 11]
horror: [[4, 18]]

openings:
  # Shop doors
  - { kind: door, from: [7, 10], to: [7, 12] }
  - { kind: door, from: [18, 6], to: [20, 6] }
  - { kind: door, from: [10, 16], to: [12, 16] }
  - { kind: door, from: [17, 16], to: [18, 16] }
  # Between shops
  - { kind: door, from: [5, 6], to: [6, 6] }
  - { kind: door, from: [2, 6], to: [3, 6] }
  - { kind: door, from: [14, 4], to: [14, 5] }
  - { kind: door, from: [4, 16], to: [5, 16] }
  - { kind: door, from: [7, 17], to: [7, 18] }
  - { kind: door, from: [16, 17], to: [16, 18] }
  # To the roof
  - { kind: door, from: [23, 10], to: [23, 11] }
  - { kind: door, from: [23, 17], to: [23, 18] }
  # The projector's port, and the shop windows
  - { kind: window, from: [4, 2], to: [4, 3] }
  - { kind: window, from: [20, 6], to: [22, 6] }
  - { kind: window, from: [8, 16], to: [10, 16] }
  # The glass rail round the drop, and along the plank
  - { kind: window, from: [13, 8], to: [21, 8] }
  - { kind: window, from: [21, 8], to: [21, 14] }
  - { kind: window, from: [13, 14], to: [21, 14] }
  - { kind: window, from: [13, 8], to: [13, 10] }
  - { kind: window, from: [13, 11], to: [13, 14] }
  - { kind: window, from: [13, 10], to: [16, 10] }
  - { kind: window, from: [13, 11], to: [16, 11] }
  - { kind: window, from: [16, 10], to: [16, 11] }

lights:
  - { at: [9.5, 11.5], radius: 4.5, colour: "#ffe9c9" }
  - { at: [15.5, 10.5], radius: 5.5, colour: "#8a6bff" }
  - { at: [22, 12], radius: 3.5, colour: "#4fd8ff", flicker: true }
  - { at: [4, 11], radius: 4.5, colour: "#ff5fae" }
  - { at: [12, 3], radius: 5, colour: "#b0c0ff", flicker: true }
  - { at: [2.5, 3.5], radius: 2.2, colour: "#ffd27a" }
  - { at: [19, 3], radius: 4, colour: "#ff5a4a", flicker: true }
  - { at: [3.5, 18], radius: 3, colour: "#c9ffe0", flicker: true }
  - { at: [11, 18], radius: 3.5, colour: "#ffd9a0" }
  - { at: [19.5, 18], radius: 3, colour: "#ffc46b" }
  - { at: [24, 9], radius: 4.5, colour: "#9fd8ff" }

pins:
  - { at: [11.6, 11.6], heading: 23. The gallery }
  - { at: [4.6, 9.4], heading: 24. Cinema lobby }
  - { at: [12.2, 3.6], heading: 25. Screen one }
  - { at: [2.5, 4.4], heading: 26. Projection booth }
  - { at: [19, 4.4], heading: 27. Christmas store }
  - { at: [5.4, 18.2], heading: 28. Dressing room }
  - { at: [12.4, 18], heading: 29. Furniture showroom }
  - { at: [19.4, 17.2], heading: 30. Unfinished unit }
  - { at: [25.4, 8], heading: 31. The roof }

props:
  # The atrium, seen from above
  - { kind: salvaged-floor, at: [17, 11], size: [7.2, 5.4], colour: "#5c4630" }
  - { kind: sparkle, at: [17, 11], size: [11, 9] }
  - { kind: planks, at: [14.5, 10.5], size: [3, 0.95], colour: "#c4955a" }
  - { kind: mirror-ball, at: [17, 10.6], size: [1.7, 1.7] }
  # The gallery
  - { kind: escalator, at: [9, 6.75], turn: -90 }
  - { kind: escalator, at: [9, 7.95], turn: -90 }
  - { kind: tracks, at: [16, 7], size: [9, 0.5] }
  - { kind: tracks, at: [22, 11], size: [7, 0.5], turn: 90 }
  - { kind: tracks, at: [16, 15], size: [10, 0.5] }
  - { kind: inlay, at: [7.5, 11], size: [4, 0.4], turn: 90 }
  - { kind: neon, at: [7.26, 13.8], size: [2.4, 0.16], turn: 90, colour: "#ffb02f" }
  - { kind: neon, at: [12, 15.74], size: [3, 0.16], colour: "#4fd8ff" }
  - { kind: palm, at: [21.9, 6.9], size: [1.4, 1.4] }
  - { kind: palm, at: [7.9, 15.1], size: [1.4, 1.4] }
  - { kind: bench, at: [15, 6.4], colour: "#2f8a92" }
  - { kind: bench, at: [20.4, 15.6], colour: "#2f8a92" }
  - { kind: balloons, at: [12.5, 8.2] }
  - { kind: balloons, at: [12.5, 13.7] }
  - { kind: mannequin, at: [12.55, 9.5], turn: -80, colour: "#b81d4e" }
  - { kind: mannequin, at: [17.4, 14.45], turn: 180, colour: "#23347d" }
  - { kind: mannequin, at: [18.3, 7.55], colour: "#e8c23a" }
  - { kind: litter, at: [10, 13], size: [3, 2.4], colour: "#f09ab8" }
  - { kind: drum, at: [22.5, 15.4], colour: "#c9c0a4" }
  # Cinema lobby
  - { kind: rug, at: [4.6, 11], size: [2.2, 4.6], colour: "#a8243c" }
  - { kind: counter, at: [2.3, 11], size: [4, 0.55], turn: -90, colour: "#e8b838" }
  - { kind: freezer, at: [1.46, 10], turn: -90 }
  - { kind: shelves, at: [1.35, 12.2], size: [2, 0.4], turn: -90 }
  - { kind: neon, at: [1.26, 14.2], size: [2, 0.16], turn: 90 }
  - { kind: cabinet, at: [6.5, 7.6], turn: 90, colour: "#2fb7c9" }
  - { kind: cabinet, at: [6.5, 8.4], turn: 90, colour: "#e2562f" }
  - { kind: pinball, at: [6.25, 14.4], turn: 90 }
  - { kind: sofa, at: [1.5, 7.8], turn: -90, colour: "#2f8a92" }
  - { kind: plant, at: [3.9, 6.5] }
  - { kind: cafe-table, at: [2.6, 14.5], colour: "#e8b838" }
  - { kind: litter, at: [3.6, 11.6], size: [2.6, 4], colour: "#ffe9a0" }
  - { kind: mannequin, at: [1.7, 11], turn: -90, colour: "#a82a2a" }
  # Screen one
  - { kind: bench, at: [13.72, 2.5], size: [2.8, 0.26], turn: 90, colour: "#f4f8ff" }
  - { kind: sparkle, at: [12.2, 2.6], size: [2.6, 2.8] }
  - { kind: inlay, at: [8.6, 5.4], size: [8, 0.4], colour: "#3a2440" }
  - { kind: armchair, at: [5.6, 1.6], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [5.6, 2.35], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [5.6, 3.1], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [5.6, 3.85], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [6.9, 1.6], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [6.9, 2.35], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [6.9, 3.1], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [6.9, 3.85], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [8.2, 1.6], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [8.2, 2.35], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [8.2, 3.1], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [8.2, 3.85], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [9.5, 1.6], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [9.5, 2.35], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [9.5, 3.1], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [9.5, 3.85], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [10.8, 1.6], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [10.8, 2.35], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [10.8, 3.1], turn: -90, colour: "#a8243c" }
  - { kind: armchair, at: [10.8, 3.85], turn: -90, colour: "#a8243c" }
  - { kind: mannequin, at: [10.85, 1.6], turn: -90, colour: "#b81d4e" }
  - { kind: mannequin, at: [10.85, 3.1], turn: -90, colour: "#23347d" }
  - { kind: mannequin, at: [9.55, 2.35], turn: -90, colour: "#e8c23a" }
  - { kind: mannequin, at: [8.25, 3.85], turn: -90, colour: "#d9788f" }
  - { kind: mannequin, at: [6.95, 1.6], turn: -90, colour: "#b8975a" }
  - { kind: speaker, at: [12.9, 1.45], turn: 60 }
  - { kind: litter, at: [8, 4.4], size: [5, 1.4], colour: "#ffe9a0" }
  # Projection booth
  - { kind: console, at: [3.52, 2.4], size: [1.7, 0.65], turn: 90 }
  - { kind: cogwheel, at: [2.75, 1.75], size: [0.7, 0.7] }
  - { kind: cogwheel, at: [2.6, 2.5], size: [0.55, 0.55] }
  - { kind: shelves, at: [1.35, 2.6], size: [2.6, 0.4], turn: -90 }
  - { kind: stool, at: [2.6, 3.3] }
  - { kind: box, at: [1.5, 5.4], turn: 12 }
  - { kind: litter, at: [2.4, 4], colour: "#34303c" }
  # Christmas store
  - { kind: pine, at: [15.2, 2], size: [1.9, 1.9] }
  - { kind: pine, at: [16.7, 1.8], size: [1.4, 1.4] }
  - { kind: pine, at: [21.9, 2], size: [1.9, 1.9] }
  - { kind: pine, at: [21.9, 4.9], size: [1.5, 1.5] }
  - { kind: pine, at: [15.6, 5.1], size: [1.2, 1.2] }
  - { kind: drift, at: [19, 2.6], size: [3.6, 1.6] }
  - { kind: rug, at: [19, 3.9], size: [1.2, 3], colour: "#b3202c" }
  - { kind: armchair, at: [19, 1.8], size: [1.1, 1], colour: "#c21f33" }
  - { kind: mannequin, at: [19, 1.9], colour: "#e6dcc3" }
  - { kind: gifts, at: [17.5, 3.3] }
  - { kind: gifts, at: [20.5, 3.2], turn: 90 }
  - { kind: gifts, at: [20.6, 1.6], turn: 20 }
  - { kind: gifts, at: [17, 5.4], turn: -10 }
  - { kind: bow, at: [20.6, 4.6], size: [0.6, 0.5], turn: 30 }
  - { kind: glass, at: [16.4, 3.8], colour: "#ff8a8a" }
  # Dressing room
  - { kind: workbench, at: [2.4, 19.52], turn: 180 }
  - { kind: clothes-rail, at: [1.5, 17.4], size: [2.2, 0.55], turn: 90 }
  - { kind: trays, at: [5.4, 19.55] }
  - { kind: stain, at: [3.6, 17.9], size: [1.8, 1.3], colour: "#5c0a12" }
  - { kind: fallen-mannequin, at: [3, 17.7], turn: 70 }
  - { kind: fallen-mannequin, at: [5.5, 16.8], turn: -100 }
  - { kind: drum, at: [6.5, 18.7], colour: "#c9772f" }
  - { kind: drain, at: [4.2, 18.4] }
  # Furniture showroom, where he lives
  - { kind: rug, at: [10, 18.2], size: [2.6, 1.9] }
  - { kind: sofa, at: [10, 19.45], turn: 180, colour: "#a8705a" }
  - { kind: armchair, at: [8.3, 18.5], turn: -70, colour: "#7a6a2f" }
  - { kind: mannequin, at: [8.35, 18.5], turn: -70, colour: "#b5708a" }
  - { kind: television, at: [8.2, 16.5], turn: -20 }
  - { kind: side-table, at: [8.6, 19.5] }
  - { kind: card-table, at: [10.2, 18], size: [0.85, 0.85], colour: "#d9c9a0" }
  - { kind: bed, at: [14.9, 19.1], turn: 180, colour: "#d9d6dc" }
  - { kind: side-table, at: [14, 19.55] }
  - { kind: skate-rack, at: [14.4, 16.36] }
  - { kind: skates, at: [13.6, 18.6], turn: 30, colour: "#2c2733" }
  - { kind: bookcase, at: [12.4, 19.68], turn: 180 }
  - { kind: plant, at: [12.6, 16.5] }
  # Unfinished unit
  - { kind: planks, at: [18.2, 19.2], size: [2.6, 1], colour: "#c4955a" }
  - { kind: litter, at: [18.6, 18.2], size: [3.4, 1.6], colour: "#c4955a" }
  - { kind: generator, at: [21.9, 19.4] }
  - { kind: workbench, at: [21.4, 16.5] }
  - { kind: drum, at: [16.6, 19.4], colour: "#3f6280" }
  - { kind: box, at: [20.3, 19.4], turn: -12 }
  - { kind: puddle, at: [17.6, 17.2] }
  - { kind: crack, at: [20, 18.4], turn: -20 }
  # The roof
  - { kind: drum, at: [25.4, 4], size: [2.8, 2.8], colour: "#3f6280" }
  - { kind: pipe, at: [23.5, 4], size: [1, 0.16], colour: "#b3202c" }
  - { kind: puddle, at: [25, 6.4], size: [2.2, 1.1] }
  - { kind: generator, at: [25.6, 13.4], size: [1.9, 1.2], colour: "#8a9098" }
  - { kind: generator, at: [25.6, 15.2], size: [1.9, 1.2], colour: "#8a9098" }
  - { kind: pipe, at: [23.9, 13.4], size: [1.6, 0.14] }
  - { kind: pipe, at: [23.9, 15.2], size: [1.6, 0.14] }
  - { kind: dish, at: [26, 19], turn: 30 }
  - { kind: planks, at: [24.1, 10.5], size: [2.2, 0.45], colour: "#c4955a" }
  - { kind: planks, at: [26, 10.2], size: [1.6, 0.45], turn: -18, colour: "#c4955a" }
  - { kind: neon, at: [12, 20.5], size: [12, 0.2] }
  - { kind: leaves, at: [25.4, 9], size: [4, 8] }
  - { kind: drain, at: [24, 8] }
  - { kind: fence, at: [27.8, 10.5], size: [20, 0.12], turn: 90 }

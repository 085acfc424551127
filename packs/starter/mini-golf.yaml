name: Moonglow Lunar Golf
darkness: 0.5
ambience: wind

grid: |
  . . . . . . . . . . . . . . . . . . . . . . . . . .
  . . M M M M M R R R . . . . . . B B B . . L L L L .
  . . M M M M M R R R : : : : : . B B B W W L L L L .
  . . M M M M M R R R : : : : : . B B B W W L L L L .
  . . M M M M M . . . : : : : : . B B B W W L L L L .
  . : : : : - - - - - : : : : : . P P P P P K K K K .
  . : : : : : : : : - : : : : : . P P P P P K K K K .
  . : : : : : : : : - : : : : : . P P P P P K K K K .
  . : : : : : : : : - : : : : : . P P P P P K K K K .
  . : : : : : : : : - : : : : : . . . - . . . . . . .
  . : : : : : : : : - - - - - - - - - - - - - - . . .
  . : : : : : : : : - : : : : : : : : : . . . - . . .
  . . . . . . - - - - - - : : : : : : : . G G G G G .
  . T T T T . - - - - - - : : : : : : : . G G G G G .
  . T T T T - - - - - - - : : : : : : : . G G G G G .
  . T T T T . - - - - - - : : : : : : : . G G G G G .
  . T T T T . - - - - - - : : : : : : : . G G G G G .
  . . . . . . . . - - . . . . . . . . . . . . . . . .

areas:
  ".": { name: Woods, floor: grass, colour: "#2c4630", outdoors: true }
  ":": { name: The course, floor: gravel, colour: "#6a6480", outdoors: true }
  "-": { name: Paths, floor: concrete, colour: "#a39a8c", outdoors: true }
  M: { name: Moon base, floor: tile, colour: "#6f6aa8" }
  R: { name: Ball return, floor: concrete, colour: "#5a564e" }
  T: { name: Ticket hut, floor: checker, colour: "#b8485c" }
  P: { name: Parlour, floor: carpet, colour: "#5f6b44" }
  K: { name: Kitchen, floor: checker, colour: "#b59a4a" }
  B: { name: Irene's room, floor: carpet, colour: "#8a5a66" }
  W: { name: Bathroom, floor: tile, colour: "#b58a98" }
  L: { name: Lowell's room, floor: maple, colour: "#b08650" }
  G: { name: Garage, floor: brick, colour: "#77584a" }

start: [8, 14]
horror: [[23, 3]]
extras: { irene-pruitt: [18, 6], carla-boone: [13, 16] }

openings:
  - { kind: door, from: [5, 5], to: [6, 5] }
  - { kind: door, from: [7, 2], to: [7, 3] }
  - { kind: door, from: [9, 4], to: [10, 4] }
  - { kind: door, from: [5, 14], to: [5, 15] }
  - { kind: door, from: [18, 9], to: [19, 9] }
  - { kind: door, from: [21, 7], to: [21, 8] }
  - { kind: door, from: [17, 5], to: [18, 5] }
  - { kind: door, from: [19, 5], to: [20, 5] }
  - { kind: door, from: [23, 5], to: [24, 5] }
  - { kind: door, from: [22, 9], to: [23, 9] }
  - { kind: door, from: [22, 12], to: [23, 12] }
  - { kind: locked, from: [21, 17], to: [24, 17] }
  - { kind: door, from: [20, 14], to: [20, 15] }
  - { kind: window, from: [2, 13], to: [4, 13] }
  - { kind: window, from: [16, 6], to: [16, 8] }
  - { kind: window, from: [16, 2], to: [16, 3] }
  - { kind: window, from: [25, 6], to: [25, 8] }
  - { kind: window, from: [3, 5], to: [4, 5] }

lights:
  - { at: [9, 14.5], radius: 4.5, colour: "#ffc46b" }
  - { at: [3, 15], radius: 2.5, colour: "#ffd9a0", flicker: true }
  - { at: [4.5, 3], radius: 3, colour: "#58ffb0" }
  - { at: [8.5, 2.5], radius: 2, colour: "#ffe0a0", flicker: true }
  - { at: [4.5, 8.5], radius: 4.5, colour: "#e63dc9" }
  - { at: [12.5, 6], radius: 4.5, colour: "#4ac8ff" }
  - { at: [15.5, 14], radius: 4, colour: "#a06bff", flicker: true }
  - { at: [18, 7], radius: 3, colour: "#9fd8ff", flicker: true }
  - { at: [23, 7], radius: 2.5, colour: "#ffe9b0" }
  - { at: [17.5, 3], radius: 2.5, colour: "#ffb0c9" }
  - { at: [20, 3.5], radius: 1.6, colour: "#c9ffe0" }
  - { at: [23, 3], radius: 2.5, colour: "#ff3d6e" }
  - { at: [22.5, 14.5], radius: 3, colour: "#ffe0a0" }
  - { at: [18.5, 9.6], radius: 2.5, colour: "#ffd27a" }

pins:
  - { at: [3.2, 14.6], heading: 14. Ticket hut }
  - { at: [9.5, 9], heading: 15. The course }
  - { at: [5.6, 3.6], heading: 16. Moon base }
  - { at: [19.4, 7.6], heading: 17. Parlour and kitchen }
  - { at: [17.6, 3.9], heading: 18. Irene's room }
  - { at: [22.4, 3.6], heading: 19. Lowell's room }
  - { at: [21.2, 13.2], heading: 20. Garage }
  - { at: [9, 16.6], heading: 21. The gate }
  - { at: [8.5, 3.3], heading: 16. Moon base, label: Ball return }
  - { at: [22.5, 7.6], heading: 17. Parlour and kitchen, label: Kitchen }
  - { at: [20, 4.2], heading: 17. Parlour and kitchen, label: Bathroom }

props:
  # The course
  - { kind: fairway, at: [3.6, 7.4], size: [4.4, 1.8] }
  - { kind: fairway, at: [4.4, 10.5], size: [5, 1.9], turn: 180, colour: "#3a7fc9" }
  - { kind: fairway, at: [7.8, 8.2], size: [3.6, 1.6], turn: 90, colour: "#a8489a" }
  - { kind: fairway, at: [11.3, 6.6], size: [5.4, 1.8], turn: -90 }
  - { kind: fairway, at: [13.7, 4.9], size: [4.6, 1.7], turn: 90, colour: "#3a7fc9" }
  - { kind: fairway, at: [15.4, 12.4], size: [5.4, 1.8], colour: "#a8489a" }
  - { kind: fairway, at: [16.4, 15.2], size: [4.2, 1.8], turn: 180 }
  - { kind: rocket, at: [13.6, 8.6], turn: 35 }
  - { kind: saucer, at: [4.7, 9.1] }
  - { kind: crater, at: [1.8, 9] }
  - { kind: crater, at: [10.9, 2.7], size: [1.2, 1.2] }
  - { kind: crater, at: [6.3, 6.7], size: [0.7, 0.7] }
  - { kind: crater, at: [12.9, 14], size: [1.1, 1.1] }
  - { kind: crater, at: [18.3, 13.8], size: [0.8, 0.8] }
  - { kind: crater, at: [8, 11.2], size: [0.9, 0.9] }
  - { kind: crater, at: [14.6, 11.4], size: [0.6, 0.6] }
  - { kind: leaves, at: [6, 9], size: [9, 5] }
  - { kind: leaves, at: [14, 13], size: [8, 6] }
  - { kind: tracks, at: [16, 10.35], size: [12, 0.3] }
  - { kind: tracks, at: [9.65, 8.5], size: [7, 0.3], turn: 90 }
  # The way in
  - { kind: bench, at: [7.2, 12.2], size: [1.6, 0.36] }
  - { kind: bench, at: [10.8, 16.85], size: [1.6, 0.3] }
  - { kind: lamp-post, at: [11.4, 12.1], turn: 50 }
  - { kind: drum, at: [5.5, 16.5], size: [0.4, 0.4], colour: "#55505a" }
  - { kind: puddle, at: [9.5, 15.4] }
  - { kind: crack, at: [7, 13.5], turn: 30 }
  - { kind: litter, at: [7, 15.5], size: [2, 2], colour: "#f09ab8" }
  - { kind: fence, at: [6.6, 17.4], size: [2.6, 0.12] }
  - { kind: fence, at: [14.6, 17.4], size: [9, 0.12] }
  - { kind: leaves, at: [9, 15], size: [6, 4] }
  # Ticket hut
  - { kind: counter, at: [3, 13.45], size: [2.4, 0.55], turn: 180, colour: "#c9772f" }
  - { kind: stool, at: [2.6, 14.2] }
  - { kind: shelves, at: [1.35, 15.2], size: [2, 0.4], turn: -90 }
  - { kind: freezer, at: [3.4, 16.52], turn: 180 }
  - { kind: litter, at: [3, 15.2], size: [2.4, 2.4], colour: "#f09ab8" }
  - { kind: box, at: [4.5, 16.4], turn: 10 }
  # Moon base and ball return
  - { kind: console, at: [3.4, 1.48], colour: "#8d5fe0" }
  - { kind: fairway, at: [4.4, 3.2], size: [3.8, 1.3] }
  - { kind: crater, at: [2.7, 4.3], size: [0.7, 0.7] }
  - { kind: cabinet, at: [6.3, 1.5], colour: "#58d66b" }
  - { kind: glass, at: [5, 3] }
  - { kind: pipe, at: [8.4, 1.35], size: [2.4, 0.14] }
  - { kind: drum, at: [9.5, 1.9] }
  - { kind: box, at: [8.3, 1.9], turn: 12 }
  - { kind: glass, at: [8.5, 3], size: [2, 1.4], colour: "#f09ab8" }
  - { kind: stain, at: [8, 3.2] }
  - { kind: drain, at: [8.8, 3.1] }
  # Parlour and kitchen
  - { kind: rug, at: [18.3, 7.1], size: [2.6, 1.9] }
  - { kind: sofa, at: [16.5, 7], turn: -90, colour: "#a8705a" }
  - { kind: armchair, at: [19.3, 5.95], turn: 20, colour: "#7a6a2f" }
  - { kind: television, at: [20.3, 8.4], turn: 135 }
  - { kind: side-table, at: [16.45, 5.5] }
  - { kind: side-table, at: [16.45, 8.5] }
  - { kind: plant, at: [20.5, 5.5] }
  - { kind: planks, at: [19.8, 7.5], size: [2.2, 0.45] }
  - { kind: range, at: [24.52, 7], turn: 90, colour: "#d9d2b0" }
  - { kind: sinks, at: [22, 5.36], size: [1.2, 0.45] }
  - { kind: card-table, at: [22.9, 7.2], size: [0.85, 0.85], colour: "#d9c9a0" }
  - { kind: shelves, at: [24, 8.68], size: [1.4, 0.4], turn: 180 }
  # Bedrooms and bathroom
  - { kind: bed, at: [17.5, 1.9], colour: "#b5708a" }
  - { kind: side-table, at: [18.4, 1.45] }
  - { kind: rug, at: [17.5, 3.4], size: [1.6, 1], colour: "#4a5a7a" }
  - { kind: bookcase, at: [18.68, 3.3], size: [1.4, 0.36], turn: 90 }
  - { kind: litter, at: [16.7, 3.4], colour: "#f09ab8" }
  - { kind: bathtub, at: [20, 2.52], turn: 90 }
  - { kind: sinks, at: [20.65, 4], size: [0.8, 0.45], turn: 90 }
  - { kind: stain, at: [19.8, 3.6], colour: "#5c0a12" }
  - { kind: bed, at: [24.4, 1.95], colour: "#d9d6dc" }
  - { kind: skate-rack, at: [22.3, 1.36], size: [2, 0.44] }
  - { kind: decks, at: [21.5, 3.2], turn: -90 }
  - { kind: sparkle, at: [23, 3], size: [3.6, 3.6] }
  - { kind: glass, at: [23, 3.4], size: [2, 2] }
  - { kind: skates, at: [24.3, 4.3], turn: 30, colour: "#2c2733" }
  # Garage
  - { kind: car, at: [23.4, 14.9], colour: "#7a8a6a" }
  - { kind: workbench, at: [20.5, 15.9], size: [1.8, 0.65], turn: -90 }
  - { kind: tyres, at: [24.4, 12.6] }
  - { kind: stain, at: [21.8, 14.4] }
  - { kind: drum, at: [20.5, 12.5] }
  - { kind: box, at: [21.3, 12.5], turn: 20 }
  - { kind: shelves, at: [24.72, 14.8], size: [2, 0.3], turn: 90 }
  # The woods
  - { kind: bush, at: [15.4, 5.2] }
  - { kind: bush, at: [16.6, 9.5], colour: "#8a7a2f" }
  - { kind: bush, at: [20.4, 9.5] }
  - { kind: bush, at: [24.2, 9.6] }
  - { kind: bush, at: [19.4, 11.6] }
  - { kind: bush, at: [1, 12.2], size: [1.1, 1.1] }
  - { kind: bush, at: [4.4, 12.5], size: [0.8, 0.8] }
  - { kind: bush, at: [19.9, 1.2] }
  - { kind: leaves, at: [23, 10.6], size: [5, 2] }
  - { kind: leaves, at: [12, 1], size: [6, 2] }
  - { kind: pine, at: [0.1, 1], size: [3, 3] }
  - { kind: pine, at: [0, 4.4] }
  - { kind: pine, at: [-0.5, 8] }
  - { kind: pine, at: [-0.5, 11.4], size: [2.4, 2.4] }
  - { kind: tree, at: [-0.3, 17.4], size: [2.8, 2.8] }
  - { kind: pine, at: [4, -0.6], size: [2.4, 2.4] }
  - { kind: pine, at: [8.4, -0.6], size: [2.6, 2.6] }
  - { kind: tree, at: [12, 0], size: [3, 3], colour: "#a8402a" }
  - { kind: pine, at: [14.8, 0.3], size: [2.4, 2.4] }
  - { kind: pine, at: [19.8, -0.3], size: [2.4, 2.4] }
  - { kind: pine, at: [26.3, 0.6] }
  - { kind: pine, at: [26.5, 4.4] }
  - { kind: tree, at: [25.7, 10.5], size: [2.6, 2.6], colour: "#a8862a" }
  - { kind: pine, at: [26.5, 14.2] }
  - { kind: pine, at: [26, 17.8], size: [2.2, 2.2] }

name: Teal Point Gun Club
darkness: 0.4
ambience: rain
walls: "#5c4a30"
tint: "#14200c"

grid: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ , . . .
  ~ ~ , . . . . . . . . . . . . . . . . . . . , ~ , . . .
  ~ ~ , . . B B B B B W W W C C C C . . . . . , ~ , . . .
  ~ ~ , . . B B B B B W W W C C C C K K K K K , ~ , , , ,
  ~ ~ , . . B B B B B W W W C C C C K K K K K , , , ~ ~ ~
  ~ ~ , . . H H H H H H H H H H H H K K K K K , , , ~ ~ ~
  ~ ~ , . . L L L L L G G G G G G G K K K K K , , , ~ ~ ~
  ~ ~ , . . L L L L L G G G G G G G K K K K K , , , ~ ~ ~
  ~ ~ , . . L L L L L G G G G G G G D D D D D , , , ~ ~ ~
  ~ ~ , . . U U U U U G G G G G G G D D D D D , , , ~ ~ ~
  ~ ~ , . . U U U U U G G G G G G G D D D D D , ~ ~ ~ ~ ~
  ~ P P P . U U U U U G G G G G G G D D D D D , ~ ~ ~ ~ ~
  ~ P P P . U U U U U G G G G G G G D D D D D , ~ ~ ~ ~ ~
  ~ P P P . . . . . . - - - - - - - - . . . . , ~ ~ ~ ~ ~
  ~ P P P . : : : : : - - - - - - - - . , , O O O O O ~ ~
  ~ , . . . : : : : : : : . . . . . . . , , O O O O O ~ ~
  , , . . . : : : : : : : . . . . . . . , , O O O O O ~ ~
  : : : : : : : : : : : : , , , , , , , , , O O O O O ~ ~
  : : : : : : : : , , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ O O O O O ~ ~
  , , , , , , , , , , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

areas:
  "~": { name: The marsh, floor: water, colour: "#2f4d4a", outdoors: true }
  ",": { name: Mudflat, floor: mud, colour: "#5a4c38", outdoors: true }
  ".": { name: Salt meadow, floor: sedge, colour: "#7d7a3c", outdoors: true }
  ":": { name: Causeway, floor: gravel, colour: "#a39a84", outdoors: true }
  "-": { name: Porch, floor: planks, colour: "#77705e", outdoors: true }
  G: { name: Great room, floor: planks, colour: "#96643a" }
  D: { name: Dining room, floor: maple, colour: "#8a5230" }
  K: { name: Kitchen, floor: brick, colour: "#9a6448" }
  U: { name: Gun room, floor: carpet, colour: "#34503c" }
  L: { name: Decoy locker, floor: flagstone, colour: "#66665a" }
  H: { name: Hall, floor: planks, colour: "#6b4a2e" }
  B: { name: Bunk room, floor: planks, colour: "#8a7650" }
  W: { name: Bathroom, floor: tile, colour: "#a9b5a0" }
  C: { name: Commodore's room, floor: carpet, colour: "#6b2e28" }
  O: { name: Boathouse, floor: planks, colour: "#5f5c4c" }
  P: { name: Picking shed, floor: brick, colour: "#6b6256" }

start: [13, 10]
horror: [[6, 7], [8, 7], [7, 6]]
extras: { ames-calloway: [15, 7], lyle-fenn: [8, 16] }

openings:
  - { kind: door, from: [13, 13], to: [15, 13] }
  - { kind: door, from: [10, 10], to: [10, 11] }
  - { kind: door, from: [17, 10], to: [17, 11] }
  - { kind: door, from: [16, 6], to: [17, 6] }
  - { kind: door, from: [20, 8], to: [21, 8] }
  - { kind: door, from: [17, 5], to: [17, 6] }
  - { kind: door, from: [22, 5], to: [22, 6] }
  - { kind: door, from: [8, 9], to: [9, 9] }
  - { kind: door, from: [5, 5], to: [5, 6] }
  - { kind: door, from: [7, 5], to: [8, 5] }
  - { kind: door, from: [11, 5], to: [12, 5] }
  - { kind: door, from: [14, 5], to: [15, 5] }
  - { kind: door, from: [21, 15], to: [21, 16] }
  - { kind: locked, from: [22, 19], to: [25, 19] }
  - { kind: door, from: [4, 13], to: [4, 14] }
  - { kind: locked, from: [6, 13], to: [7, 13] }
  - { kind: window, from: [11, 13], to: [12, 13] }
  - { kind: window, from: [16, 13], to: [17, 13] }
  - { kind: window, from: [22, 9], to: [22, 12] }
  - { kind: window, from: [19, 13], to: [21, 13] }
  - { kind: window, from: [19, 3], to: [21, 3] }
  - { kind: window, from: [6, 2], to: [8, 2] }
  - { kind: window, from: [15, 2], to: [16, 2] }
  - { kind: window, from: [5, 10], to: [5, 12] }
  - { kind: window, from: [26, 16], to: [26, 17] }
  - { kind: window, from: [11, 2], to: [12, 2] }

lights:
  - { at: [13.5, 10], radius: 4.5, colour: "#ffcf8a" }
  - { at: [13, 6.9], radius: 2.5, colour: "#ff7a2a", flicker: true }
  - { at: [19.5, 10.5], radius: 3.2, colour: "#ffc46b", flicker: true }
  - { at: [19.5, 5.5], radius: 3, colour: "#f5f0c9" }
  - { at: [7.5, 11], radius: 3, colour: "#d9e08a" }
  - { at: [7.5, 7.5], radius: 2.5, colour: "#8ac9b0", flicker: true }
  - { at: [11, 5.5], radius: 5, colour: "#ffd9a0" }
  - { at: [7.5, 3.5], radius: 2.8, colour: "#ffd9a0" }
  - { at: [11.5, 3.5], radius: 1.8, colour: "#d9ffe0" }
  - { at: [15, 3.5], radius: 2.5, colour: "#ffb070" }
  - { at: [14, 14.2], radius: 4, colour: "#ffc46b" }
  - { at: [23.5, 16.5], radius: 3, colour: "#c9e0a0", flicker: true }
  - { at: [2.5, 13], radius: 2, colour: "#ffe0a0", flicker: true }
  - { at: [6.5, 16.5], radius: 4, colour: "#e8e0b0" }
  - { at: [26, 2.4], radius: 2.5, colour: "#ffb04f", flicker: true }

pins:
  - { at: [13.5, 9.5], heading: 1. Great room }
  - { at: [18, 12.2], heading: 2. Dining room }
  - { at: [20.6, 6.6], heading: 3. Kitchen }
  - { at: [8.6, 11.6], heading: 4. Gun room }
  - { at: [8.8, 8.2], heading: 5. Decoy locker }
  - { at: [9.2, 4.2], heading: 6. Bunk room and bath }
  - { at: [14.4, 3.9], heading: 7. Commodore's room }
  - { at: [16, 14.2], heading: 8. Porch and bell }
  - { at: [2.9, 13.4], heading: 9. Picking shed }
  - { at: [22, 15], heading: 10. Boathouse }
  - { at: [3, 18], heading: 11. Causeway }
  - { at: [25.4, 2.4], heading: 12. Number One blind }
  - { at: [11.5, 4.2], heading: 6. Bunk room and bath, label: Bathroom }
  - { at: [9, 5.5], heading: Locations at the club, label: Hall }

props:
  # Great room
  - { kind: hearth, at: [13, 6.5], size: [2, 0.75] }
  - { kind: rug, at: [13.5, 10.2], size: [4, 3], colour: "#6b2a20" }
  - { kind: armchair, at: [11.7, 7.4], turn: -125 }
  - { kind: armchair, at: [14.2, 7.5], turn: 130, colour: "#4a5a34" }
  - { kind: logs, at: [11.2, 6.45], size: [1, 0.5] }
  - { kind: sofa, at: [10.46, 8.7], turn: -90, colour: "#6b3a22" }
  - { kind: decoy-shelf, at: [10.36, 12], size: [1.6, 0.46], turn: -90 }
  - { kind: decoy-shelf, at: [16.64, 8.6], size: [2.2, 0.46], turn: 90 }
  - { kind: bookcase, at: [16.7, 12], size: [1.5, 0.36], turn: 90 }
  - { kind: side-table, at: [15, 6.45] }
  - { kind: side-table, at: [10.45, 7.4] }
  - { kind: puddle, at: [14.4, 12.3], size: [1, 0.5], colour: "#3a4a40" }
  # Dining room and kitchen
  - { kind: rug, at: [19.5, 10.5], size: [3.9, 2.8], colour: "#3a4a30" }
  - { kind: dining-table, at: [19.6, 10.5], size: [3.2, 0.9] }
  - { kind: decoy-shelf, at: [18.4, 8.36] }
  - { kind: shelves, at: [20.6, 12.68], size: [1.8, 0.36], turn: 180 }
  - { kind: plant, at: [21.5, 8.5] }
  - { kind: range, at: [18.3, 3.46], colour: "#4a4654" }
  - { kind: sinks, at: [20.3, 3.36], size: [1.3, 0.45], colour: "#9aa3ab" }
  - { kind: freezer, at: [21.53, 7], turn: 90 }
  - { kind: dining-table, at: [19.2, 5.6], size: [1.3, 0.8], colour: "#b59a6a" }
  - { kind: shelves, at: [18.4, 7.66], size: [2, 0.4], turn: 180 }
  - { kind: puddle, at: [21.2, 5.4], size: [1.1, 0.7], colour: "#3a4a40" }
  - { kind: box, at: [21.5, 3.6], turn: 10 }
  # Gun room and decoy locker
  - { kind: gun-rack, at: [6.1, 9.4] }
  - { kind: gun-rack, at: [8.6, 12.6], turn: 180 }
  - { kind: card-table, at: [7.1, 11] }
  - { kind: safe, at: [9.5, 9.5] }
  - { kind: armchair, at: [5.6, 12.3], turn: -135 }
  - { kind: decoy-shelf, at: [6.2, 6.36] }
  - { kind: decoy-shelf, at: [8.6, 6.36] }
  - { kind: decoy-shelf, at: [6.3, 8.64], turn: 180 }
  - { kind: puddle, at: [7.5, 7.5], size: [3, 1.4], colour: "#31473f" }
  - { kind: effigy, at: [9.4, 7.6], turn: 8 }
  - { kind: net, at: [6, 7.4] }
  - { kind: weed, at: [7.8, 7.7] }
  # Hall and bedrooms
  - { kind: rug, at: [11, 5.5], size: [10, 0.55], colour: "#6b2a20" }
  - { kind: bed, at: [5.6, 2.9] }
  - { kind: bed, at: [7, 2.9], colour: "#3f6248" }
  - { kind: bed, at: [8.4, 2.9], colour: "#b5852a" }
  - { kind: side-table, at: [9.5, 2.45] }
  - { kind: lockers, at: [5.9, 4.66], size: [1.2, 0.38], turn: 180, colour: "#5f7048" }
  - { kind: bathtub, at: [10.55, 2.9], colour: "#4a6b58" }
  - { kind: sinks, at: [12.65, 3.9], size: [0.9, 0.45], turn: 90 }
  - { kind: stall, at: [12.4, 2.7], size: [0.8, 1.05], colour: "#6b4a2e" }
  - { kind: puddle, at: [11.3, 3.9], size: [1, 0.6], colour: "#6f9ea6" }
  - { kind: bed, at: [13.75, 2.9], size: [1.1, 1.45], colour: "#2c3a5a" }
  - { kind: desk, at: [16.5, 3.4], turn: 90 }
  - { kind: chair, at: [15.8, 3.4], turn: -80, colour: "#5c2a22" }
  - { kind: rug, at: [15, 4], size: [1.6, 0.9], colour: "#3a4a30" }
  # Porch
  - { kind: bench, at: [11.5, 13.4], colour: "#6b7058" }
  - { kind: armchair, at: [16.4, 13.55], colour: "#8f8268" }
  - { kind: bell, at: [17.2, 14.4] }
  - { kind: boardwalk, at: [19.5, 15.1], size: [3.6, 0.9], turn: 17 }
  - { kind: footprints, at: [14.4, 15.6], size: [4, 0.5], turn: 80, colour: "#1c2014" }
  - { kind: logs, at: [18.8, 13.5] }
  # Picking shed and causeway
  - { kind: workbench, at: [2.5, 11.47] }
  - { kind: stain, at: [2.3, 12.8], size: [1.4, 1], colour: "#5c0a12" }
  - { kind: leaves, at: [2.5, 13], size: [2.6, 3.2], colour: "#ffffff" }
  - { kind: drum, at: [1.5, 14.4], colour: "#707880" }
  - { kind: freezer, at: [1.46, 13.2], size: [1.2, 0.62], turn: -90 }
  - { kind: stool, at: [2.4, 12.2], colour: "#7a4c2a" }
  - { kind: van, at: [7.1, 15.6], turn: 12, colour: "#8a5a2a" }
  - { kind: car, at: [10.9, 16.6], turn: -20, colour: "#3a5240" }
  - { kind: lamp-post, at: [5.2, 16.3], turn: -60 }
  - { kind: puddle, at: [1.2, 18], size: [2.8, 1.8], colour: "#2f4d4a" }
  - { kind: puddle, at: [4.4, 17.8], colour: "#2f4d4a" }
  - { kind: tracks, at: [4, 17.8], size: [7, 0.5] }
  # Boathouse and blind
  - { kind: puddle, at: [24, 17.4], size: [3.2, 2.6], turn: 90, colour: "#22403c" }
  - { kind: skiff, at: [24.2, 17], turn: 180 }
  - { kind: skiff, at: [22.6, 17.3], turn: 172, colour: "#8a4a30" }
  - { kind: workbench, at: [24.4, 14.47] }
  - { kind: net, at: [22, 15.4] }
  - { kind: drum, at: [25.5, 15.4] }
  - { kind: drum, at: [21.5, 18.4], colour: "#3f6280" }
  - { kind: boardwalk, at: [23.3, 5.3], size: [2.6, 0.9], turn: -6 }
  - { kind: boardwalk, at: [25, 3.9], size: [3.4, 0.9], turn: -62 }
  - { kind: boardwalk, at: [26, 1.9], size: [2.6, 1.7] }
  - { kind: bench, at: [26, 1.5], colour: "#6b7058" }
  - { kind: box, at: [26.9, 2.3], turn: 8, colour: "#5f7048" }
  - { kind: reeds, at: [26, 0.4], size: [4, 1.2] }
  - { kind: reeds, at: [27.8, 2.2], size: [1, 3] }
  # The marsh
  - { kind: decoys, at: [26, 7], size: [3.4, 3.6] }
  - { kind: decoys, at: [15, 19], size: [4, 1.6] }
  - { kind: decoys, at: [24.6, 11.6] }
  - { kind: effigy, at: [26.6, 10.2], turn: 130, colour: "#7d8a70" }
  - { kind: effigy, at: [18.6, 19], turn: -70, colour: "#8a7a5a" }
  - { kind: effigy, at: [0.7, 6], turn: 20, colour: "#6b7a80" }
  - { kind: skiff, at: [12, 19.3], turn: 75, colour: "#6b7a80" }
  - { kind: weed, at: [25.6, 12.4], size: [4, 3] }
  - { kind: weed, at: [0.8, 4], size: [2, 5] }
  - { kind: weed, at: [19.6, 18.6], size: [3, 2] }
  - { kind: weed, at: [11, 0.3], size: [8, 1] }
  - { kind: weed, at: [26.6, 5.4] }
  - { kind: reeds, at: [2.4, 2], size: [3, 4] }
  - { kind: reeds, at: [2.3, 7], size: [2.4, 5] }
  - { kind: reeds, at: [3.6, 9.6], size: [1.6, 2] }
  - { kind: reeds, at: [7, 0.7], size: [7, 1.2] }
  - { kind: reeds, at: [15, 0.7], size: [7, 1.2] }
  - { kind: reeds, at: [20.6, 1.4], size: [4, 2] }
  - { kind: reeds, at: [23.6, 8.6], size: [1.8, 4] }
  - { kind: reeds, at: [22.8, 12.4], size: [1.2, 2] }
  - { kind: reeds, at: [16.6, 17.2], size: [5, 2] }
  - { kind: reeds, at: [8, 19.4], size: [5, 1.2] }
  - { kind: reeds, at: [0.5, 15.6], size: [1.4, 2] }
  - { kind: reeds, at: [27.4, 15], size: [1.4, 5] }
  - { kind: reeds, at: [2, 19.7], size: [4, 0.8] }
  - { kind: tree, at: [3.2, 4.2], size: [2.6, 2.6], colour: "#a8862a" }
  - { kind: bush, at: [13, 16.4], colour: "#6b7038" }
  - { kind: bush, at: [18.2, 2.2], colour: "#8a5a2a" }

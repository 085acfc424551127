name: Tull's Hummock
darkness: 0.45
ambience: marsh
walls: "#4c544c"
tint: "#0c2020"

grid: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ . . . . . . . . . . . . . . . . . . . . . , ~ ~ ~
  ~ . . B B B B B S S S S S S . . . . V V V V V ~ ~ ~
  ~ . . B B B B B S S S S S S P P P P V V V V V ~ ~ ~
  ~ . . B B B B B S S S S S S P P P P V V V V V ~ ~ ~
  ~ . . K K K K K S S S S S S P P P P V V V V V ~ ~ ~
  ~ . . K K K K K S S S S S S P P P P V V V V V ~ ~ ~
  ~ . . K K K K K S S S S S S P P P P . . . . , ~ ~ ~
  ~ . . . . . . . . . . . . . . . . . . . . . , ~ ~ ~
  ~ , , , , , , , , . . . . . , , , , , , , , , ~ ~ ~
  ~ ~ , , , , , , , . N N N N , ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ , , , , , , , . N N N N , ~ ~ ~ ~ , G G G G , ~
  ~ ~ , , , , , , , , N N N N , ~ ~ ~ ~ , G G G G , ~
  ~ ~ ~ , , , , , , , ~ ~ ~ ~ ~ ~ ~ ~ ~ , G G G G , ~
  ~ ~ ~ , , , , , , , ~ ~ ~ ~ ~ ~ ~ ~ ~ , G G G G , ~
  ~ ~ ~ , , , , , , , ~ ~ ~ ~ ~ ~ ~ ~ ~ , , . . . . ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ , , . . . . ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

areas:
  "~": { name: The marsh, floor: water, colour: "#27454c", outdoors: true }
  ",": { name: Landing, floor: mud, colour: "#62543e", outdoors: true }
  ".": { name: Hummock, floor: sedge, colour: "#667040", outdoors: true }
  S: { name: Carving shop, floor: planks, colour: "#a88450" }
  P: { name: Paint room, floor: planks, colour: "#7d8578" }
  V: { name: Soaking shed, floor: flagstone, colour: "#55605a" }
  K: { name: Kitchen, floor: brick, colour: "#8a5a44" }
  B: { name: Bedroom, floor: maple, colour: "#7a5a3a" }
  G: { name: Sluice house, floor: concrete, colour: "#74766a" }
  N: { name: Net loft, floor: planks, colour: "#5c5040" }

start: [5, 12]
horror: [[19, 3], [21, 3], [19, 5], [21, 5]]
extras: { ansa-tull: [11, 5] }

openings:
  - { kind: door, from: [5, 8], to: [6, 8] }
  - { kind: door, from: [6, 5], to: [7, 5] }
  - { kind: door, from: [8, 6], to: [8, 7] }
  - { kind: door, from: [10, 8], to: [12, 8] }
  - { kind: door, from: [14, 5], to: [14, 6] }
  - { kind: door, from: [18, 4], to: [18, 5] }
  - { kind: door, from: [16, 8], to: [17, 8] }
  - { kind: locked, from: [21, 7], to: [22, 7] }
  - { kind: door, from: [21, 11], to: [22, 11] }
  - { kind: door, from: [20, 13], to: [20, 14] }
  - { kind: door, from: [10, 11], to: [10, 12] }
  - { kind: door, from: [14, 11], to: [14, 12] }
  - { kind: door, from: [12, 2], to: [13, 2] }
  - { kind: window, from: [9, 2], to: [11, 2] }
  - { kind: window, from: [3, 6], to: [3, 7] }
  - { kind: window, from: [4, 2], to: [5, 2] }
  - { kind: window, from: [15, 3], to: [17, 3] }
  - { kind: window, from: [22, 15], to: [23, 15] }
  - { kind: window, from: [11, 13], to: [13, 13] }

lights:
  - { at: [5.8, 12.4], radius: 4.2, colour: "#ffc46b", flicker: true }
  - { at: [11, 5], radius: 4, colour: "#ffd9a0" }
  - { at: [16, 5.5], radius: 3, colour: "#e8f0c0" }
  - { at: [20.5, 4.5], radius: 3.2, colour: "#58d6a0", flicker: true }
  - { at: [5.5, 6.5], radius: 2.8, colour: "#ff9a4a", flicker: true }
  - { at: [5.5, 3.5], radius: 2.5, colour: "#ffd9a0" }
  - { at: [22, 13], radius: 2.8, colour: "#ffe0a0", flicker: true }
  - { at: [12, 11.5], radius: 2.4, colour: "#c9e0a0" }
  - { at: [11, 8.6], radius: 3, colour: "#ffc46b" }
  - { at: [15, 15.5], radius: 4.5, colour: "#8ad6c9" }

pins:
  - { at: [6.5, 13.5], heading: 13. Landing }
  - { at: [6.8, 6.9], heading: 14. Ansa's cottage }
  - { at: [12.6, 6.8], heading: 15. Carving shop }
  - { at: [15, 6.8], heading: 16. Paint room }
  - { at: [20.5, 6.2], heading: 17. Soaking shed }
  - { at: [12.9, 11.9], heading: 18. Net loft }
  - { at: [21, 13.9], heading: 19. Sluice house }
  - { at: [15.5, 15.6], heading: 20. The Widow Hole }
  - { at: [6.5, 4.2], heading: 14. Ansa's cottage, label: Bedroom }

props:
  # Landing
  - { kind: boardwalk, at: [5.5, 16.3], size: [3.6, 1], turn: 90 }
  - { kind: skiff, at: [6.9, 16.6], turn: 8 }
  - { kind: skiff, at: [2, 13.6], turn: -35, colour: "#7a4a34" }
  - { kind: footprints, at: [5.6, 11], size: [5.6, 0.6], turn: -88, colour: "#1c1810" }
  - { kind: puddle, at: [7.6, 11.4], colour: "#27454c" }
  - { kind: puddle, at: [4, 13.6], size: [1.1, 0.7], colour: "#27454c" }
  - { kind: net, at: [3.4, 10.2] }
  - { kind: logs, at: [9, 9.6], size: [1.4, 0.7] }
  - { kind: drum, at: [8.7, 13.4], colour: "#59616a" }
  - { kind: lamp-post, at: [8.3, 12.2], turn: 90 }
  - { kind: stain, at: [5.6, 10], size: [4.6, 0.4], colour: "#ffffff" }
  - { kind: stain, at: [5.4, 10], size: [4.4, 0.3], colour: "#ffffff" }
  - { kind: weed, at: [5.6, 14], size: [5, 1.6], colour: "#3c4a28" }
  - { kind: crack, at: [6.4, 11.6], turn: 20 }
  - { kind: crack, at: [3.4, 12], turn: -30 }
  - { kind: boardwalk, at: [8.3, 8.6], size: [6, 0.7] }
  # Cottage
  - { kind: hearth, at: [3.5, 7.1], size: [1.4, 0.7], turn: -90 }
  - { kind: card-table, at: [5.3, 6.4], size: [0.8, 0.8], colour: "#b59a6a" }
  - { kind: shelves, at: [4.4, 5.34], size: [1.6, 0.4] }
  - { kind: sinks, at: [7.1, 7.66], size: [1.1, 0.45], turn: 180 }
  - { kind: bed, at: [3.9, 3.1], turn: -90, size: [1, 1.45], colour: "#4a6280" }
  - { kind: rug, at: [5.8, 3.6], size: [1.7, 1.1], colour: "#8a6a3a" }
  - { kind: side-table, at: [3.45, 4.3] }
  - { kind: bookcase, at: [6.6, 2.32] }
  - { kind: armchair, at: [7.4, 3.5], turn: 90 }
  # Carving shop
  - { kind: leaves, at: [11, 5], size: [5.4, 5.4], colour: "#ffe0a0" }
  - { kind: leaves, at: [10, 4.4], size: [3, 3], colour: "#f0c884" }
  - { kind: workbench, at: [9.6, 2.48], size: [2.6, 0.65] }
  - { kind: workbench, at: [13.52, 3.6], turn: 90 }
  - { kind: logs, at: [8.55, 4.4], size: [1.8, 0.7], turn: 90 }
  - { kind: planks, at: [10, 4.7], size: [1.6, 0.9] }
  - { kind: effigy, at: [10, 4.6], turn: 80 }
  - { kind: effigy, at: [12.2, 4], turn: -10 }
  - { kind: decoy-shelf, at: [13, 7.64], size: [1.6, 0.46], turn: 180 }
  - { kind: stool, at: [10.4, 3.3], colour: "#7a4c2a" }
  - { kind: drum, at: [8.7, 7.4], colour: "#3a3438" }
  - { kind: stool, at: [11, 6.6], colour: "#7a4c2a" }
  # Paint room
  - { kind: stain, at: [15.6, 5.4], size: [1.6, 1.2], colour: "#c9572a" }
  - { kind: stain, at: [16.8, 6.6], colour: "#e6dcc3" }
  - { kind: stain, at: [15, 6.6], colour: "#2f6b8a" }
  - { kind: effigy, at: [14.9, 3.95], colour: "#c9572a" }
  - { kind: effigy, at: [15.8, 3.95], colour: "#3f6280" }
  - { kind: effigy, at: [16.7, 3.95], colour: "#5f7048" }
  - { kind: shelves, at: [17.66, 6.4], size: [2, 0.4], turn: 90 }
  - { kind: decoy-shelf, at: [15, 7.64], size: [1.4, 0.46], turn: 180 }
  - { kind: stool, at: [16.2, 6], colour: "#7a4c2a" }
  # Soaking shed
  - { kind: puddle, at: [20.5, 4.5], size: [4, 3], colour: "#22403c" }
  - { kind: weed, at: [20.5, 4.6], size: [4, 3.4] }
  - { kind: bathtub, at: [20.5, 3.1], size: [0.9, 1.7], colour: "#3a2c1c" }
  - { kind: effigy, at: [20.5, 3.1] }
  - { kind: bathtub, at: [22.3, 4], size: [0.9, 1.7], colour: "#3a2c1c" }
  - { kind: effigy, at: [22.3, 4], colour: "#8a7a5a" }
  - { kind: drum, at: [18.55, 2.55], colour: "#59616a" }
  - { kind: logs, at: [19, 6.5] }
  - { kind: drain, at: [20.5, 5.4] }
  - { kind: net, at: [22, 6] }
  # Net loft and sluice house
  - { kind: net, at: [11.6, 11.2], size: [2, 1.4] }
  - { kind: decoy-shelf, at: [12, 10.36], size: [2.6, 0.46] }
  - { kind: box, at: [10.6, 12.5], turn: 10 }
  - { kind: drum, at: [13.4, 12.5], colour: "#7a5632" }
  - { kind: decoys, at: [12, 12], size: [2, 1.2] }
  - { kind: boardwalk, at: [17, 12.4], size: [6.4, 0.9], turn: 18 }
  - { kind: boardwalk, at: [21.5, 9], size: [4, 0.9], turn: 90 }
  - { kind: generator, at: [23, 11.7], colour: "#5f7048" }
  - { kind: pipe, at: [22, 14.6], size: [3.4, 0.2] }
  - { kind: cogwheel, at: [22.8, 13.3], colour: "#7a4a34" }
  - { kind: drain, at: [21, 12.6], size: [0.9, 0.6] }
  - { kind: puddle, at: [21.4, 13.6], size: [1.2, 0.7], colour: "#27454c" }
  # The Widow Hole
  - { kind: weed, at: [14.6, 15.6], size: [8, 4] }
  - { kind: effigy, at: [11.6, 15.2], turn: -20, colour: "#7d8a70" }
  - { kind: effigy, at: [13.4, 16.7], turn: 15, colour: "#8a7a5a" }
  - { kind: effigy, at: [14.2, 14.5], turn: -40, colour: "#6b7a80" }
  - { kind: effigy, at: [16.6, 16.6], turn: 30, colour: "#8a5a3a" }
  - { kind: effigy, at: [17.3, 14.6], turn: 50, colour: "#7d8a70" }
  - { kind: decoys, at: [17.6, 10.9], size: [3, 1.2] }
  - { kind: decoys, at: [24.8, 8.6], size: [2, 3] }
  - { kind: weed, at: [24.6, 4], size: [2, 6] }
  - { kind: weed, at: [1, 15], size: [2, 4] }
  - { kind: reeds, at: [1.4, 3], size: [2, 5] }
  - { kind: reeds, at: [1.4, 8.4], size: [2, 4] }
  - { kind: reeds, at: [6, 0.7], size: [8, 1.2] }
  - { kind: reeds, at: [16, 1.1], size: [5, 2] }
  - { kind: reeds, at: [21.4, 0.7], size: [4, 1] }
  - { kind: reeds, at: [24, 3.4], size: [1.2, 4] }
  - { kind: reeds, at: [18.6, 8.6], size: [3.4, 1.6] }
  - { kind: reeds, at: [15, 9.8], size: [1.6, 1.6] }
  - { kind: reeds, at: [9.9, 14.6], size: [1.2, 2.4] }
  - { kind: reeds, at: [23, 16.4], size: [5, 1.6] }
  - { kind: reeds, at: [25.1, 12.6], size: [1.2, 4] }
  - { kind: reeds, at: [3, 16], size: [2, 1.4] }
  - { kind: tree, at: [1, 0.6], size: [3, 3], colour: "#8a7a2f" }
  - { kind: pine, at: [24, 0.6], size: [2.4, 2.4], colour: "#4a6b45" }

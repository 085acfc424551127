name: The Plate Vault
darkness: 0.5
ambience: machinery
walls: "#3c3c4c"
tint: "#1c0818"

grid: |
  # # # # # # # # # # # # # # # # # # # # # # # # # #
  # L L L L L L L # # # # # # # # # # M M M M M M # #
  # L L L L L L L H H H H H H H H H H M M M M M M # #
  # L L L L L L L H H H H H H H H H H M M M M M M # #
  # L L L L L L L # S S S S S S S # # M M M M M M # #
  # L L L L L L L # S S S S S S S # # # C C C C # # #
  # L L L L L L L # S S S S S S S # # # C C C C # # #
  # # # # P # # # # S S S S S S S # # # C C C C # # #
  # # # # P # # # # S S S S S S S # Z Z Z Z Z Z Z Z #
  # # Q Q Q Q Q # # S S S S S S S # Z Z Z Z Z Z Z Z #
  # # Q Q Q Q Q # # F F F F F # # # Z Z Z Z Z Z Z Z #
  # # Q Q Q Q Q P P F F F F F # # # Z Z Z Z Z Z Z Z #
  # # Q Q Q Q Q # # F F F F F # # # Z Z Z Z Z Z Z Z #
  # # # # # A A # # # # # # # # # # Z Z Z Z Z Z Z Z #
  # # # # # A A A A A A A A A A A A Z Z Z Z Z Z Z Z #
  . . . . . . . A A A A A A A A A A Z Z Z Z Z Z Z Z #
  . . . . . . . # # # # # # # # # # # # # # # # # # #
  . . . . . . . # # # # # # # # # # # # # # # # # # #

areas:
  "#": { name: The mountain, floor: rock, colour: "#38364a", outdoors: true, solid: true }
  ".": { name: Ledge, floor: snow, colour: "#a9bad6", outdoors: true }
  L: { name: Stair foot, floor: flagstone, colour: "#7d7a80" }
  H: { name: Gallery, floor: brick, colour: "#7a5c54" }
  S: { name: Stacks, floor: concrete, colour: "#6b7470" }
  M: { name: Measuring room, floor: checker, colour: "#34303c" }
  C: { name: Clock room, floor: maple, colour: "#7a5636" }
  Z: { name: Zenith chamber, floor: terrazzo, colour: "#4c5468" }
  Q: { name: Varga's room, floor: planks, colour: "#77726e" }
  P: { name: Passage, floor: brick, colour: "#6b5450" }
  A: { name: Adit, floor: gravel, colour: "#5c564e" }
  F: { name: Fixing room, floor: tile, colour: "#7a3034" }

start: [4, 4]
horror: [[11, 11]]
extras: { edith-varga: [4, 11] }

openings:
  - { kind: door, from: [8, 3], to: [8, 4] }
  - { kind: door, from: [12, 4], to: [13, 4] }
  - { kind: door, from: [18, 2], to: [18, 3] }
  - { kind: door, from: [20, 5], to: [21, 5] }
  - { kind: door, from: [21, 8], to: [22, 8] }
  - { kind: door, from: [4, 7], to: [5, 7] }
  - { kind: door, from: [4, 9], to: [5, 9] }
  - { kind: door, from: [7, 11], to: [7, 12] }
  - { kind: door, from: [9, 11], to: [9, 12] }
  - { kind: door, from: [12, 10], to: [13, 10] }
  - { kind: door, from: [5, 13], to: [6, 13] }
  - { kind: door, from: [17, 14], to: [17, 16] }
  - { kind: door, from: [5, 15], to: [6, 15] }
  - { kind: window, from: [19, 8], to: [20, 8] }

lights:
  - { at: [4.5, 4.2], radius: 4.2, colour: "#ffd9a0" }
  - { at: [10.5, 3], radius: 3.2, colour: "#ff3020" }
  - { at: [15.5, 3], radius: 3.2, colour: "#ff3020", flicker: true }
  - { at: [12.5, 7], radius: 4, colour: "#ffe9c0", flicker: true }
  - { at: [21, 3], radius: 3.4, colour: "#d0f0ff" }
  - { at: [21, 6.5], radius: 2.5, colour: "#ffc46b" }
  - { at: [21, 12], radius: 5, colour: "#b0c8ff" }
  - { at: [4.5, 11], radius: 3, colour: "#ffffff" }
  - { at: [11.5, 11.5], radius: 3, colour: "#ff2020" }
  - { at: [12, 15], radius: 4.5, colour: "#ffb04f", flicker: true }
  - { at: [5.5, 16], radius: 3.5, colour: "#9fc0ff" }

pins:
  - { at: [5.5, 3.5], heading: 12. Stair foot }
  - { at: [12.5, 7], heading: 13. The stacks }
  - { at: [19.4, 3.9], heading: 14. Measuring room }
  - { at: [20.4, 5.7], heading: 15. Clock room }
  - { at: [18.2, 9.4], heading: 16. Zenith chamber }
  - { at: [5.6, 11.4], heading: 17. Varga's room }
  - { at: [12.9, 12.2], heading: 18. Fixing room }
  - { at: [8.6, 15], heading: 19. The adit }
  - { at: [13, 3], heading: 12. Stair foot, label: Gallery }
  - { at: [4.5, 8], heading: 17. Varga's room, label: North passage }
  - { at: [8, 11.5], heading: 17. Varga's room, label: East passage }
  - { at: [3.5, 16.5], heading: 19. The adit, label: Ledge }

props:
  # Stair foot and gallery
  - { kind: stairs, at: [1.6, 2.6], size: [0.9, 2.8] }
  - { kind: lockers, at: [4, 1.34], size: [2.4, 0.38], colour: "#7d8072" }
  - { kind: bench, at: [6.6, 1.4] }
  - { kind: box, at: [7.5, 6.4], turn: 12 }
  - { kind: box, at: [7.5, 5.7], turn: -8 }
  - { kind: drum, at: [1.5, 6.4], colour: "#59616a" }
  - { kind: pipe, at: [7.74, 4.8], size: [1.2, 0.14], turn: 90 }
  - { kind: puddle, at: [3.2, 5.6] }
  - { kind: drain, at: [4.5, 4.4] }
  - { kind: footprints, at: [4.8, 3.6], size: [5.4, 0.5], colour: "#1c1820" }
  - { kind: crack, at: [5, 5.6], turn: 20 }
  - { kind: plates, at: [6.2, 5.4] }
  - { kind: pipe, at: [13, 2.25], size: [9.4, 0.14] }
  - { kind: silhouette, at: [10.4, 3], turn: 80 }
  - { kind: silhouette, at: [13.4, 3.1], turn: 100 }
  - { kind: silhouette, at: [16, 2.95], turn: 85, size: [0.7, 1.3] }
  - { kind: box, at: [17.4, 3.55], size: [0.45, 0.4] }
  # The stacks
  - { kind: plate-rack, at: [10.5, 4.45] }
  - { kind: plate-rack, at: [14.6, 4.45] }
  - { kind: plate-rack, at: [10.6, 6] }
  - { kind: plate-rack, at: [14.4, 6] }
  - { kind: plate-rack, at: [10.6, 7.6] }
  - { kind: plate-rack, at: [14.4, 7.7], turn: -9 }
  - { kind: plate-rack, at: [10.5, 9.58] }
  - { kind: plate-rack, at: [14.6, 9.58] }
  - { kind: plates, at: [13.6, 8.6], size: [3, 1.4] }
  - { kind: glass, at: [13.6, 8.5], size: [2.4, 1.2] }
  - { kind: plates, at: [11.6, 6.8] }
  - { kind: stool, at: [12.1, 5.3], colour: "#7a4c2a" }
  # Measuring room and clock room
  - { kind: light-table, at: [19.6, 1.6] }
  - { kind: light-table, at: [21.6, 1.6] }
  - { kind: light-table, at: [23.45, 3.2], turn: 90 }
  - { kind: stool, at: [19.6, 2.35], colour: "#3f6280" }
  - { kind: stool, at: [21.7, 2.4], colour: "#3f6280" }
  - { kind: stool, at: [22.6, 3.4], colour: "#3f6280" }
  - { kind: desk, at: [22.2, 4.5], turn: 180 }
  - { kind: litter, at: [20.6, 3.4], size: [2.4, 2.4] }
  - { kind: bookcase, at: [18.95, 4.68], size: [1.3, 0.36], turn: 180 }
  - { kind: cogwheel, at: [21.9, 6.1], size: [1.7, 1.7] }
  - { kind: cogwheel, at: [20.8, 6.75], size: [0.9, 0.9], colour: "#a8672f" }
  - { kind: console, at: [19.47, 6.5], turn: -90, colour: "#8a7648" }
  - { kind: safe, at: [22.6, 7.55], size: [0.5, 0.45] }
  # Zenith chamber
  - { kind: dome-track, at: [21, 12], size: [7.4, 7.4], colour: "#3a4258" }
  - { kind: mirror-pool, at: [21, 12], size: [4.8, 4.8] }
  - { kind: silhouette, at: [18.4, 13.7], turn: 60 }
  - { kind: silhouette, at: [23.5, 10.2], turn: -125 }
  - { kind: silhouette, at: [23.2, 14.2], turn: -45 }
  - { kind: drum, at: [24.45, 8.55], colour: "#9aa3ab" }
  - { kind: drum, at: [24.45, 15.45], colour: "#9aa3ab" }
  - { kind: drum, at: [23.85, 15.55], size: [0.4, 0.4], colour: "#9aa3ab" }
  - { kind: box, at: [17.55, 8.5] }
  # Varga's room and fixing room
  - { kind: rug, at: [4.6, 11.2], size: [2.4, 1.6], colour: "#55555c" }
  - { kind: bed, at: [2.65, 10], colour: "#8a8a90" }
  - { kind: desk, at: [3.2, 12.5], turn: 180, colour: "#55504c" }
  - { kind: chair, at: [3.3, 11.85], colour: "#66625e" }
  - { kind: bookcase, at: [6, 9.32], colour: "#4a4644" }
  - { kind: side-table, at: [3.45, 9.45], colour: "#55504c" }
  - { kind: armchair, at: [6.35, 10.2], turn: 60, colour: "#6b6b70" }
  - { kind: trays, at: [10.5, 10.45], size: [2.6, 0.62] }
  - { kind: trays, at: [10.8, 12.55], size: [3.2, 0.62], turn: 180 }
  - { kind: bathtub, at: [13.45, 11.4], colour: "#c4d2d6" }
  - { kind: plates, at: [11.6, 11.5], size: [3, 1.2] }
  - { kind: drain, at: [10.2, 11.5] }
  # The adit and the ledge
  - { kind: rails, at: [12, 15], size: [9.6, 0.6] }
  - { kind: dumpster, at: [14.4, 15], size: [1.2, 0.8], colour: "#7a4a34" }
  - { kind: box, at: [10.4, 14.4], turn: 10, colour: "#a83a2a" }
  - { kind: box, at: [11.1, 14.4], turn: -6, colour: "#a83a2a" }
  - { kind: boulder, at: [7.6, 15.55], size: [0.7, 0.6], colour: "#5c566a" }
  - { kind: boulder, at: [12.4, 15.65], size: [0.5, 0.4], colour: "#5c566a" }
  - { kind: puddle, at: [6, 14] }
  - { kind: drift, at: [3, 16.4], size: [4, 1] }
  - { kind: footprints, at: [3.4, 16.6], size: [5, 0.5], turn: 165 }
  - { kind: boulder, at: [0.9, 15.9], size: [1.2, 1.2] }
  - { kind: boulder, at: [9.6, 17.2], colour: "#4c4860" }
  # Inside the mountain
  - { kind: boulder, at: [1, 9], size: [1.5, 1.5], colour: "#4c4860" }
  - { kind: boulder, at: [0.8, 12.6], size: [1.3, 1.3], colour: "#4c4860" }
  - { kind: boulder, at: [7.6, 8.6], size: [1.8, 1.5], colour: "#4c4860" }
  - { kind: boulder, at: [15.4, 12], size: [2.2, 1.9], colour: "#4c4860" }
  - { kind: boulder, at: [17.4, 6], size: [2, 1.7], colour: "#4c4860" }
  - { kind: boulder, at: [24.7, 6.4], size: [1.9, 1.9], colour: "#4c4860" }
  - { kind: boulder, at: [12, 0.8], size: [2, 1.3], colour: "#4c4860" }
  - { kind: boulder, at: [15.8, 0.7], size: [1.4, 1.4], colour: "#4c4860" }
  - { kind: boulder, at: [16, 17.2], size: [2, 1.3], colour: "#4c4860" }
  - { kind: boulder, at: [22, 17.2], size: [1.7, 1.3], colour: "#4c4860" }
  - { kind: boulder, at: [25.2, 1.6], size: [1.4, 1.4], colour: "#4c4860" }

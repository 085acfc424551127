name: Mount Sorrel Observatory
darkness: 0.4
ambience: wind
walls: "#4a5a78"
tint: "#0a1c50"

grid: |
  ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . . . . . ^ ^ ^ ^ ^ ^
  ^ ^ . . . . . . . . . . . D D D D O O O O O O O O . . ^
  ^ ^ . M M M M M M M R R R D D D D O O O O O O O O . . ^
  ^ ^ . M M M M M M M R R R D D D D O O O O O O O O . . ^
  ^ ^ . M M M M M M M R R R C C C C O O O O O O O O . . ^
  ^ ^ . M M M M M M M K K K C C C C O O O O O O O O . . ^
  ^ ^ . M M M M M M M K K K C C C C O O O O O O O O . . ^
  ^ ^ . M M M M M M M K K K C C C C O O O O O O O O . . ^
  ^ ^ . M M M M M M M K K K C C C C O O O O O O O O . . ^
  ^ ^ . H H H H H H H H H H H H H H H H H H . . . . . . ^
  ^ ^ . B B B B B S S S S W W W . . . V V V . . . . . . ^
  ^ ^ . B B B B B S S S S W W W . . . V V V . . . . . . ^
  ^ ^ . B B B B B S S S S W W W . . . V V V . . . . . . ^
  ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^
  ^ ^ . . . . . . . . . . . . . . . . . . . . . . . . . ^
  ^ ^ ^ . T T T T T T . . . . . . . . . . . G G G G . ^ ^
  ^ ^ ^ . T T T T T T . . . . . . . . . . . G G G G . ^ ^
  ^ ^ ^ . T T T T T T . . . . . . . . . . . G G G G . ^ ^
  ^ ^ ^ . T T T T T T . . . . . . . . . . . . . . . . ^ ^
  ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ ^ . . . . . . . . ^ ^ ^ ^ ^ ^ ^ ^

areas:
  "^": { name: Cliffs, floor: rock, colour: "#434a66", outdoors: true }
  ".": { name: Summit, floor: snow, colour: "#b5c6e0", outdoors: true }
  O: { name: Dome, floor: concrete, colour: "#4c5668" }
  C: { name: Control room, floor: tile, colour: "#6b7f8c" }
  D: { name: Darkroom, floor: tile, colour: "#6b2a2e" }
  M: { name: Common room, floor: planks, colour: "#a8865a" }
  K: { name: Galley, floor: checker, colour: "#4a7fa0" }
  R: { name: Radio room, floor: carpet, colour: "#44505a" }
  H: { name: Corridor, floor: terrazzo, colour: "#8a94a0" }
  B: { name: Day sleepers, floor: carpet, colour: "#3a4670" }
  S: { name: Director's study, floor: maple, colour: "#7a5236" }
  W: { name: Washroom, floor: tile, colour: "#a9c4cc" }
  V: { name: Vault stairs, floor: flagstone, colour: "#6b7080" }
  T: { name: Cable-car station, floor: concrete, colour: "#7d8088" }
  G: { name: Powerhouse, floor: brick, colour: "#6b5654" }

start: [6, 6]
horror: [[15, 2]]
extras: { pete-sandoval: [11, 7], lyman-oakes: [19, 7] }

openings:
  - { kind: door, from: [6, 9], to: [7, 9] }
  - { kind: door, from: [10, 7], to: [10, 8] }
  - { kind: door, from: [10, 3], to: [10, 4] }
  - { kind: door, from: [11, 9], to: [12, 9] }
  - { kind: door, from: [15, 9], to: [16, 9] }
  - { kind: door, from: [15, 4], to: [16, 4] }
  - { kind: door, from: [17, 6], to: [17, 7] }
  - { kind: door, from: [19, 9], to: [21, 9] }
  - { kind: door, from: [5, 10], to: [6, 10] }
  - { kind: door, from: [10, 10], to: [11, 10] }
  - { kind: door, from: [13, 10], to: [14, 10] }
  - { kind: door, from: [19, 10], to: [20, 10] }
  - { kind: door, from: [16, 10], to: [17, 10] }
  - { kind: door, from: [3, 9], to: [3, 10] }
  - { kind: door, from: [21, 9], to: [21, 10] }
  - { kind: locked, from: [25, 4], to: [25, 5] }
  - { kind: door, from: [10, 16], to: [10, 17] }
  - { kind: door, from: [8, 15], to: [9, 15] }
  - { kind: door, from: [21, 16], to: [21, 17] }
  - { kind: arch, from: [4, 16], to: [4, 18] }
  - { kind: window, from: [4, 2], to: [6, 2] }
  - { kind: window, from: [8, 2], to: [9, 2] }
  - { kind: window, from: [3, 4], to: [3, 7] }
  - { kind: window, from: [17, 7], to: [17, 9] }
  - { kind: window, from: [9, 13], to: [11, 13] }
  - { kind: window, from: [11, 2], to: [12, 2] }
  - { kind: window, from: [6, 19], to: [8, 19] }

lights:
  - { at: [6.5, 6], radius: 4.5, colour: "#ffe0b0" }
  - { at: [11.5, 7], radius: 2.5, colour: "#f0faff" }
  - { at: [11.5, 3.5], radius: 2, colour: "#ffc46b" }
  - { at: [15, 6.5], radius: 3, colour: "#6bffb0" }
  - { at: [15, 2.5], radius: 2.5, colour: "#ff2020" }
  - { at: [21, 5], radius: 5, colour: "#9fc0ff" }
  - { at: [7, 9.5], radius: 4.5, colour: "#ff4a3a" }
  - { at: [16, 9.5], radius: 5, colour: "#ff4a3a", flicker: true }
  - { at: [5.5, 11.5], radius: 2.6, colour: "#8a9cff" }
  - { at: [10, 11.5], radius: 2.4, colour: "#ffd27a" }
  - { at: [13.5, 11.5], radius: 2, colour: "#e0ffff", flicker: true }
  - { at: [19.5, 11.5], radius: 2, colour: "#ff2020" }
  - { at: [7, 17], radius: 3.5, colour: "#f0faff" }
  - { at: [23, 16.5], radius: 2.5, colour: "#ffe0a0", flicker: true }
  - { at: [15.6, 15], radius: 5, colour: "#ffe9c0" }

pins:
  - { at: [6.5, 5.5], heading: 1. Common room }
  - { at: [10.7, 6.4], heading: 2. Galley }
  - { at: [11.4, 4.2], heading: 3. Radio room }
  - { at: [15.4, 7.6], heading: 4. Control room }
  - { at: [14, 3.3], heading: 5. Darkroom }
  - { at: [22.6, 7], heading: 6. The dome }
  - { at: [6.6, 10.7], heading: 7. Day sleepers and washroom }
  - { at: [9, 12.3], heading: 8. Director's study }
  - { at: [17, 15.6], heading: 9. The snowfield }
  - { at: [22, 17.2], heading: 10. Powerhouse }
  - { at: [6.5, 17.5], heading: 11. Cable-car station }
  - { at: [13.5, 12.2], heading: 7. Day sleepers and washroom, label: Washroom }
  - { at: [13, 9.5], heading: Locations at the summit, label: Corridor }
  - { at: [19.5, 12.2], heading: Locations in the vault, label: Vault stairs }
  # This mirrors the station's pin in its arch, so that their rooms meet there.
  - { at: [1.5, 17.5], heading: 9. The snowfield }

props:
  # Common room
  - { kind: rug, at: [6.5, 6.2], size: [4, 3.2], colour: "#2c4670" }
  - { kind: hearth, at: [7, 2.5] }
  - { kind: sofa, at: [4.6, 3], turn: -15, colour: "#b5562f" }
  - { kind: armchair, at: [8.5, 3.3], turn: 130, colour: "#b5852a" }
  - { kind: side-table, at: [3.45, 2.5] }
  - { kind: bookcase, at: [3.32, 7.9], turn: -90 }
  - { kind: bookcase, at: [9.68, 5.4], size: [2, 0.36], turn: 90 }
  - { kind: television, at: [9.4, 8.5], turn: 135 }
  - { kind: plant, at: [9.5, 2.5] }
  - { kind: silhouette, at: [8.1, 7.6], turn: 20 }
  - { kind: litter, at: [5, 4.6], colour: "#e8b838" }
  # Galley and radio room
  - { kind: range, at: [11.5, 5.46], size: [2.4, 0.65] }
  - { kind: sinks, at: [12.65, 7.2], size: [1.2, 0.45], turn: 90, colour: "#9aa3ab" }
  - { kind: shelves, at: [10.34, 8.45], size: [0.8, 0.4], turn: -90 }
  - { kind: stain, at: [11.3, 6.6], size: [0.6, 0.5], colour: "#6b2a12" }
  - { kind: console, at: [11.6, 2.47], size: [2.1, 0.65], colour: "#5f6b58" }
  - { kind: chair, at: [11.6, 3.2], turn: 170 }
  - { kind: lockers, at: [12.68, 4.2], size: [1.2, 0.38], turn: 90, colour: "#7d8072" }
  - { kind: litter, at: [11.2, 3.9] }
  # Control room and darkroom
  - { kind: console, at: [13.47, 6.3], size: [3.3, 0.65], turn: -90 }
  - { kind: chair, at: [14.2, 5.7], turn: 80, colour: "#3f6280" }
  - { kind: chair, at: [14.3, 7], turn: 110, colour: "#3f6280" }
  - { kind: light-table, at: [16.45, 5], size: [1.4, 0.75], turn: 90 }
  - { kind: litter, at: [15, 7.4], size: [2.4, 2.4] }
  - { kind: plate-rack, at: [14.1, 8.62], size: [1.6, 0.5], turn: 180 }
  - { kind: trays, at: [14.5, 1.45], size: [2.6, 0.62] }
  - { kind: shelves, at: [16.66, 2.5], size: [2, 0.4], turn: 90 }
  - { kind: plates, at: [14.6, 2.8] }
  - { kind: drain, at: [14.2, 2.7] }
  - { kind: drum, at: [13.5, 3.5], size: [0.4, 0.4] }
  # The dome
  - { kind: dome-track, at: [21, 5] }
  - { kind: telescope, at: [21.2, 4.7], turn: 38 }
  - { kind: stairs, at: [18.9, 3.6], size: [0.7, 1.2], turn: -50 }
  - { kind: drift, at: [22.6, 2.6], size: [2.4, 0.8], turn: 38 }
  - { kind: console, at: [23.1, 6.3], size: [1.4, 0.6], turn: 125 }
  - { kind: drum, at: [17.5, 1.5], colour: "#9aa3ab" }
  - { kind: box, at: [24.4, 1.55], turn: 15 }
  - { kind: box, at: [24.4, 8.4], turn: -10 }
  - { kind: drum, at: [17.5, 8.5], colour: "#3f6280" }
  - { kind: plates, at: [20, 6.8] }
  # The south rooms
  - { kind: bed, at: [3.65, 12.1], turn: 180, colour: "#7d8a9a" }
  - { kind: bed, at: [4.95, 12.1], turn: 180, colour: "#b5562f" }
  - { kind: bed, at: [6.2, 12.1], turn: 180, colour: "#3f6b6a" }
  - { kind: bed, at: [7.4, 12.1], turn: 180, colour: "#d9d6dc" }
  - { kind: lockers, at: [3.9, 10.33], size: [1.2, 0.38] }
  - { kind: rug, at: [10, 11.6], size: [2.4, 1.6], colour: "#5a2a44" }
  - { kind: desk, at: [10.2, 12] }
  - { kind: chair, at: [10.2, 12.6], turn: 180, colour: "#5c2a22" }
  - { kind: bookcase, at: [8.32, 11.2], turn: -90 }
  - { kind: safe, at: [11.5, 10.5] }
  - { kind: plant, at: [11.5, 12.5] }
  - { kind: stall, at: [12.65, 12.3], turn: 180, colour: "#5f8aa8" }
  - { kind: stall, at: [13.55, 12.3], turn: 180, colour: "#5f8aa8" }
  - { kind: sinks, at: [14.65, 11.1], size: [1.3, 0.45], turn: 90 }
  - { kind: stairs, at: [19.5, 11.9], size: [1.3, 1.8], turn: 180 }
  - { kind: box, at: [18.45, 12.4] }
  - { kind: drum, at: [20.55, 10.6], size: [0.4, 0.4] }
  - { kind: rug, at: [12, 9.5], size: [16, 0.5], colour: "#3a4258" }
  # Station and powerhouse
  - { kind: cable-car, at: [5.3, 17] }
  - { kind: cables, at: [3.2, 17], size: [7.4, 0.16], turn: 180 }
  - { kind: console, at: [8.6, 18.53], turn: 180, colour: "#c79a2a" }
  - { kind: bench, at: [6.2, 15.4] }
  - { kind: drift, at: [4.8, 18.3], size: [1.6, 0.7] }
  - { kind: drum, at: [9.5, 15.55] }
  - { kind: stain, at: [8, 17] }
  - { kind: generator, at: [23.6, 15.7] }
  - { kind: generator, at: [23.6, 17.2], colour: "#3f6280" }
  - { kind: drum, at: [21.55, 15.5] }
  - { kind: pipe, at: [24.72, 16.5], size: [2.4, 0.14], turn: 90 }
  - { kind: stain, at: [22.4, 16.6] }
  # The snowfield
  - { kind: footprints, at: [16.3, 12.6], size: [5, 0.6], turn: 95 }
  - { kind: footprints, at: [13, 16], size: [6, 0.7], turn: 165 }
  - { kind: footprints, at: [18.6, 15.8], size: [5, 0.5], turn: 18 }
  - { kind: footprints, at: [24, 11.4], size: [5, 0.6], turn: 35 }
  - { kind: silhouette, at: [14, 17.6], size: [1.1, 2.2], turn: -50, colour: "#141a30" }
  - { kind: van, at: [18.2, 18], turn: -70, colour: "#e2682a" }
  - { kind: drift, at: [18, 19], size: [3.4, 1] }
  - { kind: lamp-post, at: [15.2, 14.6], turn: -40 }
  - { kind: dish, at: [23.6, 12.9] }
  - { kind: fence, at: [12.6, 19.2], size: [4, 0.12], turn: 8 }
  - { kind: fence, at: [26.3, 6], size: [6, 0.12], turn: 90 }
  - { kind: drift, at: [6, 13.7], size: [5, 1] }
  - { kind: drift, at: [12.4, 13.7], size: [4, 1] }
  - { kind: drift, at: [23, 9.7], size: [3.4, 0.9] }
  - { kind: drift, at: [7, 1.4], size: [5, 0.8] }
  - { kind: drift, at: [22.6, 14.3], size: [3, 0.8] }
  - { kind: drift, at: [12.6, 17.6], turn: -15 }
  - { kind: drift, at: [19.6, 13.8] }
  - { kind: drift, at: [2.4, 6], size: [4, 0.8], turn: 90 }
  - { kind: boulder, at: [1.2, 2], size: [2, 1.7] }
  - { kind: boulder, at: [0.7, 5.6], size: [1.6, 1.6] }
  - { kind: boulder, at: [1.4, 9], size: [1.2, 1.2] }
  - { kind: boulder, at: [0.9, 12.2], size: [2, 1.8] }
  - { kind: boulder, at: [2.3, 14.4] }
  - { kind: boulder, at: [1.6, 19], size: [2, 1.5] }
  - { kind: boulder, at: [26.8, 11.6], size: [2, 1.8] }
  - { kind: boulder, at: [26.6, 15.6], size: [1.7, 1.7] }
  - { kind: boulder, at: [27.4, 8.4] }
  - { kind: boulder, at: [26.8, 1.2], size: [2, 2] }
  - { kind: boulder, at: [23, 19.3], size: [1.8, 1.2] }
  - { kind: boulder, at: [11, 14.6], size: [0.8, 0.8] }
  - { kind: boulder, at: [5, 0.3] }
  - { kind: boulder, at: [11.6, 0.7], size: [1, 1] }
  - { kind: boulder, at: [27.5, 4.6], size: [1.2, 1.2] }
  - { kind: pine, at: [26.8, 18.8], size: [2.6, 2.6], colour: "#8aa8b8" }
  - { kind: pine, at: [10.4, 19.9], size: [2, 2], colour: "#8aa8b8" }

name: Funeral home
shapes: [bar, ell, tee, horseshoe, courtyard]
ambience: [rain, empty-building]
walls: ["#4a4250", "#54484a"]

land: { floor: grass, colour: ["#2a4232", "#30422e"] }
paths: { floor: gravel, colour: "#77726c" }
porch: { floor: flagstone, colour: "#7d7a76" }
trees:
  - { kind: pine, colour: "#2a5044" }
  - { kind: pine }
  - { kind: tree, size: [2.6, 2.6], colour: ["#7a3a34", "#8a6a2a"] }
shrubs:
  - { kind: bush, colour: ["#3a6440", "#34543c"] }
courtyard:
  name: Courtyard
  props:
    - { kind: birdbath, at: middle }
    - { kind: flower-bed, count: 2, size: [1.2, 0.5], colour: "#f2ecdc" }
    - { kind: bush, at: corner, count: 2 }
    - { kind: leaves, at: middle }

rooms:
  foyer:
    name: Foyer
    role: start
    size: [7, [6, 7]]
    floor: parquet
    colour: ["#6f4a30", "#5f4230"]
    wide: true
    props:
      - { kind: rug, at: middle, size: [4, 3], colour: ["#5c2434", "#2f3a54"] }
      - {
          kind: sofa,
          count: 2,
          colour: ["#4c3a54", "#5c2f34"],
          with: [{ kind: side-table, at: beside, count: 2 }],
        }
      - { kind: lectern, with: [{ kind: candles, at: beside, count: 2 }] }
      - { kind: armchair, count: 2, askew: 8, colour: "#4c3a54" }
      - { kind: wreath, at: corner, count: 2 }
      - { kind: plant, at: corner, count: 2 }
      - { kind: dresser }
      - { kind: urns }
      - { kind: floor-lamp }

  hall:
    name: Hallway
    role: hall
    width: [1, 2]
    floor: planks
    colour: "#4f3828"
    props:
      - { kind: rug, at: over, gap: [0.35, 0.28], colour: "#5c2434" }
      - { kind: side-table, count: 2 }
      - { kind: wreath, count: 2 }
      - { kind: plant, at: corner, count: 2 }
      - { kind: candles }
      - { kind: chair, count: 2, colour: "#5c2f34" }

  chapel:
    name: Chapel
    role: room
    size: [[6, 7], 5]
    floor: carpet
    colour: ["#4a2a38", "#343a54"]
    wide: true
    light: "#ffc98a"
    props:
      - { kind: casket, at: head, with: [{ kind: wreath, at: beside, count: 2 }] }
      - { kind: pew, at: rows, gap: [0.7, 0.35] }
      - { kind: candles, at: corner, count: 2 }
      - { kind: lectern }
      - { kind: piano }
      - { kind: plant, at: corner }

  viewing-room:
    name: Viewing room
    role: room
    size: [5, 4]
    floor: carpet
    colour: ["#54485c", "#4c5448"]
    wide: true
    light: "#ffc0a8"
    props:
      - {
          kind: casket,
          at: head,
          colour: ["#d5d2c4", "#5c2f22"],
          with: [{ kind: candles, at: beside, count: 2 }],
        }
      - { kind: chair, at: rows, gap: [0.35, 0.5], colour: "#6b3a44", askew: 6 }
      - { kind: wreath, at: corner, count: 3, colour: ["#d98fb4", "#e8c838"] }
      - { kind: floor-lamp }
      - { kind: litter, at: anywhere, colour: "#d98fb4", size: [1, 1] }

  showroom:
    name: Casket showroom
    role: room
    size: [[5, 6], 4]
    floor: carpet
    colour: "#6b6454"
    light: "#fff0d9"
    props:
      - { kind: casket, count: 4, colour: ["#5c2f22", "#d5d2c4", "#4c5460", "#8a6238", "#2a2730"] }
      - { kind: casket, at: middle, colour: "#8a7038" }
      - { kind: urns }
      - { kind: plant, at: corner, count: 2 }
      - { kind: rug, at: middle, size: [2.4, 1.5], colour: "#5c2434" }

  office:
    name: Office
    role: room
    size: [4, [3, 4]]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    props:
      - { kind: desk, at: head, with: [{ kind: chair, at: behind, colour: "#5c2a22", askew: 15 }] }
      - { kind: rug, at: middle, size: [2, 1.4], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: filing-cabinet, count: [2, 3] }
      - { kind: bookcase }
      - { kind: safe, at: corner, chance: 0.7 }
      - { kind: armchair, askew: 10, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner }
      - { kind: litter, at: anywhere }

  embalming-room:
    name: Embalming room
    role: room
    size: [5, 4]
    floor: tile
    colour: "#7f9c90"
    windowless: true
    exit: true
    light: "#d9ffe9"
    props:
      - { kind: slab, at: middle }
      - { kind: sinks, colour: "#9aa3ab" }
      - { kind: medicine-shelves, count: 2 }
      - { kind: trolley, count: 2, askew: 15 }
      - { kind: drip }
      - { kind: drum, at: corner, count: 2, colour: ["#b8788c", "#d5dcdc"] }
      - { kind: bucket }
      - { kind: drain, at: anywhere }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  flower-room:
    name: Flower room
    role: room
    optional: true
    size: [[3, 4], 3]
    floor: brick
    colour: "#7a6a58"
    light: "#e9ffd9"
    props:
      - { kind: flower-bed, count: 2, size: [1.3, 0.5], colour: ["#d9607c", "#f2ecdc", "#e8c838"] }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: wreath, count: 3, colour: ["#d98fb4", "#c22b3a"] }
      - { kind: bucket, count: 2, colour: "#9aa3ab" }
      - { kind: leaves, at: middle, size: [2, 2], colour: "#5f8a42" }

  family-room:
    name: Family room
    role: room
    optional: true
    size: [4, 4]
    floor: carpet
    colour: "#5c5040"
    props:
      - { kind: sofa, at: head, colour: "#4c5a54", with: [{ kind: coffee-table, at: front }] }
      - { kind: armchair, count: 2, askew: 10, colour: "#4c5a54" }
      - { kind: floor-lamp, at: corner }
      - { kind: dresser }
      - { kind: plant, at: corner }
      - { kind: rug, at: middle, size: [2.2, 1.6], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }

  apartment:
    name: Director's apartment
    role: room
    optional: true
    size: [5, 4]
    floor: planks
    colour: ["#7d5836", "#8a6238", "#6f4e32"]
    private: true
    props:
      - { kind: bed, at: corner, colour: "#3a3a4c", with: [{ kind: side-table, at: beside }] }
      - { kind: cupboards, size: [1.4, 0.55], with: [{ kind: stove, at: beside }] }
      - { kind: wardrobe }
      - { kind: bookcase }
      - { kind: armchair, with: [{ kind: floor-lamp, at: beside }] }
      - { kind: television }
      - { kind: rug, at: middle, size: [1.8, 1.2], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }

  restroom:
    name: Restroom
    role: room
    optional: true
    size: [3, [2, 3]]
    floor: tile
    colour: "#9a94a4"
    private: true
    props:
      - { kind: toilet }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: plant, at: corner }
      - { kind: side-table }
      - { kind: rug, at: middle, size: [0.9, 0.6], colour: "#5c2434" }

  cold-room:
    name: Cold room
    role: lair
    size: [4, [3, 4]]
    floor: tile
    colour: "#566c74"
    beside: embalming-room
    light: "#9fd8ff"
    props:
      - { kind: cold-drawers, at: head }
      - { kind: gurney, count: 2 }
      - { kind: trolley }
      - { kind: drain, at: middle }
      - { kind: puddle, at: anywhere, size: [1, 0.6] }

  crematory:
    name: Crematory
    role: outbuilding
    size: [[4, 5], 4]
    floor: brick
    colour: "#5f4840"
    wide: true
    light: "#ff8a3a"
    props:
      - { kind: retort, at: head }
      - { kind: urns }
      - { kind: casket, colour: "#a8814d" }
      - { kind: gurney, at: corner }
      - { kind: drum, at: corner, colour: "#55505a" }
      - { kind: bucket, colour: "#9aa3ab" }
      - { kind: stain, at: anywhere, count: 2, colour: "#8a8a88" }

  mausoleum:
    name: Mausoleum
    role: outbuilding
    optional: true
    size: [4, 3]
    floor: flagstone
    colour: "#6a6c70"
    windowless: true
    beside: cemetery
    light: "#a8b8ff"
    props:
      - { kind: tomb, at: head }
      - { kind: urns, count: 2, colour: "#6a6c70" }
      - { kind: candles, at: corner, count: 2 }
      - { kind: wreath, colour: "#8a7a5c" }
      - { kind: leaves, at: middle, size: [2, 2] }
      - { kind: crack, at: anywhere, size: [1.4, 0.5] }

  drive:
    name: Front drive
    role: grounds
    size: [[8, 9], 5]
    floor: gravel
    colour: "#77726c"
    road: true
    props:
      - { kind: van, needed: true, at: middle, size: [1.3, 3.2], colour: "#26232c", askew: 4 }
      - { kind: car, at: corner, askew: 4, colour: ["#4c5460", "#d5d2c4"] }
      - { kind: lamp-post, at: corner, light: "#ffc46b", count: 2 }
      - { kind: flower-bed, count: 2, colour: "#f2ecdc" }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: leaves, at: anywhere }

  cemetery:
    name: Cemetery
    role: grounds
    size: [[8, 9], 6]
    floor: grass
    colour: "#30482f"
    fence: { kind: fence, colour: "#4a4654" }
    props:
      - { kind: open-grave, at: anywhere }
      - { kind: lamp-post, at: corner, light: "#b8c8ff" }
      - { kind: tomb, at: anywhere }
      - { kind: grave, at: rows, gap: [0.5, 0.55], askew: 3 }
      - { kind: leaves, at: anywhere, count: 3 }

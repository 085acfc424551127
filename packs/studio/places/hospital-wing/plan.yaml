name: Hospital wing
shapes: [bar, ell, tee, horseshoe, courtyard]
ambience: [empty-building, machinery]
walls: ["#5a6468", "#66625c"]
tint: ["#0c1a30", "#120c38"]

land: { floor: grass, colour: "#2c4634" }
paths: { floor: concrete, colour: "#7c7c7c" }
porch: { floor: concrete, colour: "#8a8a88" }
trees:
  - { kind: tree, size: [2.6, 2.6], colour: ["#a85f26", "#a8862a", "#a8402a", "#5f7a34"] }
  - { kind: pine }
  - { kind: pine, colour: "#2f5c48" }
shrubs:
  - { kind: bush, colour: ["#4c7a42", "#4c7a42", "#8a7a2f"] }
courtyard:
  name: Courtyard
  props:
    - { kind: birdbath, at: middle }
    - { kind: bench, count: 2, size: [1.4, 0.36] }
    - { kind: bush, at: corner, count: 3 }
    - { kind: wheelchair, askew: 30 }
    - { kind: leaves, at: middle }

rooms:
  waiting-room:
    name: Waiting room
    role: start
    size: [[7, 8], 7]
    floor: terrazzo
    colour: ["#94a098", "#a89c88"]
    wide: true
    light: "#e9ffe9"
    props:
      - { kind: rug, at: middle, size: [3.4, 2.6], colour: ["#2f4a5c", "#3f5a54"] }
      - {
          kind: counter,
          size: [2.4, 0.55],
          colour: "#7fa8a0",
          with: [{ kind: chair, at: behind, colour: "#59616a" }],
        }
      - { kind: seats, at: middle, colour: "#d1702a" }
      - { kind: seats, count: 5, colour: "#d1702a" }
      - { kind: vending-machine, count: 2, colour: ["#c22b3a", "#2f6fc9"] }
      - { kind: plant, at: corner, count: 3 }
      - { kind: coffee-table }
      - { kind: television }
      - { kind: wheelchair, askew: 30 }
      - { kind: litter, at: anywhere, count: 2 }

  corridor:
    name: Corridor
    role: hall
    width: 2
    floor: linoleum
    colour: ["#7f9c94", "#8c9aa4"]
    light: "#d9f5ff"
    props:
      - { kind: seats, count: 2, size: [1.35, 0.45], colour: "#3f7f8c" }
      - { kind: wheelchair, count: 2, askew: 25 }
      - { kind: trolley, count: 2 }
      - { kind: hamper }
      - { kind: drip }
      - { kind: plant, at: corner, count: 2 }
      - { kind: bucket }
      - { kind: stain, at: anywhere, count: 2, colour: "#5c0a12" }
      - { kind: litter, at: anywhere, count: 2 }

  nurses-station:
    name: Nurses' station
    role: room
    size: [4, 3]
    floor: linoleum
    colour: "#a0a490"
    wide: true
    windowless: true
    light: "#d9f5ff"
    props:
      - {
          kind: desk,
          at: head,
          colour: "#b9b2a0",
          with: [{ kind: chair, at: front, colour: "#3f6280", askew: 20 }],
        }
      - { kind: console, size: [1.3, 0.55] }
      - { kind: filing-cabinet, count: 2 }
      - { kind: medicine-shelves }
      - { kind: trolley }
      - { kind: litter, at: anywhere }

  ward:
    name: Ward
    role: room
    size: [[6, 7], [4, 5]]
    floor: linoleum
    colour: "#8fa89c"
    wide: true
    light: "#d9ffe9"
    props:
      - { kind: hospital-bed, count: 6, with: [{ kind: curtain, at: beside }] }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: trolley }
      - { kind: wheelchair, at: anywhere, askew: 40 }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }
      - { kind: drip, count: 3 }

  private-room:
    name: Private room
    role: room
    size: [4, 3]
    floor: linoleum
    colour: ["#a89c94", "#94a0b0"]
    private: true
    alike: [Isolation room]
    props:
      - {
          kind: hospital-bed,
          at: head,
          colour: ["#b8a0b0", "#8fb8b0"],
          with: [{ kind: side-table, at: beside, colour: "#b9b2a0" }],
        }
      - { kind: drip }
      - { kind: armchair, at: corner, colour: "#5c6c5c" }
      - { kind: television }
      - { kind: sinks, size: [0.6, 0.45] }
      - { kind: wreath, at: corner, size: [0.45, 0.45], chance: 0.5 }

  operating-room:
    name: Operating room
    role: room
    size: [5, [4, 5]]
    floor: tile
    colour: "#5f948a"
    wide: true
    windowless: true
    light: "#f2ffff"
    props:
      - { kind: operating-table, at: middle }
      - { kind: console, size: [1.4, 0.6] }
      - { kind: sinks, colour: "#9aa3ab" }
      - { kind: medicine-shelves }
      - { kind: trolley, at: anywhere, count: 2, askew: 25 }
      - { kind: drip, count: 2 }
      - { kind: drum, at: corner, count: 2, size: [0.32, 0.32], colour: "#3f7d45" }
      - { kind: drain, at: anywhere }
      - { kind: stain, at: middle, size: [1.6, 1.3], colour: "#5c0a12" }

  pharmacy:
    name: Pharmacy
    role: room
    size: [4, 3]
    floor: linoleum
    colour: "#9aa4a0"
    private: true
    windowless: true
    light: "#d9f5ff"
    props:
      - { kind: medicine-shelves, count: 4 }
      - { kind: counter, size: [1.4, 0.5], colour: "#b9b2a0" }
      - { kind: fridge }
      - { kind: safe, at: corner }
      - { kind: glass, at: anywhere, size: [1, 1] }

  x-ray:
    name: X-ray room
    role: room
    optional: true
    size: [4, 4]
    floor: linoleum
    colour: "#5f6c78"
    windowless: true
    light: "#9fc0ff"
    props:
      - { kind: x-ray, at: head }
      - { kind: console, size: [1.3, 0.6], with: [{ kind: stool, at: front, colour: "#59616a" }] }
      - { kind: light-table, size: [1.2, 0.6] }
      - { kind: filing-cabinet }
      - { kind: curtain }
      - { kind: plates, at: anywhere, size: [1.4, 1] }

  laboratory:
    name: Laboratory
    role: room
    optional: true
    size: [[4, 5], 4]
    floor: tile
    colour: "#8a9c98"
    light: "#c9ffe0"
    props:
      - { kind: lab-bench, count: 2, with: [{ kind: stool, at: front, colour: "#59616a" }] }
      - { kind: lab-bench, at: middle }
      - { kind: medicine-shelves }
      - { kind: fridge, at: corner }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: glass, at: anywhere, size: [1, 1] }
      - { kind: stain, at: anywhere, colour: "#3f8a3c" }

  records:
    name: Records room
    role: room
    optional: true
    size: [4, 3]
    floor: carpet
    colour: "#5c5444"
    windowless: true
    props:
      - { kind: filing-cabinet, count: 8 }
      - { kind: desk, size: [1.2, 0.6], with: [{ kind: chair, at: front, askew: 20 }] }
      - { kind: box, count: 2, askew: 15 }
      - { kind: litter, at: anywhere, count: 3 }

  staff-room:
    name: Staff room
    role: room
    optional: true
    size: [4, 4]
    floor: carpet
    colour: "#4c5a6b"
    props:
      - {
          kind: sofa,
          at: head,
          colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"],
          with: [{ kind: coffee-table, at: front }],
        }
      - { kind: television }
      - { kind: fridge, at: corner }
      - { kind: vending-machine, chance: 0.6 }
      - { kind: lockers, size: [1.2, 0.38] }
      - { kind: armchair, askew: 15, colour: ["#7a6a2f", "#6b3a34", "#3f5a5c", "#5c4a6c"] }
      - { kind: plant, at: corner }
      - { kind: rug, at: middle, size: [1.8, 1.2], colour: ["#7a2a34", "#2f4a5c", "#3f5a34", "#6b4a26"] }
      - { kind: litter, at: anywhere, size: [1, 1] }

  laundry:
    name: Laundry
    role: room
    optional: true
    size: [4, 3]
    floor: concrete
    colour: "#7d807a"
    exit: true
    light: "#d9f5ff"
    props:
      - { kind: washer, count: 3 }
      - { kind: linen-shelves }
      - { kind: sinks, size: [0.7, 0.45] }
      - { kind: hamper, at: anywhere, count: 2, askew: 30 }
      - { kind: bucket, at: corner }
      - { kind: drain, at: middle, size: [0.26, 0.26] }
      - { kind: puddle, at: anywhere, size: [1.1, 0.7], colour: "#6f9ea6" }

  morgue:
    name: Morgue
    role: lair
    size: [5, 4]
    floor: tile
    colour: "#566c74"
    exit: true
    light: "#9fd8ff"
    props:
      - { kind: cold-drawers, at: head }
      - { kind: slab, at: middle }
      - { kind: gurney, at: corner }
      - { kind: sinks, size: [1.1, 0.45], colour: "#9aa3ab" }
      - { kind: trolley }
      - { kind: bucket }
      - { kind: drain, at: anywhere }
      - { kind: stain, at: anywhere, colour: "#5c0a12" }

  generator-house:
    name: Generator house
    role: outbuilding
    size: [4, 3]
    floor: concrete
    colour: "#66625a"
    props:
      - { kind: generator, count: 2 }
      - { kind: console, size: [1.2, 0.55] }
      - { kind: drum, at: corner, count: 3, colour: ["#a83a2a", "#3f6280"] }
      - { kind: pipe }
      - { kind: stain, at: middle, size: [1.6, 1.2] }

  ambulance-bay:
    name: Ambulance bay
    role: grounds
    size: [[9, 10], 6]
    floor: asphalt
    colour: "#3a3c44"
    road: true
    props:
      - {
          kind: bays,
          needed: true,
          at: head,
          size: [5.4, 3],
          blocks: true,
          colour: "#d9605c",
          with: [{ kind: ambulance, at: on, askew: 4 }],
        }
      - { kind: lamp-post, at: corner, light: "#ffc46b", count: 2 }
      - { kind: gurney, askew: 20 }
      - { kind: dumpster, at: corner }
      - { kind: drum }
      - { kind: puddle, at: anywhere, count: 2 }
      - { kind: crack, at: anywhere, count: 3, askew: 40 }
      - { kind: tracks, at: middle, size: [7, 1] }
      - { kind: stain, at: anywhere, count: 2 }

  garden:
    name: Patients' garden
    role: grounds
    size: [[6, 7], 5]
    floor: flagstone
    colour: "#6f7068"
    props:
      - { kind: birdbath, at: middle }
      - { kind: flower-bed, count: 4, colour: ["#d9607c", "#c9a8e0", "#e8c838"] }
      - { kind: bench, count: 2, size: [1.4, 0.36], colour: "#5f7048" }
      - { kind: lamp-post, at: corner, light: "#ffc46b" }
      - { kind: bush, at: corner, count: 3 }
      - { kind: wheelchair, at: anywhere, askew: 40 }
      - { kind: leaves, at: anywhere, count: 2 }

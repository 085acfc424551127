red-bulbs:
  map: summit
  room: 5. Darkroom
  item:
    name: Six Red Bulbs
    icon: light-bulb
    colour: "#b3202c"
    description: In an egg carton, and about as sturdy as what it came with.

flash-powder:
  map: summit
  room: 5. Darkroom
  item:
    name: Tin of Flash Powder
    icon: powder
    colour: "#6b45cf"
    description: The label recommends a teaspoon, at arm's length. The tin holds a pound.

cable-car-key:
  map: summit
  room: 6. The dome
  hidden: true
  item:
    name: Cable-Car Key
    icon: skeleton-key
    colour: "#d1402a"
    description: On a trustee's watch chain, the last few links of which are grey.

crank-key:
  map: summit
  room: 8. Director's study
  hidden: true
  item:
    name: Shutter Crank Key
    icon: skeleton-key
    colour: "#c98a1e"
    description: Brass, and as long as a hand. It has been used once, and the label says TWICE.

flares:
  map: summit
  room: 10. Powerhouse
  item:
    name: Box of Flares
    icon: firework-rocket
    colour: "#d1402a"
    description: For attracting attention from above. The box seems to think that you would want to.

magnesium:
  map: vault
  room: 18. Fixing room
  hidden: true
  item:
    name: Magnesium Ribbon
    icon: wire-coil
    colour: "#1f8a9c"
    description: Two pounds, on a reel. An inch of it will leave a green spot on everything that you see until Sunday.

dynamite:
  map: vault
  room: 19. The adit
  item:
    name: Old Dynamite
    icon: dynamite
    colour: "#c21f33"
    description: It has been sweating in its crate since 1947. Now you both are.

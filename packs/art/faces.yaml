# The choices of the portrait builder, in its order. Anyone may choose anything: `when`, `then` and `weight`
# only guide a random face. See docs/faces.md.
skin:
  porcelain: { colour: "#f3cdb8", shade: "#b87c7c", light: "#fde2d0", lips: "#c47a78" }
  fair: { colour: "#e8ac90", shade: "#ac6860", light: "#f6caac", lips: "#b86c68" }
  sand: { colour: "#e6b88c", shade: "#a8725c", light: "#f4d2a8", lips: "#b87466" }
  olive: { colour: "#cf9c6c", shade: "#8c5c48", light: "#e2b686", lips: "#a4625a" }
  tan: { colour: "#c4845a", shade: "#80463c", light: "#dba072", lips: "#9a544c" }
  bronze: { colour: "#a86a42", shade: "#683630", light: "#c28756", lips: "#84443e" }
  brown: { colour: "#8f5538", shade: "#552a2a", light: "#ad6e45", lips: "#723634" }
  umber: { colour: "#74462e", shade: "#42221f", light: "#93603c", lips: "#63302e" }
  ebony: { colour: "#5c382a", shade: "#331b1e", light: "#7c5038", lips: "#542a2c" }

age:
  young: { weight: 3 }
  adult: { weight: 3 }
  old: { weight: 1.5 }

head:
  soft: { when: { look: [feminine] }, weight: 2 }
  heart: { when: { look: [feminine], age: [young, adult] }, weight: 2 }
  oval: { when: { look: [masculine] }, weight: 2, broad: true }
  round: {}
  square: { when: { look: [masculine] }, weight: 2, broad: true }
  heavy: { when: { look: [masculine], age: [adult, old] }, broad: true }
  gaunt: { when: { look: [masculine] } }

eyes:
  plain: { when: { look: [masculine] }, weight: 3 }
  lined: { when: { look: [feminine] }, weight: 3 }
  bright: { weight: 2 }
  narrow: {}
  smooth:
    when: { skin: [porcelain, sand, olive, tan], hairColour: [black, espresso, grey, white] }
    then: { eyeColour: [dark, brown], brows: [arched, level, thick, worried] }
    weight: 3
  tired: { when: { age: [adult, old] } }
  startled: { then: { brows: [worried, raised], mouth: [gasp, uneasy] } }
  wide: { weight: 0 }

eyeColour:
  dark: { colour: "#2e1a16", weight: 2 }
  brown: { colour: "#5c331c", weight: 2 }
  hazel: { colour: "#8a6a2a" }
  green: { colour: "#4f8a5c", when: { skin: &light [porcelain, fair, sand, olive] } }
  blue: { colour: "#4a86c4", when: { skin: &pale [porcelain, fair] }, weight: 3 }
  grey: { colour: "#74889a", when: { skin: *pale } }

brows:
  arched: { when: { look: [feminine] }, weight: 3 }
  level: { weight: 2 }
  thick: { when: { look: [masculine] }, weight: 2 }
  stern: {}
  sceptical: {}
  worried: {}
  raised: { weight: 0.5 }

nose:
  fine: { when: { skin: &not-deep [porcelain, fair, sand, olive, tan, bronze] } }
  broad: {}
  button: {}
  wide: { when: { skin: &dark [bronze, brown, umber, ebony] } }
  long: { when: { skin: *not-deep } }

mouth:
  full: { when: { look: [feminine] }, weight: 3 }
  calm: { weight: 2 }
  smile: { when: { brows: [arched, level, thick, raised, sceptical] }, weight: 2 }
  wry: { weight: 2 }
  grin: { when: { brows: [arched, level, thick, raised] } }
  grim: { when: { age: [adult, old] }, weight: 2 }
  uneasy: { weight: 0.5 }
  gritted: { weight: 0 }
  gasp: { weight: 0 }

makeup:
  none: { weight: 2 }
  rose: { colour: "#b8485c", shade: "#8a5060", when: { look: [feminine] } }
  red: { colour: "#b3203c", shade: "#6b4a4a", when: { look: [feminine] }, weight: 2 }
  plum: { colour: "#7a2040", shade: "#7a3f8f", when: { look: [feminine] } }
  coral: { colour: "#d4503c", shade: "#2f8a8c", when: { look: [feminine] } }
  black:
    { colour: "#2a1428", shade: "#2a1c3c", when: { clothes: [leather-jacket], era: [1980s] }, weight: 0.5 }

hair:
  bald: { when: { look: [masculine], age: [adult, old] }, weight: 0.5 }
  balding: { when: { look: [masculine], age: [adult, old] } }
  receding: { when: { look: [masculine], age: [adult, old], skin: *not-deep }, weight: 2 }
  buzz: { when: { look: [masculine] }, weight: 0.5 }
  crew-cut: { when: { look: [masculine], skin: *not-deep } }
  side-part: { when: { look: [masculine], skin: *not-deep }, weight: 2 }
  pompadour: { when: { look: [masculine], age: [young, adult], skin: *not-deep } }
  mullet: { when: { look: [masculine], age: [young, adult], skin: *not-deep, era: [1980s] }, weight: 2 }
  shag: { when: { age: [young, adult], skin: *not-deep, era: [1980s] } }
  spikes: { when: { age: [young], era: [1980s], clothes: [leather-jacket, denim-jacket, tee, army-jacket] } }
  curls: {}
  short-coils:
    { when: { skin: *dark }, weight: 2, then: &dark-hair { hairColour: [black, espresso, grey, white] } }
  flat-top: { when: { look: [masculine], age: [young, adult], skin: *dark, era: [1980s] }, then: *dark-hair }
  afro: { when: { skin: *dark, era: [1980s] }, weight: 1.5, then: *dark-hair }
  puff: { when: { look: [feminine], skin: *dark }, then: *dark-hair }
  locs: { when: { skin: *dark, era: [1980s] }, weight: 1.5, then: *dark-hair }
  box-braids: { when: { look: [feminine], skin: *dark, era: [1980s] }, weight: 1.5, then: *dark-hair }
  cornrows: { when: { age: [young, adult], skin: *dark, era: [1980s] }, then: *dark-hair }
  pixie: { when: { look: [feminine] } }
  bob: { when: { look: [feminine] }, then: &no-ears { earrings: [none] } }
  long-straight: { when: { look: [feminine], age: [young, adult], skin: *not-deep, era: [1980s] } }
  feathered: { when: { look: [feminine], age: [young, adult], skin: *not-deep, era: [1980s] } }
  perm: { when: { look: [feminine], age: [young, adult], era: [1980s] }, weight: 1.5 }
  ponytail: { when: { look: [feminine], age: [young, adult] } }
  plait: { when: { look: [feminine], skin: *not-deep } }
  bun: { when: { look: [feminine], age: [adult, old] } }
  beehive: { when: { look: [feminine], age: [adult, old] }, weight: 0.6 }
  pin-curls: { when: { look: [feminine], age: [adult, old] } }
  waves: { when: { look: [feminine], era: [1950s] }, weight: 2 }
  hijab:
    when:
      { look: [feminine], clothes: [cardigan, sweater, turtleneck, blazer, lab-coat, trench-coat, scrubs] }
    then: { earrings: [none], accessory: [none, round-glasses, big-glasses, freckles] }
    weight: 1.5
  turban:
    when: { look: [masculine], skin: [olive, tan, bronze] }
    then:
      { facialHair: [beard, long-beard], earrings: [none], accessory: [none, square-glasses, round-glasses] }
  # Never rolled with an apron, which is an old caricature.
  headwrap:
    when:
      {
        look: [feminine],
        skin: *dark,
        clothes: [turtleneck, blazer, blouse, sweater, denim-jacket, lab-coat],
      }
    weight: 1.5
  ball-cap:
    when: { clothes: [flannel, overalls, coveralls, counsellor-tee, tee, denim-jacket, letterman] }
    weight: 1.5
  beanie: { when: { clothes: [flannel, hoodie, army-jacket, turtleneck, sweater], era: [1980s] } }
  fedora: { when: { look: [masculine], age: [adult, old], clothes: [suit, trench-coat] }, weight: 3 }
  campaign-hat: { when: { clothes: [deputy] }, weight: 9 }
  nurse-cap: { when: { look: [feminine], clothes: [nurse] }, weight: 20 }
  paper-hat: { when: { clothes: [cook] }, weight: 12 }

hairColour:
  black: { colour: "#1f1424", light: "#465678", when: { age: &not-old [young, adult] }, weight: 3 }
  espresso: { colour: "#2f1a1c", light: "#6b4238", when: { age: *not-old }, weight: 2 }
  brown: { colour: "#66391f", light: "#a86c3c", when: { age: *not-old, skin: *light }, weight: 2 }
  auburn: { colour: "#8a3418", light: "#d0703a", when: { age: *not-old, skin: *light } }
  ginger: { colour: "#c9541f", light: "#f59a4c", when: { age: *not-old, skin: *pale }, weight: 2 }
  honey: { colour: "#b07c34", light: "#e8bc68", when: { age: *not-old, skin: *pale } }
  blond: { colour: "#e2b24c", light: "#fbe6a0", when: { age: *not-old, skin: *pale }, weight: 3 }
  grey: { colour: "#8f8a96", light: "#d0ccd6", when: { age: [old] } }
  white: { colour: "#d6d2da", light: "#ffffff", when: { age: [old] } }
  pink: { colour: "#d62f84", light: "#ff8cc0", when: { hair: [spikes] }, weight: 3 }
  blue: { colour: "#1f62b8", light: "#62c4f0", when: { hair: [spikes] }, weight: 2 }

facialHair:
  none: { weight: 5 }
  stubble: { when: { look: [masculine] }, weight: 2 }
  pencil: { when: { look: [masculine] } }
  moustache: { when: { look: [masculine] }, weight: 1.5 }
  walrus: { when: { look: [masculine], age: [adult, old] } }
  goatee: { when: { look: [masculine], era: [1980s] } }
  sideburns: { when: { look: [masculine] }, weight: 0.4 }
  beard: { when: { look: [masculine], age: [adult, old] } }
  long-beard: { when: { look: [masculine], age: [old] }, weight: 0.7 }

clothes:
  tee: { when: { age: *not-old } }
  counsellor-tee:
    { when: { age: [young], era: [1980s] }, then: { clothesColour: [red, green, orange, blue] } }
  polo: { when: { era: [1980s] } }
  hoodie: { when: { age: *not-old, era: [1980s] } }
  tracksuit: { when: { era: [1980s] }, then: { clothesColour: &bright [red, teal, purple, blue, magenta] } }
  letterman: { when: { age: [young] }, then: { clothesColour: [red, navy, green, wine, purple] } }
  denim-jacket: { when: { age: *not-old } }
  leather-jacket: { when: { age: *not-old } }
  army-jacket: { when: { age: [adult, old] } }
  flannel: { then: { clothesColour: [red, green, blue, mustard, orange] } }
  hawaiian-shirt: { when: { look: [masculine] }, then: { clothesColour: *bright } }
  bowling-shirt: { when: { era: [1950s] } }
  sweater: {}
  sweater-vest: { when: { look: [masculine] } }
  turtleneck: {}
  cardigan: { weight: 0.8 }
  blouse: { when: { look: [feminine] }, weight: 1.5 }
  day-dress: { when: { look: [feminine], era: [1950s] }, weight: 3 }
  blazer: { when: { era: [1980s] } }
  suit: { when: { age: [adult, old] }, then: { clothesColour: &sober [navy, grey, black, brown] } }
  tweed: { when: { look: [masculine], age: [adult, old] } }
  tuxedo: { weight: 0.3, when: { look: [masculine] } }
  trench-coat: { when: { age: [adult, old] } }
  overalls: {}
  coveralls: { then: { clothesColour: [navy, grey, green, blue, orange] }, weight: 0.6 }
  waitress: { when: { look: [feminine] }, then: { clothesColour: [pink, mint, mustard, sky] } }
  cook: { weight: 0.5 }
  nurse: { when: { look: [feminine] }, then: { clothesColour: [navy, red, sky] }, weight: 0.6 }
  scrubs: { when: { era: [1980s] }, then: { clothesColour: [teal, mint, sky] }, weight: 0.6 }
  lab-coat: { when: { age: [adult, old] }, weight: 0.6 }
  deputy: { then: { clothesColour: [brown, green, black] }, weight: 0.6 }
  clergy: { when: { look: [masculine], age: [adult, old] }, then: { clothesColour: [black] }, weight: 0.4 }

clothesColour:
  red: { colour: "#b8262e" }
  wine: { colour: "#7a1c3c" }
  magenta: { colour: "#c42a74" }
  pink: { colour: "#ec9ab0" }
  orange: { colour: "#dc6a24" }
  mustard: { colour: "#dcae34" }
  green: { colour: "#2f6b44" }
  mint: { colour: "#86ccb0" }
  teal: { colour: "#1c8488" }
  sky: { colour: "#84b4dc" }
  blue: { colour: "#2f5cb8" }
  navy: { colour: "#22305e" }
  purple: { colour: "#5c2f96" }
  brown: { colour: "#64422a" }
  grey: { colour: "#666878" }
  black: { colour: "#252030", weight: 0.5 }
  cream: { colour: "#e6dcc3", weight: 0.5 }

accessory:
  none: { weight: 7 }
  round-glasses: {}
  square-glasses: {}
  big-glasses: { when: { era: [1980s] } }
  cat-eye-glasses: { when: { look: [feminine] } }
  reading-glasses: { when: { age: [old] }, weight: 2 }
  aviators: { weight: 0.5 }
  sunglasses: { when: { age: *not-old }, weight: 0.5 }
  eyepatch: { when: { age: [adult, old] }, weight: 0.15 }
  freckles: { when: { age: *not-old } }
  beauty-mark: { when: { look: [feminine] }, weight: 0.5 }
  plaster: { when: { age: [young] }, weight: 0.5 }
  scar: { weight: 0.3 }
  nose-ring: { when: { era: [1980s], age: *not-old, look: [feminine] }, weight: 0.4 }
  hearing-aid: { when: { hair: [bald, buzz, crew-cut, side-part, pixie, puff, bun] }, weight: 0.5 }
  cigarette: { weight: 0.4 }
  toothpick: { when: { look: [masculine] }, weight: 0.4 }
  pipe: { when: { look: [masculine], age: [old] }, weight: 0.6 }
  headphones:
    { when: { era: [1980s], clothes: [tee, hoodie, tracksuit, denim-jacket, letterman] }, weight: 2 }
  whistle: { when: { clothes: [counsellor-tee, tracksuit, polo] }, weight: 3 }
  stethoscope: { when: { clothes: [nurse, scrubs, lab-coat] }, weight: 7 }
  camera: { when: { clothes: [hawaiian-shirt, trench-coat, army-jacket] }, weight: 2 }
  pearls: { when: { look: [feminine], clothes: [cardigan, day-dress, blazer, sweater] }, weight: 4 }
  chain: { when: { clothes: [tee, tracksuit, turtleneck, blazer, leather-jacket] }, weight: 2 }
  neckerchief: { when: { clothes: [day-dress, bowling-shirt, tee, overalls] }, weight: 1.5 }

earrings:
  none: { weight: 3 }
  stud: { when: { era: [1980s] }, weight: 0.5 }
  pearl: { when: { look: [feminine] } }
  hoop: { when: { look: [feminine], age: *not-old }, weight: 2 }
  drop: { when: { look: [feminine] } }
  triangle: { when: { look: [feminine], era: [1980s], age: *not-old } }

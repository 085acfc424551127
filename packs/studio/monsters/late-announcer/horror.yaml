# The text is model-written.
# Its portrait and sound are those of this monster in packs/frights-monsters.
from: late-announcer
name: The Late Announcer
monstrous: 9
sound: late-announcer
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#5a9a3a" }
description: |
  A man in a grey suit and a narrow tie, with a walnut television set for a head and three coloured cables
  for a neck. The face on the screen is green and delighted, with arched brows and far too many teeth. A
  spark crawls between his aerials, and he carries a chrome microphone. He comes on after the anthem, on a
  channel that no station owns.
notes: |
  **Wants.** An audience. Those who watch to the end are in the studio tomorrow night, applauding.

  **Show him in steps:** a warm voice in an empty room; a set that plays unplugged; this room, on the
  screen; a grey cuff, coming over the edge of the picture; the cabinet, standing up.

  **He knows** only what is on the page. Whatever he reads comes true, to the letter, and he never looks it
  over first. He cannot talk over a word from the sponsor.

  **At 0.** In the first two acts he shrinks to a white dot, promising to be right back, and you restore
  him. In the third, go to the endings.

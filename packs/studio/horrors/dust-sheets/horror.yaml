name: The Dust Sheets
lighting: { left: "#e6f0ff", right: "#c9a8ff", glow: "#4a4470" }
description: |
  Shapes under grey-white dust sheets, tied at the neck with twine, each with a manila auction tag. Some have
  the corners of a chair back or a lampshade, and some have shoulders. The nearest has its cloth sucked tight
  over brows, eye sockets and a wide-open mouth, and one carved wooden claw foot reaches from under the hem
  like a hand.

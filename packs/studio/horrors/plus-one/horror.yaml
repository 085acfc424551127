name: The Plus One
lighting: { left: "#c8f4ff", right: "#ff7ad9", glow: "#5a2a8a" }
description: |
  Somebody you are sure you know, in an ordinary sweater, with a blank stick-on name badge. The face is made
  of horizontal strips of other people's faces, of different skins and ages, none quite lined up: three eyes
  at three heights, and two halves of two smiles. Through the gaps between the strips there is a violet dark,
  with stars a long way down.

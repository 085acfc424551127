name: Last Two Quarters
icon: two-coins
colour: "#1f8a9c"
description: >-
  One phone call and one more game. The sheriff would not have believed you anyway.

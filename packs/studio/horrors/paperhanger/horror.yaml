name: The Paperhanger
lighting: { left: "#d8ffd0", right: "#ff9ab0", glow: "#3f6b3a" }
description: |
  A man pressing out from behind wallpaper: arsenic green, striped, with cabbage roses. The paper is
  stretched over his flat cap, his face and one spread hand, with a rose over each eye. It has torn at the
  mouth, showing wooden laths like teeth. Paste runs from the seams, and his other hand has come through,
  grey with plaster, holding a trimming knife.

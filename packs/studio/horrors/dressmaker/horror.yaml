name: The Dressmaker
lighting: { left: "#ffd9e8", right: "#ff4a6a", glow: "#7a1a4a" }
description: |
  A tall, narrow woman in a high-collared black dress, with a yellow tape measure round her neck. Her head is
  sewn into the calico of a dress form, with a seam down the middle, two crosses of red thread for eyes and a
  fan of glass-headed pins where the mouth should be. She holds up a pair of tailor's shears as long as her
  forearm.

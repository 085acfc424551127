name: Odessa Crane
tagline: The game warden who counts everything
skills: { sports: 1, cool: 1, read: 2, escape: 0, attack: 0, mend: -1 }
gear: [binoculars, flare-pistol, flashlight]
lighting: { left: "#d9f5e0", right: "#ffd08a", glow: "#7d8a3c" }
notes: |
  Thirty-four. You come every closing weekend to check the bag, and have never been offered a chair.

  **Vice.** Catching people out. You will follow any small noise if there might be a citation at the end of
  it.

  **Secret.** You signed the permit to dredge the Widow Hole without going to look. It paid off your
  mother's house.

  **Tie.** You have arrested Nico twice, and both times driven him home instead.

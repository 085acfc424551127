name: Harlan Pike
tagline: The night assistant who came with the dome
skills: { sports: 0, cool: 1, read: 1, escape: -1, attack: 0, mend: 2 }
gear: [red-flashlight, walkie-talkies]
lighting: { left: "#cfe8ff", right: "#ff5a4a", glow: "#5a3f9a" }
notes: |
  Sixty-three. Forty years of nights. You know the building by touch, which lately is just as well.

  **Vice.** Ghost stories, told in the dark, with a hand on somebody's shoulder at the end.

  **Secret.** In 1947 Dr. Varga told you to close the shutter if she had not come up by dawn. You were
  afraid, and went to breakfast.

  **Tie.** Ruth has saved your job three times. You have never told her what is down there.

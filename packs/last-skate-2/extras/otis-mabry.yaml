name: Otis Mabry
tagline: The security chief who found a treasure
skills: { sports: 0, cool: 2, read: -1, escape: 0, attack: 1, mend: 1 }
gear: [flashlight, walkie-talkies]
lighting: { left: "#a8f0ff", right: "#ffb04f", glow: "#4a6a8a" }
notes: |
  Fifty-nine. Hired the new night man by mail, and has only ever seen him on a monitor.

  **Knows** that the doors are on a time lock until nine. **Says** "Never late, never sits down. I wish I had
  ten of him."

name: Lyle Fenn
tagline: The dredger, who is paid by the hour
skills: { sports: 2, cool: 0, read: -1, escape: 1, attack: 0, mend: 1 }
gear: [crowbar]
lighting: { left: "#d9f5e0", right: "#ffd08a", glow: "#7a7048" }
notes: |
  Thirty-eight. Has spent a week digging out the Widow Hole, and has come up to the house to quit.

  **Knows** that something moves his marker stakes nearer the club each night. **Says** "Hang on, somebody's
  calling me."

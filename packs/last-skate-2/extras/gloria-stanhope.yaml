name: Gloria Stanhope
tagline: The manager, who is opening at nine
skills: { sports: -1, cool: 1, read: 2, escape: 1, attack: 0, mend: 0 }
gear: [walkie-talkies]
lighting: { left: "#9ff0ff", right: "#ff9ac0", glow: "#b08a1e" }
notes: |
  Forty-seven. Has opened four malls, one of them during a flood. She thinks that head office arranged the
  training.

  **Wants** nobody to call anybody until the ribbon is cut. **Says** "We do not say _body_. We say _spill_."

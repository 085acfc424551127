name: Trent Vandermeer
tagline: The developer's son, on his way up
skills: { sports: 1, cool: -1, read: 0, escape: 1, attack: 2, mend: 0 }
gear: [walkie-talkies, lighter]
lighting: { left: "#7fe9ff", right: "#ff9a6b", glow: "#2f5fe0" }
notes: |
  Thirty-one. Vice-president of leasing. The floor was your idea: it has a story, and it was free. Your badge
  says KIP.

  **Vice.** Cigars, and frightening the hourly staff to build team spirit.

  **Secret.** Half the shops are unlet, and the mall is worth more burned. You have left a can of gas on the
  loading dock, just to think about.

  **Tie.** Roxy believes that you are a good person underneath. It is keeping you awake.

name: Nadia Haddad
tagline: The record clerk who is not listening
skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 1, mend: 0 }
gear: [mixtape, secondhand-grimoire]
lighting: { left: "#b0c8ff", right: "#ff5a7a", glow: "#a8183c" }
notes: |
  Twenty-three. You have been dressed for a funeral since 1983, and have never been to one. Your badge says
  RONNIE.

  **Vice.** Clove cigarettes, and calling up the dead to see whether they are better company.

  **Secret.** Every night for six weeks you have heard knocking from the back of the building. You bought better
  headphones.

  **Tie.** Lorna lets you sleep in the stockroom, and has never asked why you cannot go home.

name: Julian Okafor
tagline: The fragrance man, trained in first aid
skills: { sports: 0, cool: 1, read: 2, escape: 1, attack: 0, mend: -1 }
gear: [cheap-brandy, lighter]
lighting: { left: "#9ff0ff", right: "#ffd36b", glow: "#6b45cf" }
notes: |
  Twenty-eight. You can tell what anyone wants from thirty feet, and sell them the large size. Your badge says
  MARISOL.

  **Vice.** Mirrors, and anything that is meant for the customers.

  **Secret.** You are the mall's first-aid officer, for forty cents an hour extra. The certificate is forged,
  and you have never found a pulse.

  **Tie.** Benny made the certificate, and would not take money. You have been too ashamed to have lunch with him
  since.

name: Ames Calloway
tagline: The Commodore, who finishes his dinner
skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 1, mend: 0 }
gear: [shotgun]
lighting: { left: "#d9f5e0", right: "#ffb070", glow: "#6b3a2a" }
notes: |
  Eighty-four. President of the club since 1950. In the storm he refused to send the launch until the port
  had gone round.

  **Knows** all eleven names, and will not say one. **Says** "They were paid to be wet."

name: Ruth Adeyemi
tagline: The director who needs one result
skills: { sports: -1, cool: 2, read: 1, escape: 0, attack: 0, mend: 1 }
gear: [red-flashlight, cheap-brandy]
lighting: { left: "#cfe8ff", right: "#ff6a5a", glow: "#3a4fb0" }
notes: |
  Fifty-two. You have run Mount Sorrel for eleven years. Its funding ends on Monday.

  **Vice.** One more look. You cannot leave an eyepiece, an envelope or an argument alone.

  **Secret.** The founder's will orders the Long Plate destroyed unseen. You burned that page and sent out
  invitations.

  **Tie.** You put your name on Teo's discovery. You tell yourself that it was to protect him.

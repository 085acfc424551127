name: Ronnie Bell
tagline: The midnight DJ, too cool to run
skills: { sports: 0, cool: 2, read: 1, escape: 0, attack: -1, mend: 1 }
gear: [boombox, mixtape]
lighting: { left: "#7ff7e0", right: "#ff6bd0", glow: "#2f5fe0" }
notes: |
  Twenty-nine. You went from the Moonglow's booth to the graveyard shift on local radio.

  **Vice.** A joint, headphones on, eyes shut, back to the door.

  **Secret.** On the night of the fire you heard knocking from the boiler room, and turned the music up.

  **Tie.** You would follow Dee anywhere, and have never found a better way to say so than a tape.

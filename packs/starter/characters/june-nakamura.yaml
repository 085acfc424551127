name: June Nakamura
tagline: The reporter who has to know
skills: { sports: 0, cool: 1, read: 2, escape: 1, attack: -1, mend: 0 }
gear: [instant-camera, flashlight]
lighting: { left: "#9ff0ff", right: "#ff7a8a", glow: "#6b45cf" }
notes: |
  Twenty-six. You used to sell the tickets. Now you write obituaries, and want the front page.

  **Vice.** Other people's drawers, diaries and coat pockets.

  **Secret.** You have read the coroner's file on the fire. They buried a floor guard's whistle and an empty box.

  **Tie.** Ronnie has been phoning you at night, about to confess something, and hanging up.

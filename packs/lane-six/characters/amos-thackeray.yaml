name: Amos Thackeray
tagline: A parson who only came to keep score
pools: { fight: 3, flight: 3, wits: 5, scared: 9 }
specialties: [sunday-faith, well-timed-faint, smooth-talker]
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#3f6a9a" }
notes: |
  Sixty-seven. You have been afraid of nearly everything all your life, and have turned up regardless.

  **Tonight.** Three graves in your churchyard have sunk out of sight, in a line that points here.

  **Tie.** You preached against Imogen's lecture on evolution, then borrowed the book. You have questions.

name: Lorna Brubaker
tagline: The engineer who says it will hold
skills: { sports: 0, cool: 1, read: 0, escape: -1, attack: 1, mend: 2 }
gear: [pipe-wrench, flashlight, coffee-flask]
lighting: { left: "#a8f0ff", right: "#ffb04f", glow: "#c9661a" }
notes: |
  Fifty-two. You know what is behind every wall in this place, and how little of it. Your badge says GUS.

  **Vice.** The horses. There is always a late race somewhere, and a quiet corner to hear it in.

  **Secret.** The sprinkler main dripped, so you shut it off, buried the wheel in the garden centre and signed
  the certificate.

  **Tie.** Trent paid off your bookmaker in August. He has not yet said what for.

name: Whit Calloway
tagline: The heir who is selling the lot
skills: { sports: 0, cool: 1, read: 0, escape: 2, attack: 1, mend: -1 }
gear: [shotgun, cheap-brandy]
lighting: { left: "#d0f0f0", right: "#ffc07a", glow: "#a8622a" }
notes: |
  Forty-one. Your family founded the club. On Monday you turn it into ninety condominiums.

  **Vice.** A wager, on anything, at once, for more than you have.

  **Secret.** In the storm of 1962 you were sent to ring the bell that calls the guides in. It was raining,
  and you were holding three kings.

  **Tie.** Bernie raised you, more or less. You have not told her that she is out of a job.

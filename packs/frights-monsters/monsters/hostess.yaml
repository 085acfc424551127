name: The Hostess of Tomorrow
monstrous: 8
sound: hostess
lighting: { left: "#d6ff7a", right: "#fff0a0", glow: "#8aa02a" }
description: |
  Seven feet of enamel and chrome, built to run the model kitchen at the state fair. The atomic battery is
  good for nine hundred years.
notes: |
  **Wants.** A spotless home. It has traced all the dirt to one source.

  **Situations.** It asks you to hold still for the steam cycle. The doors lock, because nobody leaves the
  table until they have finished. It is measuring you against the oven.

  **At 0.** It thanks you for attending the demonstration, and prints an order form. Six thousand have been
  sold.

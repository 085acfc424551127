name: Crowbar
icon: crowbar
colour: "#c21f33"
description: >-
  Opens crates, cellars and everything else that somebody nailed shut for a reason.

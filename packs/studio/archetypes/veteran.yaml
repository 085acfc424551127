# The text is model-written.
tagline: The veteran who sits facing the door
age: old
clothes: [army-jacket, flannel]
about: |
  You came home with a medal and a habit of counting exits. It has been a long time since you were proved
  right.
vice: You walk the perimeter, alone, and tell nobody that you are going.
ties:
  - |
    You promised <other>'s father that you would look out for <other.them>. It was the last thing that he
    heard.
  - <Other> found you crying in a parked car, and has never mentioned it.
question: Which way out have you already picked?
scream:
  skills: { sports: 0, cool: 1, read: 1, escape: -1, attack: 2, mend: 0 }
  gear: [crowbar, binoculars]
frights:
  pools: { fight: 9, flight: 3, wits: 5, scared: 3 }
  specialties: [war-veteran, crack-shot, seen-it-all]

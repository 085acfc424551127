# What every film has, whatever its place and its Horror. The text is model-written.
scream:
  years: [1981, 1982, 1983, 1984, 1985, 1986, 1987, 1988]
  billing: |
    One evening for a GM and three to six players, with a map and a ready cast. The studio put it together
    from model-written text and art.
  getaway:
    text: It takes MEND to get going, and ESCAPE to stay ahead. Nothing is settled with <horror>.
    conditions:
      - They get it going (MEND)
      - They stay ahead (ESCAPE)
  nobody:
    name: Nobody leaves
    conditions:
      - The last Character is dead
      - Nobody can come back

frights:
  years: [1953, 1954, 1955, 1956, 1957, 1958, 1959]
  billing: |
    A monster film for _Frights!_: one evening for an Author and two to six players, with a map and a ready
    cast. The studio put it together from model-written text and art.
  prompt: What do you do?
  getaway:
    text: Set one last situation for everybody aboard. Whoever was left behind is the sequel's problem.
    conditions:
      - Everybody aboard wins or breaks away
  nobody:
    name: The monster wins
    conditions:
      - The last character is written out
      - The monster still has dice

# Follows the errands, which would otherwise find the end of the story in its first scene.
lair: Keep them out of <lair> until Act two, with a door that sticks.

blank:
  title: Untitled Film
  colour: "#4a3bc4"
  room: What is in here, what tempts somebody to linger, and what happens when they do?

datelines:
  - It is ten past eleven on a Friday night, in <year>.
  - It is <year>, and an hour short of midnight.
  - It is a Saturday night in <year>, and there is no moon.

ages:
  young: [Twenty-four, Twenty-five, Twenty-six, Twenty-seven, Twenty-eight, Twenty-nine, Thirty]
  adult: [Thirty-three, Thirty-five, Thirty-eight, Forty, Forty-two, Forty-four, Forty-seven]
  old: [Fifty-eight, Sixty, Sixty-one, Sixty-three, Sixty-six, Sixty-eight, Seventy-one]

extras:
  keeper:
    scream: { skills: { sports: 0, cool: 1, read: 1, escape: -1, attack: 0, mend: 2 }, gear: [coffee-flask] }
    frights:
      pools: { fight: 4, flight: 4, wits: 6, scared: 6 }
      specialties: [seen-it-all, knows-every-shortcut, strong-back]
  help:
    scream: { skills: { sports: 1, cool: 1, read: -1, escape: 0, attack: 2, mend: 0 }, gear: [flashlight] }
    frights:
      pools: { fight: 8, flight: 5, wits: 3, scared: 4 }
      specialties: [crack-shot, war-veteran, hot-rodder]
  witness:
    scream: { skills: { sports: -1, cool: 1, read: 2, escape: 1, attack: 0, mend: 0 }, gear: [binoculars] }
    frights:
      pools: { fight: 3, flight: 5, wits: 8, scared: 4 }
      specialties: [nose-for-news, quiet-as-a-mouse, seen-it-all]

# Each line must suit one name or several.
sequel:
  dateline: It is a year to the night since what happened at <last.place>.
  blurb: <last.title> was a year ago tonight.
  previously: <last.title> ended a year ago, at <last.place>.
  fallen: It cost them <last.fallen>.
  survivors: <last.survivors> lived, and cannot leave it alone.
  nobody: Nobody was left to warn anyone.
  beginning: That, it turns out, was only the beginning.
  learned: |
    Last time it came down to "<last.ending>", and <horror> will not have forgotten. The same plan works again
    only if they add something new. Otherwise it buys them one scene.
  seats: |
    <last.survivors> came back for this one, and had no part in what was done here: in these notes, "the cast"
    means the newcomers below. Ask each survivor which sign they recognised, and what they have carried ever
    since.
  arrival: |
    Not everybody here was invited. <last.survivors> turned up at dusk, having driven all day, and asked how
    many ways there are out of the building.
  rumour: |
    You all read about <last.place> at the time. There was nobody left to interview, so it was a short piece.
  mourning: Somebody has brought the clipping, with its picture of <last.fallen>. It has been turned face down.

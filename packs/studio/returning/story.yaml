# The story of a returning Horror or monster that is not the studio's, so it must suit any, in either game.
# The text is model-written.
line: It is back, and somebody here has been selling pieces of it.
backdrop: sunset

titles: [The Return, Unfinished Business, The Souvenir, Piece by Piece]
taglines:
  - You should have left it where it fell.
  - It wants everything back.
  - Some things do not stay over.

teaser: They have been making a little money out of what happened, and the subject has come for its share.
legend: |
  <Horror> was not finished, only scattered. It can find any piece of itself, or of the place where it fell,
  and it is stronger for each one that it gets back.

origins:
  - |
    The cast drove over before the police had done, and filled a van. They have been showing the pieces <in
    shed> at two dollars a head, and selling the small ones. <Lost>, who was paid to sit up with them, has not
    been seen since.
  - |
    The cast bought five crates of evidence from a clerk, meaning to open a museum at <place>. They left
    <lost> to unpack them overnight, <in lair>, and in the morning told everybody that <lost.they> had quit.

past: |
  You have five relics of that dreadful business in the newspapers, and were hoping to make some money from
  them. <Lost> handled them first, and has not been seen since.

returns: It has been a year on the road, collecting, and the last five pieces are here.

rules:
  - It keeps every habit that it had last time. Let the players remind you of them.
  - It goes first for whoever is carrying a relic, and stops for a minute to take one back into itself.
  - It still has the wound that they gave it, and keeps that side to the wall.

signs:
  sound: [a sound that you hoped never to hear, a slow and uneven tread, a long scrape, a patient breathing]
  trace: [a torn price tag, a wisp of packing straw, a mark that you have seen in the papers]
  glimpse: [a lopsided shape, an outline from the front page, something with a piece missing]
  touch: [something cold and unfinished, a hand with a gap in it, something that smells of old smoke]

omens:
  - |
    The smallest of the relics is on the table, with its price on a string. While you watch, it turns, like
    the needle of a compass, until it is pointing at the door.

    Then it begins, very slowly, to follow something along the outside of the wall.
  - |
    Somebody has been doing the noise, the one from the newspapers, to make the others jump. It is quite a
    good imitation, and everybody laughs.

    From a long way off, in the dark, something does it properly.

acts:
  - title: Admission
    line: Please do not touch the exhibits.
    advice: |
      Use only the signs that the table knows from last time, and let them do the dreading. There is a relic
      in each of <start>, <papers>, <store>, <quiet> and <shed>. <Keeper> has pocketed the one from <store>.
    until: they find what is left of that pocket, and no sign of <keeper>
  - title: The collection
    line: Every piece is genuine.
    text: |
      All over the building, small things begin to rattle: in a drawer, on a shelf, in somebody's coat. They
      rattle like dogs who have heard the car.

      The lights go. In the quiet afterwards, something heavy lets itself in, and stands getting its
      bearings.
    advice: |
      It goes from relic to relic, through whatever is between. Play one scene from the last film again, and
      have it go the other way. <Help> has come about some stolen evidence, and picks up a piece. <Witness> is
      <in wilds>, with a list.
    until: they have read the list, or it has three relics back
    effect: lightsOut
    restores: true
  - title: The complete set
    line: It is almost itself again.
    text: |
      It comes out where you can see it, and it is nearly all there. The pieces have gone back in a hurry, and
      one still has its price on.

      There is a single gap left, just where it was hurt before. It looks from one of you to the next, to see
      who has it.
    advice: |
      Put the last relic in somebody's pocket, if nobody has one. It no longer hides, and no longer stops for
      anything else. <Witness> can explain both ways to use that.
    restores: true

clocks:
  - name: Relics regained
    size: 5
    sound: shiver
    advice: Add one for each that it takes back. At five it is whole, and only the getaway is left.
  - name: Old tricks
    secret: true
    advice: Add one whenever they try what worked last time. The first works, and the second is expected.

clues:
  - name: A handbill
    room: start
    text: There is a stack of them, fresh from the printer. The top one has been read by something wet.
    advice: Show it in act one. It tells them how many relics there are.
    handout:
      title: See the Actual Remains
      text: |
        FIVE GENUINE RELICS of the tragedy that shocked the state, now at <place>.

        Feel how warm they still are! Watch them move by themselves!

        Adults two dollars. Ask about our prices for collectors.
  - name: A sales book
    room: papers
    text: Every name in it has been crossed out, and not with a pen.
    advice: It has been to each buyer in turn. This leads to Make restitution.
    handout:
      title: Sold
      text: |
        One small piece, to a schoolmaster. Complains that it knocks at night.

        One ditto, to a dentist. Cheque returned, as there is no longer a house.

        One ditto, to a widow. She heard it on the stairs, put the piece out on the landing and said that she
        was sorry. Is quite well, and wants her money back.
  - name: A scorched crate
    room: water
    text: One corner has been burned, and what was in that corner has not moved since.
    advice: A relic can be spoiled, and looks no different afterwards.
  - name: The list
    room: wilds
    text: A road map, with a line of crosses that ends here. There are notes in the margin.
    advice: From <witness>. It leads to Spoil the last piece.
    handout:
      title: Notes from the Road
      text: |
        It never examines them. It just puts them in, and for about a minute it is wide open.

        At the fourth house it took back a piece that had been through the stove, and lay in a ditch for a
        month. That was a very small piece.

        The last one goes where the old wound is.
  - name: A hollow in the straw
    room: lair
    text: Something has been lying here, among the packing, for several nights. It has been listening to you.
    advice: It comes back here to mend. The belongings of <lost> are underneath.

gear: []

endings:
  - name: Spoil the last piece
    text: |
      Burn the last relic through, in anything hot enough, and let somebody be caught with it. It takes the
      piece into the old wound, and stands open for a minute, beginning to smoke. Everything that they have
      left should go in after it.
    conditions:
      - They have kept one relic from it
      - The relic is burned through
      - Somebody lets it be taken from them
      - They strike at the old wound
  - name: Make restitution
    text: |
      Lay out every relic that is left, and all the money, <in yard>. Each says what they did, and stands
      still while it goes along the row. It leaves whole, and owing them nothing. One piece was sold too far
      away, so it takes something of about that size from whoever is richest.
    conditions:
      - The relics and the money are laid out
      - Each has told their secret
      - Nobody runs

nobody: |
  There are sightseers at <place> within the week. One of them finds something small in the grass, and looks
  round, and puts it in a pocket.
pursuit: It will follow for as long as anybody has a relic. Somebody has.
hook: A catalogue arrives from an auction house in the city. Lot 114 is described as unique, and so is Lot 115.

secrets:
  - text: <They> had the idea, before the funerals were over.
    trace: <Their> ticket roll has been unwound from <start> to <lair>
  - text: <They> prised the biggest piece loose, and felt it flinch.
    trace: <Their> gloves are <in shed>, still gripping a crowbar
  - text: <They> heard <lost> calling for help, and did not want to get involved.
    trace: <Their> voice is calling for help, from somewhere under <hall>
  - text: <They> sold one piece abroad, privately, and kept the money.
    trace: <Their> wallet is <in papers>, with a tag on it
  - text: <They> <has> been sleeping with a relic under the pillow, and having its dreams.
    trace: <Their> shape is pressed into the wall <in quiet>
  - text: <They> had a letter of warning from <witness>, and used it in the advertising.
    trace: <Their> coat is <in store>, packed neatly in straw

witness:
  tagline: The claims adjuster who joined the dots
  age: adult
  room: wilds
  about: Has been sent to eleven wrecked houses in a year, and found the same receipt in each.
  knows: that it cannot tell a spoiled relic from a sound one
  says: Before I come any closer, turn out your pockets.

scares:
  - room: lair
    text: The heap of packing straw breathes in. You are standing on part of it.
    check: escape

content: Souvenirs of a tragedy, and whatever the last film had in it.
soften: do as you did last time, and keep the relics to cloth and metal

pitch:
  complication: [4, 11, 19]
  falseVictory: [7, 12]
  lastShot: [7, 9, 12]

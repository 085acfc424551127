# Its statistics, sound and portrait are those of packs/frights-monsters.
from: late-announcer

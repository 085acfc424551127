# The folders that hold a scenario, in the order that they are offered.
- starter
- live-decoys
- hold-still
- lane-six
- last-skate-2

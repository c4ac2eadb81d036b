# Saved decisions of format 1. This file must always load.
format: 1
decisions:
  - sentence: "The youngest starts."
    decision: dismiss
  - sentence: "Sharing the count."
    decision: confirm
    claims:
      - split-roll as mistake
  - sentence: "No."
    after: "Does a 1 get me out?"
    decision: change
    claims:
      - not enter-on 1
      - warp in warp-edition

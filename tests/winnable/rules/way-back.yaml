format: 1
variant: way-back
about: The rank that proves backwards.yaml.
ranks:
  way-back:
    says: A peg enters an empty track; failing that, the pegs on it get nearer to Start.
    rank:
      - 0 if any(p.on_track for p in pegs) else 1
      - sum(p.at for p in pegs if p.on_track)

format: 1
variant: enter-on-one
about: A 1 may also bring a peg out of Home.
source: a house rule
requires:
  - without: two-numbers
    reason: It is about a roll of 1, which two dice never make.
  - without: one-is-not-played
    reason: On a red 1 the roller moves nothing, so cannot enter.

add:
  enter-on-one:
    says: A 1 may also bring a peg from Home to its Start.
    cite: house rule
    move:
      for: peg in mine
      when: peg.in_home and roll == 1
      to: START
      jump: true

excuse:
  entry-needs-six:
    reason: The roller may enter on a 1 too.
    step: roll == 1 and step.owner == roller and step.frm == HOME

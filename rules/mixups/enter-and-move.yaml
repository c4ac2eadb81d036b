format: 1
mixup: enter-and-move
about: Using one 6 both to bring a peg out and to move it six spaces.
source: a common mistake
requires:
  with: entry-bumps
  reason: It is written for Trouble's way out of Home, which is a 6 and nothing else.

remove: [entry-bumps, own-start-blocks]

replace:
  enter:
    says: A 6 brings a peg out of Home and also moves it six spaces.
    cite: a mix-up
    move:
      for: peg in mine
      when: peg.in_home and roll == 6
      to: START + 6
      jump: true

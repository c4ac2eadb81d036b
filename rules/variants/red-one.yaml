format: 1
variant: red-one
about: On a 1 the roller moves nothing, and every other player brings a peg out.
source: photographs and published descriptions of the later Hasbro board
printed_in: warp-edition
requires:
  with: one-is-ordinary
  reason: It is written for Trouble's die, whose 1 only moves a peg one space.

define:
  enters_on_red_one: roll == 1 and step.owner != roller and step.frm == HOME

remove: [one-is-ordinary]

add:
  one-is-not-played:
    says: On a 1 the roller moves nothing.
    cite: the red 1 on the die
    # A partner whose pegs the roller plays is still one of the other players, and enters.
    forbid: roll == 1 and step.peg in mine and (step.owner == roller or step.frm != HOME)

  others-enter:
    says: On a 1 every other player brings a peg from Home to Start, unless a peg of their own is there.
    cite: the red 1 on the die
    effect:
      after: move
      each: q in others
      when: roll == 1 and not any(p.at == START for p in q.pegs)
      peg: q.home_peg
      to: START
      jump: true

excuse:
  one-peg-per-roll:
    - reason: On a 1 each other player enters one peg.
      step: enters_on_red_one and sum(t.owner == step.owner for t in landings) == 1
    - reason: Those entries may bump several of the roller's pegs.
      step: roll == 1 and step.peg in mine and step.to == HOME
  entry-needs-six:
    reason: On a 1 the other players enter.
    step: enters_on_red_one

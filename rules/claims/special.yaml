# Marked spaces and the special 1.
format: 1
claims:
  special-spaces:
    says: Some spaces of the track are marked as special.
    denies: No space of the track is marked as special.
    can: any(on_track(s.to) and marked(s.to) for s in landings)
    rough: true
    about: [no-xx-spaces, no-warp-spaces]
    bare: true
  warp:
    says: A peg that lands on a Warp space goes on to the other end of the Warp.
    denies: There are no Warp spaces.
    can: warped
    about: [warp, no-warp-spaces]
    see: [warp]
    bare: true
  warp-exists:
    says: Warp spaces do something other than carry a peg to their far end.
    denies: Warp spaces do nothing but carry a peg to their far end.
    can: warped
    rough: true
    presumes: warp
    about: [warp, no-warp-spaces]
    see: [warp]
    instead: [warp]
    bare: true
  warp-is-optional:
    says: A peg that lands on a Warp space may stay there.
    denies: A peg that lands on a Warp space must go through.
    given: played
    can: >-
      any(marked(s.peg.at) and s.peg.at == s.to and can(any(t.jump and t.frm == s.to for t in landings)) for s
      in landings if first_leg(s))
    presumes: warp
    about: [warp, no-warp-spaces]
  warp-bumps:
    says: A Warp sends Home an opponent on either end.
    denies: A Warp does not bump an opponent at its far end.
    can: warped
    question: warp-far-end
    presumes: warp
    about: [warp, no-warp-spaces]
    see: [warp]
    bare: true
  warp-own-blocks:
    says: You may not take a Warp if your own peg stands on either end.
    denies: You may take a Warp when your own peg stands on its far end.
    can: warped
    question: warp-far-end
    presumes: warp
    about: [warp, no-warp-spaces]
    see: [warp]
    bare: true
  xx-pops-again:
    says: A move that ends on an XX space gives another pop.
    denies: No marked space gives another pop.
    can: plain_roll and again and not bumped and not unmarked and played
    about: [xx-pops-again, no-xx-spaces]
    see: [double-trouble]
    bare: true
  xx-exists:
    says: XX spaces do something other than give another pop.
    denies: XX spaces do nothing but give another pop.
    can: plain_roll and again and not bumped and not unmarked and played
    rough: true
    presumes: xx-pops-again
    about: [xx-pops-again, no-xx-spaces]
    see: [double-trouble]
    instead: [xx-pops-again]
    bare: true
  one-is-not-played:
    says: On a 1 you move none of your own pegs.
    denies: A 1 is played like any other number.
    given: pips == 1 and clear_run
    never: played
    about: [one-is-not-played, one-is-ordinary]
    see: [red-one]
    instead: [moves-on 1]
  one-lets-others-in:
    says: When you pop a 1, every other player brings a peg from Home to Start.
    denies: Your 1 does not bring other players' pegs out.
    given: pips == 1 and before(any(p.in_home for p in roller.rivals))
    can: any(s.frm == HOME and s.owner != roller for s in landings)
    about: [others-enter, enter]
    see: [red-one]
    bare: true

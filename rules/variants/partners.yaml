format: 1
variant: partners
about: Opposite colours win together, and a player who has finished moves their partner's pegs.
source: a house rule
setup: {players: [4]}

define:
  # With empty seats, the opposite player is the one who plays two turns later.
  are_partners(a, b): >-
    2 * distance(a, b) == COLOURS if COLOURS == 4 else sum(distance(a, x) < distance(a, b) for x in players) == 2
  is_in(q): all(p.in_finish for p in q.pegs)
  team_is_in(a): all(is_in(q) for q in players if q == a or are_partners(a, q))

replace:
  all-in-finish:
    says: Opposite colours are partners, and play until both have every peg in Finish.
    done: team_is_in(player)

add:
  partners-win:
    says: The first partners to have all their pegs in Finish win together.
    wins: player.done
  play-for-partner:
    says: A player who has every peg in Finish moves their partner's pegs.
    plays_for: is_in(roller) and are_partners(roller, player)

excuse:
  finish-is-protected:
    reason: A player who has finished moves their partner's pegs, in Finish too.
    step: is_in(roller) and are_partners(roller, step.owner)

adapt:
  # In Ludo and Parcheesi a peg has finished only on the centre.
  with: [own-pegs-share, blockade]
  without: own-peg-blocks
  define:
    is_in(q): all(p.at == LAST for p in q.pegs)
  replace:
    all-in-finish:
      says: Opposite colours are partners, and play until both have every peg on the centre.
      done: team_is_in(player)
  add:
    partners-win:
      says: The first partners to have all their pegs on the centre win together.
      wins: player.done
    play-for-partner:
      says: A player who has every peg on the centre moves their partner's pegs.
      plays_for: is_in(roller) and are_partners(roller, player)

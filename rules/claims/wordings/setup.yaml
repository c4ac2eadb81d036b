# What is in the box, and how a game begins.
format: 1
claims:
  pegs-each:
    allows: ONLY
    wordings:
      - (start~|begin~) with N PEG in your? HOME, anywhere EACH_PLAYER, nowhere START|ACTIVE
      - >-
        (has|have|field~|each|come~ with|get~|take~|give~ (EACH_PLAYER|PLAYER)|choose~|pick~|select~|receive~
        |control~|(start~|begin~|play~) (off|out|game)? with|use~|NEEDS|given|own~|dealt|grab~|collect~
        |command~|race~|issued|claim~) (set of|ONLY|EXACT|COLOUR OR|your|FOREIGN of)* N _? (PEG|OWN),
        anywhere EACH_PLAYER|YOU|PLAYER|each|COLOUR|TO_START|^ (grab|take|choose|pick),
        without ENTER|ACTIVE|WIN|BUMP|LAND|ROLL|DN|MOVE|STACK|SPACE|left|FINISH|OBJECT|TRIES|TURN|HOME|out
        |(game|set|box|TRACK) (has|use~|NEEDS|comes), nowhere (form|in) FOREIGN|N PLAYER (NEEDS|use|have
        |share)|(2|3|4|5|6) (COLOUR|sets) -(has|have|with|each)|MOVE (it|that)|COUNT|to MOVE|1 PEG .... (ROLL
        |DN), no in (all|total)|altogether|(on|in) (START|TRACK)
      - >-
        N _? (PEG|OWN) (each|per (PLAYER|COLOUR)|apiece|of EACH_PLAYER), without MOVE|ENTER|ACTIVE|BUMP|HOME
        |TRACK
      - >-
        (put~|place~|SPACE|set~|load~) (all|your|of)* N (of your?|_)? PEG ... HOME,
        nowhere START|ROLL|DN|BUMP|in each
      - (all|PLAYER|with) N PEG (are placed|starting)? (in|at) HOME, 4 PEG, nowhere DN|ROLL|BUMP
      - N per (PLAYER|COLOUR), with PEG
      - N (in|of|per|for) (EACH_PLAYER|COLOUR) $, with PEG
      - YOU MOVE N PEG (around|round) TRACK, nowhere ROLL|TURN|DN|WIN|at time|COUNT|EXACT|CLOCKWISE
      - >-
        (MOVE|race~|control~) (all|your|of)* N (of your?)? PEG (around|round|INTO_FINISH),
        nowhere WIN|OBJECT .... N|DN|TURN|MAY|MUST|(1|2) (of your?)? PEG, without ^ ROLL|DIE, allow FINISH
      - each (control~|with|having) N PEG, with PLAYER, nowhere 2 (COLOUR|sets)
      - >-
        (places|place|placing|puts|put|has|with) (all|your|of)* N PEG (in|into|on|of|starting|that|which),
        anywhere EACH_PLAYER, nowhere FINISH|DN|ROLL|TURN|1 PEG|2 PEG|3 PEG|ACTIVE
      - set consists of N PEG|set of N COLOUR? PEG, anywhere EACH_PLAYER|each, nowhere sets
      - >-
        (EACH_PLAYER|with|having) N PEG (in|are|placed)|N PEG of EACH_PLAYER|EACH_PLAYER (GOES_FIRST
        |starts) with N PEG, anywhere TO_START|GOES_FIRST|begins|starts, nowhere START|ACTIVE|1 PEG|3 PEG
      - N (PEG)? (each|in each) (in|of|COLON), earlier 16 PEG
      - EACH_PLAYER (has|MOVE) N PEG (which|that|1 LAP), nowhere ACTIVE|FINISH AND|left|TURN
  pegs-in-all:
    wordings:
      - N _? PEG (in|of|COMMA)+ (2|3|4|5|6) COLOUR, nowhere 2 PLAYER|sets of|each of|N PEG (each|per)
      - >-
        ^ -1 N _? PEG $, earlier component~|content~|box|equipment|materials|include~|what YOU NEEDS,
        anywhere -4 N _? PEG|assorted, nowhere red|green|blue|yellow|EACH_PLAYER|PLAYER|each
      - >-
        (game|box|set|there|it) (has|have|come~ with|contain~|include~|hold~|are|use~) ... -1 N _? PEG -(each
        |per|for|of|to|apiece|in EACH_PLAYER), nowhere N PLAYER|HOME|MOVE|ACTIVE|TRACK SPACE|FINISH
        |EACH_PLAYER|each|in 4
      - (game|box|set) (has|come~ with|contain~|include~|hold~) N _? PEG $
      - ^ N PEG (come~ with|are (included|supplied|provided)|in box), no each|per|EACH_PLAYER
      - >-
        (12|16|18|20|24) _? PEG -(each|per|apiece), N _? PEG, nowhere with (2|3) PLAYER|2 PLAYER
        |EACH_PLAYER (has|gets|takes) (12|16|18|20|24)|IF|SPACE
  players-range:
    wordings:
      - >-
        N (to|OR|through) N (PLAYER|MAY play), without IF|GOES_FIRST|ADVICE|with N (to|OR) N PLAYER $,
        no N OR N OR N|2 OR 3|3 OR 4
      - >-
        (for|by|from|takes|seats|suits) N to N $, anywhere game|play~|trouble,
        nowhere age~|aged|DIE|number~|ROLL|kids|children|years
      - (with|for|takes|seats) N to N PLAYER, without IF|GOES_FIRST|ADVICE|each|COLOUR
  players-at-most:
    allows: ONLY
    wordings:
      - >-
        (up to|as many as|at most|max of|maximum (of|is)?|NOT more than) N (PLAYER|MAY|of YOU),
        no BUMP|MOVE|PEG|SPACE|ROLL|ENTER
      - (ONLY (for|by|with)|strictly for?|EXACT) N PLAYER
      - NOT MAY (play|be played|have) with? more than N, nowhere PEG|ROLL|SPACE
      - game for 2 PLAYER $, nowhere IF|OR|ADVICE|great|good|also|too
  players-at-least:
    wordings:
      - (at least|minimum (of|is)?) N PLAYER
      - (NEEDS|MUST (have|be)) (EXACT|all)? N PLAYER
      - NOT MAY (play|be played) with (fewer|less) than N, nowhere PEG
      - (strictly for?|EXACT) N PLAYER, allow ONLY
  players-may-be:
    wordings:
      - ^ N PLAYER? MAY (play|take part|join), no with|2 (sets|COLOUR), negatable
      - >-
        (play~|enjoy~|work~|game) .. N (PLAYER|$), MAY|NOT, allow ONLY, no against|to|OR|least|than
        |ONLY .. (play~|be)|D6|EXACT|COLOUR|sets|each|PEG|many|is NOT, nowhere IF|each, negatable
  two-colours-each:
    allows: ONLY
    wordings:
      - >-
        (play~|take~|use~|control~|MOVE|run~) with? 2 (COLOUR|sets),
        anywhere 2 PLAYER|2 of YOU|2 (are|play), anywhere MAY, negatable
  dice:
    allows: ONLY
    wordings:
      - N (standard|regular|ordinary|small|trouble|cube|_ sided)* DIE -(ROLL|SPACE), no NOT
  die-sides:
    wordings:
      - N (sided|faced), anywhere DIE
      - DIE .. (has|with) N (sides|faces)
      - (numbered|numbers|number) from? 1 (to|through) N, anywhere DIE, nowhere MOVE|FINISH|SPACE
      - DIE (runs|goes|MOVE|shows|is marked|ranges) from? 1 (to|through) N
      - number between 1 OR N|values 1 to N, anywhere DIE, nowhere FINISH
  track-length:
    wordings:
      - TRACK ... SPACE numbered from? 1 (to|through) N, nowhere FINISH|DIE
      - >-
        (TRACK|LAP|circuit|lap|loop) (has|have|is|of|with|consist~ of|contain~|is made up? of|runs? for
        |comprise~) (EXACT|total of)? N SPACE, nowhere MOVE|FINISH|WARP|XX|START|each
      - N SPACE (long)? (TRACK|circuit|loop), no FINISH
      - (are|has) N SPACE (ACTIVE|(around|round|in) TRACK), nowhere MOVE|FINISH|WARP|XX|START
      - >-
        N SPACE (to (get|go) (around|round)|in (all|total)|(around|round) (TRACK|edge|outside)),
        nowhere MOVE|FINISH|WARP|XX|START|DN|ROLL
      - >-
        N SPACE 1 LAP|(1 LAP|lap|circuit) (of TRACK)? (is|takes|covers) N SPACE,
        nowhere MOVE|FINISH|WARP|XX|DN|ROLL
  finish-length:
    wordings:
      - FINISH (has|have|is|of|with|consist~ of|contain~|hold~) (EXACT|ONLY|room for)? N SPACE, allow ONLY
      - (has|have|are) N (FINISH SPACE|SPACE in (each|every|your)? FINISH)
      - N SPACE (long)? FINISH, no from|INTO_FINISH|last|final
      - are N SPACE in (each|every|your|EACH_PLAYER)? FINISH
  all-begin-in-home:
    wordings:
      - >-
        (put~|place~|SPACE|set~|load~|start~|begin~|GOES_FIRST|stand~) ... (PEG|them|N) ... (in|into|on
        |at|inside) (of|your|COLOUR|that|same|1)* HOME,
        nowhere START|BUMP|LAND|DN|ENTER|other|rest|remaining|1 PEG|3 PEG|2 PEG|RIVAL
      - >-
        PEG (all|MUST)? (start~|begin~|GOES_FIRST|are placed) (game|off|out)? (in|at|on) (your
        |COLOUR)* HOME, nowhere START|other|rest|remaining|1 PEG|3 PEG|2 PEG
      - >-
        PEG (are|is|go|goes|wait~|sit~) (in|into|at) (your|COLOUR)* HOME, anywhere TO_START,
        nowhere START|other|rest|remaining
      - >-
        (PEG (are|is|sit~|wait~|stand~|rest~) (in|at) your? HOME)|ALL_WAITING, anywhere TO_START|before play
        |set up|game GOES_FIRST, nowhere START|other|rest|remaining|TRIES|D6|NOT
      - (which|that) (start~|begin~|reside~) in your? HOME, with PEG, nowhere START|other|1 PEG|3 PEG
      - ^ NOT PEG (start~|begin~) ACTIVE
      - PEG are out of play, nowhere START|DN|BUMP|IF|other
      - >-
        (placed|lie) in .... HOME, with TO_START|initially, anywhere PEG, nowhere START|other|rest|remaining
        |1 PEG|3 PEG
    opposites:
      - PEG (all)? (start~|begin~|GOES_FIRST) (game|off|out)? (ACTIVE), nowhere NOT|1 PEG|HOME, allow FINISH
      - >-
        (put~|place~) (all|your|of|N)* PEG (in|INTO_FINISH|on) your? (FINISH|TRACK), anywhere TO_START,
        nowhere HOME|WIN, allow FINISH
      - (open~|start~|begin~|GOES_FIRST) (game)? with all (N|your|of)* PEG (ACTIVE), allow START
  one-begins-on-start:
    allows: ENTER
    wordings:
      - >-
        ENTER START, with (choose~|pick~|select~) 1? PEG $|(start~|begin~) by,
        anywhere EACH_PLAYER|(start~|begin~) by, nowhere DN|ROLL|NOT|TURN|HOME, unless DN
      - >-
        (start~|begin~|GOES_FIRST) (game|off|out)? with (1|N of your?)? PEG (out|ACTIVE|placed|sitting
        |standing)? (on (YOUR|THEIR)? START|ACTIVE|out), nowhere DN|ROLL, negatable
      - >-
        PEG ... (start~|begin~|GOES_FIRST) (game|off|out)? (on (YOUR|THEIR)? START|ACTIVE),
        nowhere DN|ROLL|ENTER|LAP, anywhere 1 (of your?)? PEG
      - >-
        ENTER START | (1 _? _? PEG|fourth) ... (on|at) (YOUR|THEIR)? START, anywhere TO_START|(other
        |remaining) (3|PEG)|rest|3 .. HOME|before (first|any|anyone) (ROLL|TURN)|before play|set up,
        nowhere DN|BUMP|NOT|MUST ROLL
  highest-starts:
    allows: TIE
    wordings:
      - (ROLL DIE?|1 TRIES) to (determine|decide|see) (who|which PLAYER) is? GOES_FIRST
      - ROLL DIE $|1 TRIES $, with ^ to (determine|decide|see) (who|which PLAYER) GOES_FIRST
      - GOES_FIRST, with HIGHEST, nowhere LOWEST|youngest|oldest|eldest, negatable
      - HIGHEST, with GOES_FIRST|who ... first, nowhere LOWEST|youngest
      - HIGHEST ... (start~|begin~|lead~|first)
      - (decide|determine) (who)? GOES_FIRST game? by (having EACH_PLAYER)? ROLL DIE? $
    opposites:
      - HIGHEST (roller|ROLL|number)? (goes|plays|MOVE) (last|second)
  lowest-starts:
    wordings:
      - GOES_FIRST, with LOWEST, no HIGHEST, nowhere youngest|last, negatable
      - LOWEST, with GOES_FIRST, no HIGHEST|last
      - LOWEST ... (start~|begin~|lead~|first), nowhere HIGHEST|MOVE|FINISH|PEG
  youngest-starts:
    wordings:
      - >-
        (youngest|littlest) ... (GOES_FIRST|start~|begin~|first|lead~|open~), nowhere HIGHEST, negatable,
        allow SOMETIMES
      - (GOES_FIRST|start~|begin~|first) ... youngest, nowhere HIGHEST, negatable
  oldest-starts:
    wordings:
      - (oldest|eldest) ... (GOES_FIRST|start~|begin~|first|lead~|open~), nowhere HIGHEST, negatable
      - (GOES_FIRST|start~|begin~|first) ... (oldest|eldest), nowhere HIGHEST, negatable
  other-way-starts:
    wordings:
      - >-
        (red|blue|green|yellow) (PLAYER|PEG|COLOUR)? (MUST|gets to|get to)? GOES_FIRST,
        nowhere HIGHEST|ROLL|IF|suppose|say|LAND|BUMP|ENTER, negatable
      - >-
        (first (PLAYER|1)? (to|who)|whoever|PLAYER who) (ROLL|get~) DN first? (gets to)? GOES_FIRST,
        nowhere HIGHEST
      - >-
        GOES_FIRST, anywhere FOREIGN|alphabet*|guest~|loser|lost|lots|straws|birthday|tallest|shortest|owner
        |host|WIN (of)? (last|previous), nowhere HIGHEST|OR, allow FOREIGN
      - (lost|WIN|loser) (of)? (last|previous) (game|round) ... (start~|begin~|GOES_FIRST), nowhere HIGHEST
  tie-pops-again:
    wordings:
      - AGAIN, with TIE|same HIGHEST, negatable
    opposites:
      - TIE .. (broken|settled|go~|goes) ... (youngest|oldest)
  play-goes-left:
    wordings:
      - >-
        LEFT, anywhere play~|TURN|PLAYER|GOES_FIRST|NEXT_PLAYER|TURN_ENDS|DIE, nowhere PEG|RIGHT|DN|AGAIN,
        nowhere HOME|START|FINISH|TURN TRACK|(put~|place~|keep~) DIE, negatable
      - >-
        CLOCKWISE, with play|PLAY_ON|TURN|order|table|GOES_FIRST|TURN_ENDS, without PEG|TRACK|SPACE|COUNT,
        negatable
  play-goes-right:
    wordings:
      - >-
        RIGHT, anywhere play~|TURN|PLAYER|GOES_FIRST|NEXT_PLAYER|TURN_ENDS|DIE|order,
        nowhere PEG|LEFT|CLOCKWISE|HOME|START|FINISH|TURN TRACK|(put~|place~|keep~) DIE, negatable
      - >-
        ANTICLOCKWISE, with play|PLAY_ON|PLAYER|TURN|order|table|GOES_FIRST|TURN_ENDS,
        without PEG|TRACK|SPACE|COUNT, negatable
  colours:
    wordings:
      - PEG (come~|are|is)? (in|of) N COLOUR, no 1 COLOUR|2 COLOUR|each
      - (1 of|from|into|has) N COLOUR -PEG, nowhere 2 COLOUR|1 COLOUR|each
  die-shows:
    wordings:
      - numbered from? <DN>, anywhere DIE
  own-areas:
    wordings:
      - >-
        (choose~|chose|pick~|select~|take~|assigned) 1? COLOUR -(each|for|of),
        anywhere EACH_PLAYER|PLAYER|YOU|^ (choose|pick|select)
      - EACH_PLAYER has (COLOUR|HOME|START|FINISH) $, allow START FINISH
      - (with|has|features|includes) .. (HOME|FINISH|START) .. for EACH_PLAYER, allow START FINISH
  cards:
    wordings:
      - >-
        (draw~|shuffle~|deck of|discard~|use~|play~) _? FOREIGN card -game~, nowhere sorry|games, negatable,
        allow FOREIGN

gists:
  youngest-starts:
    - youngest|littlest, FIRST, no HIGHEST
    - order of play is (settled|decided|determined|set) by age
  oldest-starts:
    - oldest, FIRST
  lowest-starts:
    - FIRST, LOWEST|least|worst
  other-way-starts:
    - FIRST, FOREIGN|birthday|tallest|shortest|alphabet*|previous|whoever (set|own~|brought|chose|pick~)|owner
    - first (PLAYER|1|that) to (ROLL|get) DN .... FIRST
    - (first|FIRST) (to ROLL|ROLL)? D6 .. (gets to)? FIRST, no OUT|PEG
    - (starts|begins|FIRST) with (red|blue|green|yellow) -(PEG|PLAYER)
  play-goes-right:
    - >-
      RIGHT, anywhere PASS|goes|sit~|next|neighbour|neighbor|TURN|PLAYER|up,
      no HOME|START|FINISH|TURN TRACK|(put~|place~|keep~) DIE
  pegs-each:
    - >-
      (1|2|3|5|6|7|8) PEG, N PEG, EACH_PLAYER|each of PLAYER|COLOUR|apiece|each $|YOU (have|get|be
      |own) _? N PEG (to|$), no OUT|ACTIVE|WIN|HIT|LAND|ROLL|DN|SHARE|SPACE|FINISH|TURN|START|COUNT|TRIES|IF
      |at time|in each|BLOCK|MOVE 1|CUT|EACH_PLAYER MOVE
    - (squad|army|set) is N strong
    - >-
      (gives|hands|deals) (YOU|EACH_PLAYER) ONLY? (1|2|3|5|6|7|8) PEG|EACH_PLAYER (is)? (having
      |represented .. by|looks after|runs) ONLY? (1|2|3|5|6|7|8) PEG|^ (pick|grab|take|choose) (OWN)? (2|3|5
      |6) PEG, N PEG
    - >-
      (job|task|mission|OBJECT|aim) .... (1|2|3|5|6|7|8) PEG (INTO_FINISH|around|round)|^ (pick|grab|take
      |choose|claim) (OWN|your)? (1|2|3|5|6) PEG (BECAUSE|of 1|in 1)|^ YOU MOVE your (1|2|3|5|6) PEG (around
      |round), N PEG
  players-range:
    - N to N PLAYER, no IF|with N to
    - N (UNLESS|to) N PLAYER, play~|game|for, no IF|with N to|ADVICE
  players-at-most:
    - (room .... for|as many as|up to|maximum) N ($|MAY|PLAYER), no PEG|ROLL|SPACE|DN|MOVE|FINISH|HOME|D6
  one-begins-on-start:
    - >-
      1 (PEG)? .... (on|upon) (THEIR|YOUR)? START|PEG of EACH_PLAYER ACTIVE,
      TO_START|before play|game (opens|FIRST)
    - >-
      (1|fourth) (PEG)? .... (standing|sitting|placed|is) on (THEIR|YOUR)? START,
      FIRST|begin~|set up|TO_START, EACH_PLAYER|3 in HOME, allow ONLY
  players-at-least:
    - PLAYER COLON EXACT N|NEEDS (full)? (table|group|house|party) of N, allow NOT
  not players-may-be:
    - NOT MAY (play|be played) it? with ONLY? N PLAYER
  not all-begin-in-home:
    - >-
      TO_START|set up|for FIRST|head_start|FIRST with, (PEG|them) .... (on|in) .. (TRACK|FINISH|first 4 SPACE)
      |(2|3|4|all) PEG ACTIVE
    - >-
      (all 4|all your|all|every) PEG? (begin~|FIRST|start~) (ACTIVE|on (YOUR|THEIR)? START)|ONLY (1|2
      |3) (of your)? PEG (begin~|FIRST|start~) in HOME|where PEG FIRST STOP .... on (YOUR|THEIR)? START
    - ^ (all)? (your)? PEG (all)? (begin~|FIRST|start~) (game)? on (THEIR|YOUR)? START $
  dice:
    - (houses|holds|contains|encloses|has|see|inside|are|with|rattles|traps) N DIE|^ DIE COLON N (COMMA|$)
  track-length:
    - N SPACE (lap|circuit|loop|TRACK)|N SPACE make up (circuit|lap|loop)
    - ^ N SPACE .. (TRACK|surround~|encircle~|circle~) DIE
  finish-length:
    - >-
      FINISH (has|holds|fits|takes) (place|room|SPACE)? for? ONLY? N PEG|^ N SPACE (await|lie|sit
      |make up) .... FINISH
  pegs-in-all:
    - N PEG .... make up .. (set|box|contents)
  players-may-be:
    - (5|6|7|8) PLAYER MAY (join|play), N PLAYER

# Turns, and reaching the end.
format: 1

rewrites:
  # Turns.
  - TURN: turn~ -(around|round|back) | (your|per|each|next|1) <go>
  - NO_MOVE: >-
      /pass (no|NOT have any?|without) (legal|valid|possible|available|playable)? move~ (is|are)? (possible
      |available|exists|left|open)? | (none of (your PEG|yours)|(NOT|no) PEG) (MAY|is MAY) legally? (be? move~
      |use) | IF <YOU? (are|is)? NOT MAY (move|make (any|legal)? move|use|play) (any of? your? PEG|PEG
      |anything|it|DN|ROLL|number)?> -(N|EXACT|exact*|into|in|past|over|with N PLAYER) | nothing (MAY
      |to) move | unplayable | unusable | (NOT MAY|no PEG MAY) be? (use~|play~) =($|COMMA|it -with|DN ($|COMMA
      |YOU)|YOU|AGAIN|gives|earns|grants|ends|NOT) | DN that? YOU? <NOT MAY be? (use~|play~|move~)>
      | YOU are <stuck|blocked> -(in|at)
  - MISS: >-
      NOT (ROLL|get|getting) D6 | (fail~|failure) to (ROLL|get) (D6|1) | without (ROLL)? D6 =(OR|COMMA|YOU
      |your) | no D6 | IF YOU <miss|fail> =(COMMA|YOU) | (miss~|missed) D6 | IF (it is|YOU ROLL) NOT D6
      | D6 NOT (come~ up|appear~|show~) | failed (ROLL|attempt|try) | ROLL other than D6 | IF (your
      |first)* ROLL (is NOT|NOT (show|produce|bring)) D6
  - ALL_WAITING: >-
      (no|none of your|none of|NOT (have|has) any of? your?|without any?) PEG (is|are)? yet? (out|in play
      |on TRACK|active|entered) yet? | no active PEG | /send /sends /get /bring /move /places /place /put
      /puts (all|every) (of? your? N? of? your?)? PEG (is|are)? (stuck|waiting|sitting)? (in|at
      |on)? your? (home|HOME|start_place) SPACE? =(COMMA|AND YOU|PLAYER|YOU|MAY|$|get~|has|ROLL)
      | nothing (out|in play|on TRACK) | stuck (in|at) (home|HOME|start_place) | UNLESS YOU (have|get) (1
      |your first)? PEG (out|in play|on TRACK) | (have|has|with) (NOT|nothing) (out|in play|on TRACK)
      | /is /are waiting to (enter|start|get out|come out) | your PEG are all (in|at) (home|HOME)
      | OR <active PEG> COMMA | (nothing|NOT) (of yours)? is (on TRACK|out|in play) yet? | yet to (enter
      |get (PEG)? out) | NOT (entered|started) (any)? PEG? yet?
  - MISS_TURN: >-
      (lose~|miss~|skip~|forfeit~|sit~ out|cost~ (YOU|it|them)?) (your|1)? (next|following) (TURN|go|ROLL)
      | (miss~|sit~ out) (your|1)? (TURN|go|round)
      | (bump~|captured|hit) .... <(skip~|lose~|forfeit~) (your|1)? TURN>
  - TURN_ENDS: >-
      (your|PLAYER)? TURN (is|has|to be)? (end~|over|pass~|lost|forfeit~|skipped|done|FINISHED|goes|moves on
      |stops|moves =(to NEXT_PLAYER)) (to NEXT_PLAYER)? | (end~|lose~|lost|forfeit~|cost~ YOU?|cancel~) (your
      |PLAYER|whole|that)? (TURN|go) | (play|DIE) (pass~|move~|goes) (on to NEXT_PLAYER|on -(UNLESS|for|IF
      |to decide)|to NEXT_PLAYER) -(to? (left|right)) | NEXT_PLAYER (goes|ROLL|plays|takes (over|TURN))
      | wait~ (for|UNLESS) your? next TURN
  - SKIP_TURN: >-
      (pass~|skip~|waive~|give up|forgo|decline~) on? (your|that)? (TURN|go|move|ROLL)
      | (decline~|refuse~) to move | /both stay put | stand pat | sit tight | ^ pass $ | ^ passes
      | ^ -(.... (every PEG|any PEG|each PEG|PEG (that)? YOU pass|RIVAL|BLOCK|blockade~|wall|barrier|block~
      |OWN)) .... (MAY|MUST|YOU|to|OR|AND) <pass> =($|COMMA|STOP|IF|INSTEAD|AND|BUT|voluntarily|OR move)
  - SOMETIMES: >-
      (MAY|SOMETIMES) <(take|be|NEEDS|wait|spend|go) YOU? N (OR N)? (tries|attempts|TURN|goes|ROLL)> | (NEEDS
      |took|take~|wait~|spend~|spent) YOU? N TURN | N OR N (tries|attempts|TURN|goes)
  - N TRIES ENTER: (tries|attempts) to (get out|enter|start) COLON N
  - N TRIES: >-
      /first /each /every /that N (STREAK|free|separate|DIE)? (tries|attempts|chances|goes|shots|ROLL
      |TURN =(to|at)|try|attempt|chance|shot|cracks|presses|pushes|push|bites|stabs)
      | (ROLL|try) DIE? (up to|as many as|for)? N times
  - 1 TRIES: (ROLL|try) DIE? ONLY? ONCE
  - NO_LIMIT: >-
      (no|without) (limit|cap|maximum) | unlimited | as (many times|often) as | indefinitely | however many
  - PENALTY: penalty | penalties | penali* | punish*
  - TIE: tie~ | tied | tying | draw =(COMMA|for)
  - HIGHEST: >-
      highest | /too (biggest|largest|greatest|top|ADVICE|higher|bigger|high) =(ROLL|roller|number|score
      |result|DIE)
  - LOWEST: >-
      lowest | smallest | (low|lower|smaller) =(ROLL|roller|number) =(.... (first|start~|begin~|lead~))
      | least =(ROLL|number)
  - GOES_FIRST: >-
      (go|goes|going|play~|move~|ROLL|start~) first -(PEG|to) | (take~|get~|has|have|make~) (first
      |opening) (TURN|move|go|ROLL) -(to|at) | take~ TURN first | (start~|begin~|open~|lead~ off
      |kick~ off) (game|play) | kick~ (things|it) off | who (start~|begin~) | (is|becomes) (first
      |starting) PLAYER -(to|who) | /get /gets /PEG /COMMA (start~|begin~|lead~ off?|opens|is first|commence~
      |is up first|has honor|has honour) =($|COMMA|STOP|AND|BUT|THEN) | get~ (things|game|ball) (ROLL|going
      |started) | right to (begin|start) | PEG <start|starts|begin|begins> =($|COMMA|STOP|AND)
  - ANTICLOCKWISE: >-
      (counter|anti|against) clockwise | against (direction of)? clock hands? | opposite to? clock
      | counterclockwise | anticlockwise | widdershins
  - CLOCKWISE: clockwise | direction of (clock hands|hands of clock)
  - EITHER_WAY: >-
      (either|any|both|whichever) (direction~|way~) | (forward~|CLOCKWISE) (OR|AND) (backward~|back)
      | back OR forth | direction (of your choice|YOU (like|choose|want|wish|please))
      | (change~|switch~|choose~ your?) direction
  - LEFT: (to|on) (your|PLAYER)? left | leftward~ | (continue~|pass~|proceed~|goes|move~) <left>
  - RIGHT: >-
      (to|on|at) (your|PLAYER)? right hand? -(FINISH|SPACE|COLOUR|HOME|number) -(.... before (YOU
      |yours)) -(plays before|OR left) | rightward~ | right hand (neighbor|neighbour|PLAYER)

  # Reaching the end.
  - NOT EXACT: inexact | without exact (number|ROLL|count)?
  - EXACT: >-
      spot on | (exact|precise) (COUNT|number|ROLL|count|amount|DIE ROLL|value)? | exactly | precisely
      | (right|correct) (number|ROLL|count)
  - OVERSHOOT: >-
      overshoot~ | overshot | overrun~ | too (high|big|large|far|many|much) | (higher|bigger|larger|greater
      |more) (number|ROLL)? than (YOU|it|is|PEG)? (NEEDS|MUST) | /move (excess|surplus|leftover|left over
      |spare|extra|remaining) (pips|SPACE|count|moves|points|number~|amount) | excess | surplus | oversized
      | (past|beyond) (end|(last|final) (FINISH)? SPACE) | exceed~ | (high|big|large) enough | (higher|bigger
      |larger) (number|ROLL) | overthrow~ | (go~|goes|ROLL) over =($|COMMA|AND|YOU) | more than (enough
      |required) | (run~|go~|goes) out of (SPACE|room) | NOT enough (room|SPACE) | NOT fit | /SPACE (larger
      |bigger|higher|greater|more) than (number|distance|SPACE|what|required|COUNT) | HIGHEST (number
      |ROLL) than (YOU|it|is|PEG)? (NEEDS|MUST) | close enough | /no /NOT /any difference | (pips|SPACE|some
      |room) to spare | leftover | left over | what is left | (high|big|large) (ROLL|number) =(.... FINISH)
      | near enough | at least enough | at least (what|as (much|many) as|number) (YOU|it|is)? (NEEDS|MUST)
      | anything (higher|bigger|larger|greater)
  - LAP_AGAIN: >-
      (another|second|extra|additional|further|1 more|new|fresh) (full|whole|complete)? (lap|circuit|loop|trip
      |circle|tour) | (around|round|circle~|lap~|loop~) TRACK? (again|second time|more than ONCE|ONCE more
      |another time|1 more time) | /others /PEG (keep~|carry~ on|continue~) (going|moving|on)? (around|round
      |circling|lapping|looping) TRACK? -(CLOCKWISE|UNLESS|TRACK) | more than 1 (lap|circuit)
      | (as many|multiple|several) (laps|circuits) | (sail~|go~|goes|carry~ on|continue~|travel~
      |move~) (on)? past your? FINISH | (go|goes|going) (around|round) TRACK? AGAIN
  - CLOCKWISE N LAP: N CLOCKWISE (lap~|circuit~|loop~|trip~|tour~)
  - N LAP: >-
      N (full|complete|whole)? (lap~|circuit~|loop~|trip~|tour~|round~ =((of|around) TRACK)
      |revolution~|orbit~) | (around|round|circle~|lap~) TRACK? N times | N times (around|round)
  - 1 LAP: >-
      ONCE (around|round) | (around|round|circle~|lap~) TRACK? (ONLY|EXACT)? ONCE
      | (single|full|complete~|whole) (lap|circuit|loop|trip) | circled TRACK
  - BOUNCE: >-
      bounce~ -(RIVAL|it|them|back? to (home|HOME)) (back|backward~|off)? | rebound~ | ricochet~
      | TURN <(around|round|back)> | turn~ (around|round|back) | double~ back
  - BACKWARD: backward~ | (in)? reverse~ | retreat~ | back up
  - FORWARD: forward~ | ahead | onward~
  - DEEPER: deeper | further (in|along|up) | farther | direction of arrows | indicated direction
  - WIN: win~ | triumph~ | won | winner | victory | victor | victorious | champion | wins game | takes game
  - OBJECT: >-
      (object|objective|aim|goal|point|purpose|task) ((of|for|in) (game|trouble|LUDO|frustration
      |EACH_PLAYER)+)? (is|COLON|=(be first)) | ((aim~|compete~|race~|try~) to)? be first -(that|1|PEG)
  - GAME_ENDS: (game|play) (is)? (end~|over|stop~|FINISHED) | end~ game
  - PLAY_ON: >-
      (game|play|others|OTHERS|rest|PLAYER|YOU) MAY? (continue~|carry~ on|keep~ (playing|going)|play~ on
      |goes on)
  - PLACINGS: >-
      (second|2nd|third) (place|SPACE) | last place | PEG up =($|COMMA|AND) | second (AND|OR
      |COMMA) third -(attempt~|try~|ROLL|chance~|go|shot~) | comes in? second | placings | rankings

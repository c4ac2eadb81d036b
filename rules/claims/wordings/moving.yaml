# Moving along the track.
format: 1
claims:
  moves-the-count:
    wordings:
      - >-
        MOVE, COUNT|by (EXACT|number|ROLL)|EXACT, nowhere up to|less|2 times|SPLIT|(all|every|each|both
        |2) of? (your|PLAYER)? PEG|more than, allow START ONLY
      - >-
        MOVE, COUNT, with D2|D3|D4|D5, nowhere up to|less|2 times|SPLIT|(all|every|each|both
        |2) of? (your|PLAYER)? PEG|more than
      - MUST (use|take|play) FULL COUNT
      - (number|DIE|ROLL) ... (tell~|show~|determine~|decide~|dictate~|is|say~) YOU? (COUNT|how far) ... MOVE
      - >-
        DN (means|is|gives|MOVE) (YOU|PEG|it|1)* N SPACE, D3 ... 3 SPACE|D4 ... 4 SPACE|D6 ... 6 SPACE,
        nowhere ENTER|D1
      - MOVE (PEG|1|of|your)* by (that|same)? number
      - FULL COUNT MUST be (use~|play~|take~|MOVE)
      - MOVE (it|PEG|1|of|your|ACTIVE|in|TRACK)* $, with OTHER_NUMBER|ANY_NUMBER, nowhere NOT|ENTER
      - MOVE (of PEG)? is determined by (ROLL of)? DIE|MOVE ... (based on|according to|by) DIE (ROLL|value)
  must-move-leader:
    wordings:
      - >-
        (MUST MOVE ...|^ ONLY) (furthest|farthest|lead|leading|front|frontmost|foremost|rearmost|closest
        |nearest), nowhere IF|START|BUMP|DN, allow FINISH
    opposites:
      - (choose|pick|decide|select) which (... PEG|1 .. MOVE)|MAY MOVE (any|whichever) (1|of|your|ACTIVE)* PEG
  moves-fewer:
    wordings:
      - >-
        MOVE ... (fewer|less|up to (COUNT|number))|stop~ (short|early), with MAY|up to|IF, nowhere SPLIT,
        negatable
      - NEEDNT (use|MOVE|take|play) (FULL COUNT|COUNT|all), nowhere FINISH
      - >-
        (COUNT|ROLL|number) is (ONLY)? (most|maximum|upper limit)|(less|fewer) MAY, anywhere MOVE|SPACE,
        nowhere FINISH|PLAYER, allow ONLY
      - MOVE any number of SPACE up to, nowhere FINISH
  moves-further:
    wordings:
      - >-
        MOVE ... (DOUBLED|2 times (COUNT|number|as far|that))|DOUBLED (your|that)? (MOVE|ROLL|COUNT|number),
        nowhere XX|AGAIN, negatable
      - >-
        MOVE ... (BONUS|(7|8|9|10|12|20) SPACE), with BUMP|D6,
        nowhere AGAIN|STREAK|DN .... DN|in (all|total)|cost~|lose~
  clockwise:
    allows: ONLY START FINISH
    wordings:
      - >-
        CLOCKWISE, with PEG|TRACK|MOVE|SPACE|COUNT,
        without (opposite|other) way|play (MOVE|continue~|pass~|goes)|table|TURN (MOVE|goes|go), negatable
  counterclockwise:
    allows: ONLY START FINISH
    wordings:
      - >-
        ANTICLOCKWISE, with PEG|TRACK|MOVE|SPACE|COUNT,
        without table|TURN (MOVE|goes|go)|play (MOVE|continue~|goes)|/ONLY MAY -ONLY|BANNED, negatable
  may-go-counterclockwise:
    allows: START FINISH
    wordings:
      - >-
        ANTICLOCKWISE, with PEG|TRACK|MOVE|SPACE|COUNT, with MAY|BANNED,
        without table|TURN (MOVE|goes|go)|play (MOVE|continue~|goes), negatable
  backwards:
    wordings:
      - >-
        BACKWARD|EITHER_WAY, without BUMP PEG|IF .. LAND|^ LAND|FINISH|EXACT|TURN|play,
        anywhere MOVE|PEG|go|MAY|BANNED|DN|SEND|SPACE, negatable, allow ANTICLOCKWISE START ADVICE
      - SEND (PEG|it)? N SPACE, with DN|NO_MOVE, nowhere RIVAL|BUMP|LAND|FINISH|OVERSHOOT, allow NO_MOVE
  split-roll:
    wordings:
      - >-
        SPLIT, anywhere PEG|OWN|ROLL|MOVE|pips|DN|number|COUNT|count,
        nowhere FOREIGN|PLAYER into|COLOUR (between|among), negatable, allow ONLY
      - >-
        MOVE (2|both|several|multiple|more than 1|all|every|each|2 OR more) (of|your|different|ACTIVE
        |separate)* (PEG|OWN), with 1 TRIES|COUNT|together, nowhere WIN|FINISH|OBJECT|AGAIN|HOME|(2|3) (TRIES
        |TURN|D6)|separately, negatable
      - >-
        (every|all|each) (of|your)* PEG .. MOVE, COUNT|number|ROLL,
        nowhere WIN|FINISH|CLOCKWISE|MUST|ONLY|each PEG|NOT
      - >-
        (another|other|second|different) (PEG|1)? (N|DN)
        |(N|DN) SPACE? (with|on|to|for) (another|second|different|other),
        with (1 PEG|1) (N|DN|SPACE)|(N|DN) SPACE? (with|on|for) 1,
        nowhere AGAIN|OR|NOT|next|STREAK|BANNED|NO_MOVE|THEN|(with|on) ROLL
    opposites:
      - ONLY (MAY|MOVE|be)* 1 PEG|1 PEG ONLY, anywhere MOVE|use~|apply~, without having|PEG MUST
      - MOVE 1 (ACTIVE|of|your)* PEG, with COUNT|EXACT|(each|per|every) (ROLL|TURN), nowhere SPLIT
      - (FULL COUNT|each ROLL|^ ROLL) ... (by|on|to|with|for|MOVE) 1 PEG, allow ONLY
  moves-opponent:
    wordings:
      - >-
        MAY (use .. to)? MOVE (any|1 of|1)? RIVAL, nowhere HOME|BUMP|LAND|PASS|SEND, negatable,
        allow INSTEAD NO_MOVE
  pass-own:
    wordings:
      - >-
        PASS (any|both|RIVAL OR|1 of|your|other PEG OR|OR LAND on)* OWN, with MAY|BANNED|NOT,
        without LAND ... PASS ... LAND|BUMP|SEND, unless FINISH, negatable
      - OWN NOT? MAY be PASS, unless FINISH, negatable
      - >-
        PASS (any|other|all|another|OCCUPIED)* (PEG|SPACE|each other|1 another|another $),
        with MAY|BANNED|^ NOT, without BUMP|SEND|RIVAL, no 2|pair, unless FINISH|STACK|BLOCK, negatable
      - PASS (MAY|BANNED), nowhere RIVAL|TURN|MOVE|BUMP, negatable
      - OWN NOT BLOCKS (your|YOU)
    opposites:
      - (stop~|wait~|stay~|stuck) behind (OWN|it), with OWN
      - ^ OWN ... (BLOCK|obstacle~) ... NOT MAY PASS, nowhere FINISH, allow BLOCK
  pass-opponent:
    wordings:
      - >-
        PASS (any|both|OWN OR|1 of|your|1)* RIVAL, with MAY|BANNED|NOT, without AGAIN|BUMP|SEND|2 (OWN|RIVAL)
        |STACK|pair, negatable
      - RIVAL NOT? MAY be PASS, without BUMP|SEND|2 (OWN|RIVAL)|STACK, negatable
      - >-
        PASS (any|other|all|another|OCCUPIED)* (PEG|SPACE), with MAY|BANNED,
        without BUMP|SEND|OWN|2 RIVAL|STACK|pair, unless FINISH|STACK|BLOCK, negatable
      - MAY PASS $, ^ RIVAL
    opposites:
      - >-
        RIVAL ... BLOCKS (your|YOU|way|TRACK|PEG|MOVE|from PASS),
        nowhere START|ENTER|2 (OWN|RIVAL)|BLOCK|STACK|pair, negatable, allow UNLESS
      - (stop~|wait~|stay~|stuck) behind (RIVAL|it), with RIVAL, with MUST|are|is, allow UNLESS
  full-spaces-count:
    wordings:
      - >-
        count~ (every|each|all|any|that|both)? (OCCUPIED)? SPACE|count~ (them|it|OCCUPIED),
        anywhere OCCUPIED|REGARDLESS|PASS|(every|each|all) SPACE, nowhere skip~|ONLY|empty SPACE
        |out of your? count|YOU MAY count, negatable
      - >-
        (OCCUPIED SPACE|OCCUPIED PEG|(every|each) SPACE) ... count~, nowhere skip~|ONLY|out of your? count
        |without count~, negatable
    opposites:
      - (skip~|ignore~|leave~ out|omit~) (any|all|over)* (OCCUPIED), negatable
      - (OCCUPIED SPACE|OCCUPIED PEG) ... (skip~|ignore~|left out), negatable
      - ONLY (count~)? (empty|free|open|vacant|unoccupied) SPACE, anywhere count~
  land-on-own:
    allows: BLOCK START
    wordings:
      - >-
        LAND ... OWN|YOU NOT MAY LAND (on your PEG|your PEG on each other), MAY|BANNED|NOT, without BUMP|SEND,
        no OWN ... LAND|PASS ... OWN|that NOT, negatable
      - LAND on (them|it|1) $, NOT, with PASS OWN, no PASS|RIVAL, without RIVAL, negatable
      - STACK, with OWN|your PEG|same COLOUR, without RIVAL ... STACK|STACK ... RIVAL|FINISH, negatable
      - >-
        STACK, (2|several|multiple) PEG|PEG MAY|PEG NOT MAY|BANNED|NOT, without RIVAL|FINISH|different,
        negatable
      - SAFE, with LAND ... OWN|2 OWN, without NOT|FINISH|HOME
    opposites:
      - >-
        ONLY 1 PEG ... SPACE|SPACE ... ONLY (hold~|take~|fit~|have)? 1 PEG|1 PEG per SPACE,
        nowhere FINISH|MOVE, allow ONLY
      - BANNED|NOT MAY (make|play|take) (that)? MOVE, with LAND ... OWN
      - NOT MAY MOVE PEG? $, with IF .. LAND on OWN $
      - NOT MAY LAND on SPACE (that is)? OCCUPIED by (another|any) PEG
  bump-own:
    allows: START
    wordings:
      - BUMP|SEND, with LAND ... OWN, without RIVAL|NOT MAY ... LAND|BANNED, negatable
      - (BUMP|SEND) (1 of)? OWN, nowhere STREAK|RIVAL (MAY|LAND)|by RIVAL|ADVICE|OTHERS, negatable
  block:
    allows: BLOCK START
    wordings:
      - >-
        BLOCK, anywhere 2 OWN|2 PEG|STACK|pair|OWN|NOT|form~|BANNED|MAY, no that .. NOT|which .. NOT
        |NOT MAY (PASS|cross|LAND|MOVE), negatable
      - (form~|make~|create~|build~|are|is) BLOCK ... NOT, no NOT ... BLOCK
      - >-
        NOT MAY .. (PASS|cross|LAND|BUMP)|NOT of them MAY be BUMP|SAFE, with BLOCK|2 OWN|STACK|pair
        |DOUBLED PEG, without FINISH|START|NOT SAFE|NOT MAY LAND? STACK|LAND on OWN $
      - BLOCKS, with 2 OWN|STACK|pair, without NOT|FINISH|ENTER
      - RIVAL NOT MAY (PASS|LAND) .. BLOCK

gists:
  counterclockwise:
    - ANTICLOCKWISE, direction COLON|PEG|TRACK|MOVE, no MAY
  may-go-counterclockwise:
    - ANTICLOCKWISE, direction COLON|PEG|TRACK|MOVE, MAY
  backwards:
    - >-
      MAY .. BACK|^ BACK .... MAY $|EITHER_WAY|(MOVE|go|going|circle~|step~) .. BACK
      |direction COLON your choice|choose which (way|direction), no BACK (it|them|RIVAL|YOU)|(come~|hold~
      |fight~|look~|sit~|claw~) BACK|BACK from|(be|get~|is|are) BACK -(direction|way)|LAP|HIT .... BACK|HOME
      |START|FINISH|TOO_MUCH|OUT|EXACT|RESTART|game|TURN, PEG|MOVE|TRACK|direction|SPACE|way|FORWARD|HIT
    - MAY (step|MOVE|go)? BACK .... FORWARD
    - >-
      EITHER_WAY|direction .... (PLAYER|your) choice|MOVE LEFT OR (RIGHT|right)|(go|MOVE) (in front
      |FORWARD) OR behind|^ (going|MOVE)? BACK (way)? (round)? MAY -(happen|be)|YOU MAY BACK (AND (go|MOVE
      |HIT)|few|to HIT)
    - ^ BACK MAY IF NOT FORWARD|YOU MAY BACK AND go get
    - CLOCKWISE .... (MOVE|run~|go|goes) BACK $, red|green|blue|yellow|half|others|some|other
  split-roll:
    - CUT, ROLL|COUNT|number|DN|pips|MAY (be|YOU)? CUT|PEG|total
    - >-
      (2|several|more than 1|both|multiple) (PEG|OWN), (single|same|1|that|D1) (ROLL|number|DN)|1 TRIES|apiece
      |total|SPACE each, MOVE|use~|nudge~|SPACE, no MORE|SHARE|STREAK|pick|which|FINISH|HOME
    - >-
      (half|some|part|few|N SPACE) .... 1 PEG .... (rest|remainder|TOO_MUCH|N|N SPACE) (to|on|with
      |for) (another|second|other)
    - >-
      (half|some|part) .... 1 PEG .... another|by 1 PEG OR by (several|2|more)|ROLL MAY be use~ (for|on
      |by) (more than 1|several|2|multiple) PEG|DN (MAY|SOMETIMES) be (N|DN) .. (AND|OR) (N|DN)
    - NEEDNT (spend|use|play|give) FULL COUNT (on|with|to|for) 1
    - >-
      TOO_MUCH|unused|remainder|whatever 1 PEG, (to|on|by|with|for) (another|second|different|other) PEG
      |another MAY $, pips|remainder|unused|whatever 1 PEG, allow NO_MOVE
    - >-
      (ROLL|number|DN|COUNT) NEEDNT (be)? (spent|used|play~|go|taken) .. (on|by|to|with) 1 PEG|NEEDNT (spend
      |use|play|give) .... (on|with|to|for) 1 PEG
    - ^ all of? (your|PLAYER)? PEG ACTIVE? MOVE .. (COUNT|number|ROLL)
    - >-
      (ROLL|number|COUNT|DN|pips) MAY be SHARE (by|between|among)|PEG MAY (take|MOVE|go) N SPACE? AND (that
      |another|other) PEG MAY? (take|MOVE|go) N, allow UNLESS
  moves-fewer:
    - >-
      MAY .. (less|fewer|short)|stop~ short IF|NEEDNT (be)? MOVE FULL COUNT, no FINISH|PLAYER|OUT|game,
      allow BUT
    - >-
      MAY (stop|pull up|halt|LAND|STOPS|quit) (short|early|sooner|IF (N|DN)|at N|partway|part way|halfway
      |wherever|anywhere|IF YOU like), no FINISH|OWN|RIVAL|SAFE, allow BUT NOT
  not pass-own:
    - >-
      OWN, STOPS|NOT MAY PASS|NOT over, no BLOCK|COMMA PASS|STOPS SPACE|SAFE|MAY .. STOPS|on SPACE|destination
      |that MOVE|START|OUT|LAND|FINISH|SHARE|/NOT MAY PASS -RIVAL, allow BUT ONLY
    - >-
      ^ NOT PASS|^ PEG NOT MAY PASS $|(any|^) PEG .... STOPS|TRACK DUTY be clear|NOT MAY PASS another,
      no NOT STOPS|STOPS (are|is|SPACE)|count~|RIVAL|FINISH|TURN|IF|MAY MOVE|START|BLOCK|HIT|OWN|LAND|OUT,
      allow UNLESS
    - MAY PASS .... (UNLESS|BUT NOT) OWN $
    - (OWN|your PEG) DUTY (stay|remain|keep|travel|MOVE) in (order|sequence|line|file)
  not pass-opponent:
    - RIVAL, STOPS|RIVAL (are|is) BLOCK|DUTY stop, no START|OUT|FINISH|2|SHARE|HIT|PASS|OWN, allow NO_MOVE
    - >-
      ^ NOT PEG MAY PASS (another|any other)|(LAND|stop|halt) (on|in|at)? SPACE behind (it|RIVAL|that PEG
      |IF RIVAL)
    - ^ RIVAL .... NOT MAY be PASS $|NOT MAY PASS RIVAL
    - single file|with NOT PASS|(there is|^) NOT PASS (ACTIVE|$)
    - NEEDS D6 to PASS|DUTY stop behind .. PEG
  not full-spaces-count:
    - >-
      OCCUPIED|PASS PEG|PEG (in|on) (it|them), NOT (be)? (count~|reckon~|include~)|out of your? count
      |skip~ (that)? SPACE
    - (vacant|empty|free|open) SPACE (use|count~), ONLY|^ count~|^ (vacant|empty) SPACE use
    - OCCUPIED|SPACE (where|with) .. (PEG|RIVAL), are NOT counted|(are|is) free
    - OCCUPIED|PEG (STOPS|is in), NOT count SPACE|(are|is) NOT counted|freebie~, allow NOT WITHOUT
    - (skip~|PASS) .. SPACE .... (IF|WITHOUT) counting, OCCUPIED|holding
  land-on-own:
    - >-
      OWN|2 of yours|your PEG, SHARE, no ACTIVE|TRACK|RIVAL|FINISH|HOME|CUT|ROLL|MOVE SHARE|OUT SHARE|HIT
      |close|BANNED|DUTY
    - ^ SHARE COLON MAY|NO_LIMIT .... (PEG|OWN) .... (on|in) (1|same)? SPACE
    - >-
      IF OWN is on START .... (put|OUT|add~|join~) .. (there|with it|on top)|MAY OUT SHARE .. START
      |MAY SHARE all .. (on|in) (YOUR|THEIR|1)? (START|SPACE)
    - MAY PASS OWN .... AND (YOU)? MAY LAND on them|your 2 PEG MAY SHARE
    - >-
      ^ SHARE (PEG)? (is)? MAY $|MAY (put|have|keep|place|park) .... (as many|several|multiple|more than 1
      |any number) .. (OWN|PEG) (on|in) (1|same|any)? SPACE|MAY join (another|OWN|its fellow) .. (on
      |in) .. SPACE
  bump-own:
    - >-
      OWN (is|gets)? HIT|HIT OWN|LAND on OWN|onto OWN|including OWN|friendly fire, HIT|RESTART|BACK,
      no RIVAL|STREAK|IF OWN
  block:
    - 2 (OWN|PEG|of kind)|pair, NOT (MAY)? (PASS|LOSS)|STOPS, no FINISH|START|ROLL
  not moves-the-count:
    - D3 .. MOVE (YOU|PEG|it|your)* (1|2|4|5|6) SPACE
    - >-
      MOVE .. SPACE (more|less|fewer|further) than (COUNT|number|ROLL)|(2 times|DOUBLED|half) (COUNT
      |number shown)
    - (draw~|flip~|play~|TURN over) (top)? FOREIGN .... MOVE|MOVE .... (draw~|flip~) FOREIGN
    - LAND on OWN .... (next (free|empty|open|vacant) SPACE)
  must-move-leader:
    - >-
      DUTY MOVE .. PEG .. (farthest|furthest|DEEPER|nearest|closest|most)|DUTY MOVE your? (leader|front runner
      |hindmost|last PEG first)
  moves-opponent:
    - (YOU|MAY) MOVE RIVAL $, allow NO_MOVE
  not land-on-own:
    - >-
      NOT more than 1 PEG|ONLY 1 PEG, (on|occupy|per) (every|each|any|1) SPACE, no FINISH|MOVE|HIT,
      allow ONLY NOT

# Landing on an opponent, and where a peg is safe.
format: 1
claims:
  bump-home:
    wordings:
      - >-
        BUMP ... HOME|BUMP|SEND (it|them)? back? $, with LAND ... (RIVAL|OCCUPIED)|RIVAL ... LAND|LAND on (it
        |them|YOU|your PEG), without OWN|PASS|SAFE|MUST BUMP RIVAL|SWAP|REMOVED|(next to|beside|adjacent
        |behind)|all your PEG|is yours|N SPACE|2 RIVAL|both|NOT MAY .. LAND, no MAY NOT|YOU (are
        |get)? BUMP -(it|RIVAL|that|them)|your PEG (is|gets)? BUMP, negatable
      - BUMP ... HOME, with RIVAL .. LAND, without OWN|PASS|SAFE|both, negatable
      - >-
        BUMP ... (BUMP|SEND) ... HOME|BUMP (RIVAL|PEG|it) (is|are|MUST|goes|go)* BUMP? HOME,
        without OWN|PASS|MUST BUMP RIVAL|DN|ENTER on RIVAL
      - RESTART, with BUMP|LAND ... RIVAL, without NOT
      - BUMP PEG (is|are|MUST|goes|go)* (BUMP|SEND) HOME|^ it BUMP HOME, with BUMP PEG
      - ^ (YOU|it|PEG) (is|are|gets)? BUMP HOME $, with IF PEG (is|are|gets) BUMP $
    opposites:
      - NOT MAY LAND (on|onto) (RIVAL|any OCCUPIED), nowhere SAFE|2|STACK|pair|OWN|FINISH|START
      - STACK, with RIVAL, with LAND|MAY, without OWN|NOT|BANNED|SAFE|BUMP|on top
      - RIVAL STACK|(2|both) (RIVAL|COLOUR) .. STACK, no NOT|BANNED|SAFE, nowhere OWN|IF|BUMP
      - >-
        (leave~|stay~|remain~) ... (where|there|put|in SPACE|unharmed|untouched), with LAND on RIVAL,
        nowhere BUMP|PASS|OWN|SAFE|START|NOT|your PEG (stay~|remain~)
      - STACK, with (2|both|different) (RIVAL|COLOUR), nowhere NOT|BANNED|BUMP|OWN|same COLOUR|SAFE
      - >-
        ^ NOT BUMP $|^ PEG NOT MAY be BUMP HOME? $, nowhere COMMA|STOP|IF|BUT|FINISH|START|SAFE|PASS|OWN
        |in HOME, unless FINISH|START|SAFE|PASS|OWN|in HOME|BLOCK
  bump-elsewhere:
    allows: START INSTEAD ONLY
    wordings:
      - SWAP, anywhere LAND|BUMP|RIVAL, nowhere seat~|COLOUR|MAY SWAP seats, negatable
      - >-
        (SEND|BUMP|BACKWARD|MOVE) ... (N SPACE|COUNT|where), with LAND ... RIVAL|BUMP, SEND|BACKWARD|back,
        nowhere HOME ... N SPACE|DN|AGAIN|where (it|YOU) (GOES_FIRST|began|start~)|more than|up to|MAY (set
        |cost)|progress, no HOME, negatable, allow BACKWARD
      - >-
        (SEND|BUMP) ... to (THEIR|YOUR|owner)? START, with LAND|BUMP, no HOME|ENTER, nowhere STREAK|OWN|D6,
        negatable
  bump-removes:
    wordings:
      - REMOVED, with BUMP|RIVAL .. LAND, negatable
      - >-
        NOT MAY? (ENTER|SEND|come back|be use~) (again|to (play|game|TRACK)|$), with BUMP,
        nowhere DN|START|UNLESS|OWN|FINISH|SAFE|HOME $
  bumper-goes-home:
    wordings:
      - >-
        RIVAL LAND on (same SPACE as)? (BLOCK|BLOCKS), anywhere BUMP HOME, nowhere NOT|BLOCK (is|gets)? BUMP,
        allow BLOCK
      - BUMP (both|2 PEG|YOU both), with LAND ... RIVAL
      - >-
        (your PEG|OWN) (is|are|get~|MUST|that|who)* BUMP ... HOME, with ^ LAND ... RIVAL, no RIVAL,
        without RIVAL .. LAND
    opposites:
      - >-
        (take~|occupy~|claim~) (that|over)? (SPACE|place), with BUMP|LAND ... RIVAL,
        without BUMP PEG (take~|occupy~)|came from
  passing-bumps:
    wordings:
      - >-
        BUMP ... PASS|BUMP|SEND, with PASS,
        nowhere LAND on -(.... (too|as well|OR PASS))|unaffected|unharmed|stay~|SAFE|BUMP YOU|behind
        |PASS OR BUMP|BUMP OR PASS, without MAY PASS|ONLY|BUT|count~|NOT MAY PASS,
        nowhere PASS ... AND ... LAND|PASS .... (THEN|COMMA|to) LAND, negatable
    opposites:
      - ONLY ... (BUMP|LAND)|BUMP ... ONLY, with BUMP, with LAND, allow ONLY
      - NOT (effect|happen~|affect~|harm~|to)|harmless|NOT $, with PASS (RIVAL|PEG|other|it|them)
  must-bump:
    allows: INSTEAD
    wordings:
      - >-
        MUST (take|make|play) (it|that MOVE|BUMP|MOVE|chance|MAY)|MUST so? $|MUST so,
        with /NOT (MAY|possible|available|chance) ... (BUMP|LAND on RIVAL)|BUMP is (MAY|available|possible)
        |MOVE .. BUMP
      - >-
        YOU MUST BUMP|^ MUST BUMP, anywhere MAY|possible|available|chance|opportunity,
        nowhere YOU LAND|before|FINISH
      - BUMP (RIVAL|MOVE)? (is|are) MUST|MUST BUMP RIVAL? $, nowhere LAND|before|FINISH|owner|HOME
      - PENALTY|BUMP HOME, with FORGET BUMP|miss~ .. BUMP, allow ADVICE
      - >-
        NOT MAY (choose|make|play|pick) (another|different|any other|other) MOVE|NOT MAY (decline|refuse
        |SKIP_TURN|ignore), anywhere BUMP is (available|MAY|possible|there)|(MAY|possible|available
        |chance) ... BUMP
      - >-
        MOVE YOU MUST (make|play|take)|MUST (make|play|take|choose) (that|it|such),
        with MOVE .. BUMP|MAY BUMP, nowhere NOT
    opposites:
      - NEEDNT BUMP|BUMP (RIVAL|MOVE)? (is|are) NEEDNT
      - MAY (decline|refuse|spare|ignore) .. (BUMP|RIVAL)
      - MAY .. (choose|make|play|pick|MOVE) .. (different|another|other), anywhere INSTEAD BUMP
  bump-needs-roll:
    wordings:
      - ONLY ... BUMP|BUMP ... ONLY, with DN, nowhere ENTER|START|RESTART|again|SEND|BUMP PEG|HOME
  start-is-safe:
    allows: START
    wordings:
      - >-
        SAFE, with START, without FINISH|OWN ... START|RIVAL ... YOUR START|2 OWN|STACK|before|START to
        |to SAFE|SAFE of, negatable, allow UNLESS
      - SAFE, START, FINISH, nowhere NOT|ONLY|from START|START to
      - SAFE_SPACE, START (is|are|count~ as|act~ as), negatable
      - ONLY MAY be BUMP, anywhere ENTER|START, with IF .. (MOVE|leave~|left), allow ONLY
    opposites:
      - >-
        BUMP|LAND on, with (on|in|at|off|from|occupying|occupies) (YOUR|THEIR|RIVAL|its|COLOUR)* START,
        MAY|BANNED, without ENTER|OWN|SAFE|D6, negatable
      - >-
        BUMP, with (on|in|at|off|from) (YOUR|THEIR)? START, REGARDLESS|NOT|like any,
        without ENTER|OWN|SAFE|D6, negatable
  safe-spaces:
    allows: SAFE_SPACE
    wordings:
      - >-
        (use~|on|advantage of) SAFE_SPACE, anywhere PEG, nowhere NOT|ONLY|NEEDNT|BUMP|LAND on RIVAL,
        unless FINISH|HOME|START|end, allow ADVICE
      - >-
        SAFE, with SAFE_SPACE|TRACK|ACTIVE|corner~|(COLOUR|marked|special|certain|some) SPACE,
        without (to|reach~) SAFE|at end|last|final|FINISH|HOME|START|OWN|STACK|ONLY|nowhere|ADVICE, negatable
      - >-
        (on|at|OR) (your|COLOUR|any)* SAFE_SPACE, anywhere SAFE|NOT .. BUMP,
        nowhere FINISH|HOME|ONLY|NOT SAFE, allow START
      - SAFE, with XX|WARP, without FINISH, negatable
      - SAFE (zone~|SPACE) ... (ACTIVE|COLOUR SPACE) ... NOT MAY be BUMP, nowhere FINISH|HOME
      - >-
        SAFE_SPACE, NOT|TRACK|there|has|are, without EACH_PLAYER|your SAFE_SPACE|FINISH|HOME|START|BUMP|SAFE
        |BANNED, negatable
      - NOT MAY .. BUMP, with SAFE_SPACE|XX|WARP, without FINISH|/BUMP HOME|START
      - >-
        SAFE|NOT MAY be BUMP, with SPACE SAID, earlier SAFE_SPACE|SAFE zones|special|marked|certain,
        unless FINISH|START|BLOCK|OWN
    opposites:
      - nowhere ... SAFE
  bump-on-safe-space:
    allows: SAFE_SPACE
    wordings:
      - MAY ... BUMP, with (on|at|from|off) (your|any)? SAFE_SPACE, nowhere NOT|BANNED|SAFE|ENTER|OWN|START
  stars:
    allows: STAR
    wordings:
      - STAR, NOT|has|have|are, no SAFE|BUMP|BANNED|MAY|MOVE|LAND|PEG, negatable
  star-is-safe:
    allows: STAR
    wordings:
      - SAFE|SAFE_SPACE, with STAR, without FINISH|HOME|OWN|STACK|ADVICE, negatable, allow SAFE_SPACE
    opposites:
      - BUMP, with (on|at|from|off) (your|any)? STAR, MAY|BANNED, without ENTER|OWN|SAFE, negatable
  finish-is-safe:
    allows: FINISH
    wordings:
      - >-
        SAFE, with FINISH, without TRACK|START|WIN|OBJECT|before|UNLESS|ONLY|outside,
        no SAFE FINISH|near|approach~|last|final, negatable
      - SAFE, FINISH, ONLY, nowhere last
      - SAFE_SPACE, FINISH (is|are|SPACE are), negatable
      - ONLY SAFE, with IF .. (INTO_FINISH|in) your? FINISH $, allow ONLY
    opposites:
      - >-
        BUMP|MAY be SEND, with (in|inside|within|INTO_FINISH|from|out of|on|made it) (your|RIVAL
        |COLOUR)? FINISH|FINISH PEG, MAY|NOT, without MAY INTO_FINISH|SAFE|OWN|before|UNLESS|WIN|OBJECT|MUST
        |ONLY|outside|near|way|ADVICE, negatable
      - >-
        ONLY SAFE|SAFE ONLY, anywhere (last|final|deepest|end) (SPACE|of|FINISH SPACE), anywhere FINISH,
        allow ONLY
      - ^ NOT even (in)? your? FINISH $, with SAFE
  finish-is-private:
    allows: FINISH
    wordings:
      - >-
        ONLY (your (PEG|COLOUR)|YOU|OWN|PEG of .. COLOUR|owner) MAY (INTO_FINISH|ENTER|MOVE in|use),
        allow ONLY, anywhere FINISH
    opposites:
      - >-
        (RIVAL|OTHERS) NOT? MAY (INTO_FINISH|ENTER|follow|chase|pursue|invade|get in|go in|in|use),
        earlier FINISH, nowhere DN|START|HOME|EXACT, negatable
      - >-
        (ENTER|INTO_FINISH|into|in|use) (any)? (RIVAL|any|any COLOUR|whichever|nearest) FINISH -SPACE,
        MAY|BANNED|NOT, without BUMP|SAFE, negatable
      - MAY INTO_FINISH FINISH in (any|whichever|RIVAL|nearest) (lane|COLOUR), no NOT
  bump-near:
    wordings:
      - >-
        BUMP (all|every|both|2|3) (of|RIVAL|PEG)+ BUMP? HOME, with LAND on RIVAL,
        nowhere NOT|STACK|BLOCK|SPACE

gists:
  passing-bumps:
    - >-
      PASS|past|along your TRACK, HIT|RESTART, no PASS (is|are) (free|harmless|fine|MAY)|MAY HIT YOU|behind
      |unaffected|SAFE|LAND|MAY PASS|FINISH|THEN|EXACT|OR|START|AND (HIT|end~)|OWN|to HIT
    - PASS (RIVAL|PEG) HIT (it|them|HOME)|HIT HOME (every|any|each|all) (PEG|RIVAL) YOU PASS
    - >-
      PASS|go by, (enough|suffices|sufficient) to (HIT|BACK)|HIT (RIVAL|it|them)? (PASS|in PASS|as YOU PASS)
      |PEG (that|which) (is|are) PASS (is|are) HIT
  not bump-home:
    - HIT, NOT happens|NOT happen|WITHOUT harm|both .. (stay|remain)|SHARE, no PASS|OWN|FINISH|SAFE|SO|HOME
    - 2 (PLAYER|COLOUR|RIVAL)|RIVAL, SHARE (SPACE|it|$)|YOU SHARE, SPACE|it|LAND
    - ^ NOT (PEG)? (gets|is) HIT HOME (in game)? $|OCCUPIED SPACE BANNED
    - >-
      ^ HIT BANNED $|^ (there is)? NOT HIT (in game)? $|LAND on by RIVAL $, ^ HIT BANNED|^ (there is)? NOT HIT
      |harmless .... SO is being
    - NOT HIT MAY UNLESS|(NOT MAY|ONLY MAY|MAY ONLY) HIT .. (IF|UNLESS) (all|it has|second)
    - >-
      HIT, (choose|decide|choice) .... (HOME|HIT) OR SHARE|(D2|2|both|YOU) SHARE|SHARE OR HIT,
      allow UNLESS WHETHER
    - >-
      HIT (AND|COMMA) NOT (happen~)? (to)? (either|anyone|it $|them $)|HIT MAY ONLY (on|at|in|from
      |near) (START|corner|marked|special|certain)
  bump-elsewhere:
    - HIT PEG ONLY? (LOSS|BACK|MOVE|goes)* N SPACE
    - >-
      HIT, BACK|MOVE|goes|pushed, N SPACE|nearest|previous, no HOME|more than|MAY (set|cost)|D6|FINISH|behind
      |FORWARD|ROLL|DN|RESTART|OUT
    - >-
      HIT|RIVAL, (BACK|goes|pushed|HIT other PEG|returns) (to)? (nearest|next (free|empty)|previous
      |last corner|where YOU (came|were|started))|SPACE YOU (came from|left|started)|OUT from SPACE where
      |BACK to THEIR START, allow ONLY
    - HIT, BACK (by|as many|COUNT|few|couple|half)|(LOSS|BACK) (few|couple of|some|several) SPACE, allow ONLY
    - HIT .... RESTART (from|on|at) (YOUR|THEIR)? START, no HOME
  bump-removes:
    - HIT, REMOVED|history|dead|is out $|out for|in box|trophy|NOT further part|retired
    - >-
      HIT|RIVAL YOU LAND on, kept by|NOT MAY OUT again $|NOT (coming|come|way|getting) BACK|(is|are) out $
      |for all game|PLAY_ON with (3|D3)|confiscate~|prisoner~|hostage, allow UNLESS
    - HIT|PEG YOU LAND on, (to|in|into) box|NOT to BACK $|prisoner|captive|graveyard|scrap heap|discard~
    - HIT PEG NOT (comes|come|gets|get|goes)? (BACK|OUT)( again)? $|YOU keep (any|every|each|all)? PEG YOU HIT
  bumper-goes-home:
    - HIT, it is YOU who|both PEG|pair of YOU|both of YOU|OWN (DUTY)? (RESTART|BACK|HIT)
    - HIT RIVAL (AND YOU are that who HIT|HIT pair of YOU)
  must-bump:
    - >-
      HIT, DUTY, MAY (HIT|take)|possible|available|chance|IF HIT is|IF .. able|IF YOU MAY|^ HIT DUTY be (HIT
      |made|taken) $|opportunity|HIT (COLON|is|are) DUTY|ROLL MAY, no DUTY RESTART, allow BANNED
    - NOT to HIT BANNED|(refuse~|decline~|spare~|skip~) .. HIT BANNED
    - >-
      HIT .. is NOT NEEDNT|NOT mercy .... (DUTY|HIT IF|IF YOU MAY HIT)|mercy BANNED|HIT NOT MAY be (refuse~
      |decline~|ignore~|skip~)|NOT MAY (spare|ignore|refuse|decline|miss) (chance to)? HIT, allow NOT
    - >-
      HIT (MOVE)? (is|are)? DUTY -(be (BACK|OUT|HIT|returned|put|placed)|go|BACK|RESTART|OUT|wait|LOSS|start
      |begin|LAND|be EXACT|be by|be made (by|with)|happen|end|ROLL)|HIT IF YOU have 1 STOP DUTY,
      no D6|HOME|FINISH|EXACT|ONLY|START|(is|are|be|get~) HIT, allow INSTEAD BUT
    - >-
      IF .. HIT (is)? (available|on table|on offer|MAY|on|there) COMMA YOU DUTY -(choose|decide|pick which)
      |IF it MAY HIT RIVAL COMMA HIT is DUTY|FORGET HIT IF YOU MAY HIT OWN HOME|NOT MAY RIVAL off IF HIT
    - >-
      RIVAL|HIT, DUTY (HIT|strike|take (it|shot|chance|opportunity)|go for it|seize) -(HOME|BACK)
      |DUTY be (played|made|chosen|taken|preferred) $|^ is HIT DUTY, HIT|strike,
      in (range|reach|striking)|within|(another|2|other) (legal)? MOVE|available|possible|IF YOU MAY
    - ^ YOU DUTY HIT (them|it|RIVAL)? $
  start-is-safe:
    - >-
      START|SPACE where (YOU|it) OUT|OUT SPACE, SAFE, no FINISH|OWN|DANGER|/is /as HOME -turf|think -of|before
      |to SAFE|from START, allow BUT
    - (ONLY in DANGER|DANGER UNLESS|HIT .... UNLESS) .... START
    - >-
      START, ONLY (MAY be HIT|NOT SAFE)|NOT SAFE ONLY|ONLY PEG that .... NOT SAFE,
      (off|left|leave~) (THEIR|YOUR)? START
    - >-
      PEG (OBSCURE left|resting on) (THEIR|YOUR)? START (is)? SAFE|SAFE (SPACE)? COLON .. START
      |SAFE .... COLON (START AND FINISH|FINISH AND START)
    - (OUT PEG|PEG ACTIVE) ONLY MAY be HIT IF (it|YOU have|YOU) MOVE
    - >-
      SAFE PEG .. (OUT from|off|left|on) (YOUR|THEIR)? START|NOT SAFE (everywhere|anywhere) (BUT|UNLESS) (on
      |at)? (YOUR|THEIR)? START|HIT on THEIR START COMMA SO MOVE BANNED|on (YOUR|THEIR) START COMMA SO
      (RIVAL)? SAFE, allow OBSCURE
    - OUT PEG .. SAFE UNLESS (it|YOU) (MOVE|leave~)
    - (PEG that (has|is) OUT|OUT PEG) (is|are)? SAFE
  safe-spaces:
    - >-
      SAFE, corner~|(some|every _|certain|marked|special|COLOUR|shaded|starred) (SAFE)? SPACE
      |SPACE of .. COLOUR|on way|SAFE SPACE|STAR, no FINISH|HOME|START|DANGER|OWN
  not finish-is-safe:
    - FINISH (is|are) NOT SAFE|(in|INTO_FINISH) FINISH (is|are) NOT SAFE
    - FINISH, MAY .... HIT|DANGER, no SAFE|before|OWN|WIN|TRACK|TOO_MUCH|OR|front
    - >-
      NOT SAFE in FINISH|MAY (be)? HIT (PEG)? (from|out of) your? FINISH|(into|INTO_FINISH|in
      |inside) RIVAL FINISH AND HIT|ONLY SAFE IF all (4|your)
  not finish-is-private:
    - (any|whichever|RIVAL) FINISH -SPACE|FINISH (is|are) (SHARE by|open to (EACH_PLAYER|all|RIVAL|any))
  bump-near:
    - HIT, LAND on SPACE (next to|beside|adjacent)
    - >-
      (all your PEG|all (of)? (RIVAL|THEIR|PLAYER) PEG|every PEG of that COLOUR) HIT HOME,
      LAND on|HIT .... HIT

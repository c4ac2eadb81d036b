# What pegs do, and which place "home" and "start" mean.
format: 1

rewrites:
  # What pegs do.
  - apart: >-
      (PEG|TRACK|attention|time|effort~|focus|PLAYER|class|family|group~|box|game) (is|are) <split~|divide~>
      | <split~|divide~|share~|spread~|distribute~|break~ down> =(your? (rules|everything|how|all|basics
      |game? PEG|(2|D2|both|3|multiple|several) (ROLL|TRIES)|attention|time|effort~|focus|risk|PEG|forces
      |PLAYER|class|family|group~)) | <split~|divide~> =((evenly|equally) (among|between|into) N (COLOUR
      |PLAYER)|into N? _? _? (SPACE|sets|COLOUR|groups|sections|columns|triangles|quadrants|areas|parts|rows))
  - SPLIT: >-
      split~ | divide~ | (break~|broken|carve~|chop~) (it|your? ROLL|DN)? (up|into|down) | (share~|spread~
      |distribute~) ... =(between|among|amongst|across|over) | distribute~ | (part|half|some|portion
      |share) of (your|that|1)? (ROLL|count|COUNT|number|move|DN|pips) | share~ (1)? (ROLL|count|COUNT|number
      |DN) | (play~|use~|take~|spend~) (it|DN)? as (N|DN) (with|for|on) 1 | apportion~ | parcel~ out | (ROLL
      |COUNT|count|number) .. <(share~|spread~) out> | (spend~|spent|use~) (your)? (ROLL|COUNT|number
      |DN) (across|over|among|between) | taken as DN (AND|OR) DN
  - SWAP: >-
      swap~ | (switch~|trade~|exchange~|change~) (SPACE|places|place)
      | (switch~|trade~|exchange~) (with|PEG|SPACE)
  - bump: eliminate~ =(RIVAL)
  - REMOVED: >-
      out of game -night | (leave~|exit~|quit~) game | (removed|eliminated) (from (game|play))? (permanently
      |for good|for rest of game) | eliminated | for good | permanently | gone (for (rest of game|ever)
      |forever) | forever | (out|gone|lost|dead|toast|history|sidelined|benched|retired) for (rest of
      |remainder of|whole) game | (taken|removed) (off|from) (TRACK|play) for
  - BLOCK: >-
      blockade~ | barricade~ | roadblock~ | (form~|create~|make~|build~|as|is|are|pass|past|called) <block
      |blocks> =($|COMMA|STOP|that|which|AND|NOT|RIVAL)
      | ^ <block~> =(NOT|MAY|of|is|are|stop~)
  - BLOCK: ^ =(.... (PEG|OWN|RIVAL|2|pair|form~|make~|build~|pass~|past)) .... </back /end /up (wall|barrier~)>
  - BLOCKS: block~ | obstruct~ | halt~ | impede~ | bar~ =(your|YOU|way) | in way
  - STACK: >-
      stack~ | (double~|pile~|pair~|team~) up | piggyback~ | both (stay|remain) | (share~|occupy~|(sit~|stand~
      |be|stay~|rest~|remain~) (together)? (on|in|at)) (same|1|single) (TRACK|FINISH)? SPACE
      | share~ (that|TRACK|FINISH|any)? (SPACE|it) | on top of | (on|in) same SPACE (together|at ONCE
      |at same time) | coexist~ | (put~|place~|park~|have|keep~) (2 OWN|OWN|2 PEG) <(on|in) (same|1)? SPACE>
      | meet~ on SPACE | (2|N) (OWN|PEG) <(on|in) (same|1) SPACE>
  - SAFE: >-
      safe | safety | protect~ | protection | immune | immunity | untouchable | invulnerable | invincible
      | shield~ | sanctuary | refuge~ | shelter~ | haven~ | out of (reach|danger|harm way) | secure
      | unassailable | uncatchable | sacrosanct | bulletproof | inviolable | unbumpable
  - NOT SAFE: >-
      unsafe | vulnerable | /NOT /be (liable|subject|open|exposed) to (capture|attack|being (bumped|captured
      |hit|taken)) | at ADVICE AVOID | up for grabs | capturable | bumpable | defenceless | defenseless
      | fair game | unprotected | sitting duck~
  - LAND: >-
      land~ | (stop~|arrive~|come~ to rest|come~ down|alight~|wind~ up|ending) EXACT? =(on|onto|at|upon)
      | (end~|FINISHED) (your)? (move|TURN|count|up)? EXACT? =(on|onto) | move <end~> | hit~ =(WARP|XX)
  - goes: (play|TURN|DIE) (THEN|MUST)? <pass~> =(LEFT|RIGHT|CLOCKWISE|ANTICLOCKWISE)
  - PASS: >-
      (go|goes|going|move~|get~|travel~|slip~|run~|skip~|sail~|race~) (past|by =(RIVAL|OWN|PEG|it|them|$
      |COMMA)|over|through) | (jump~|hop~|leap~|step~|pass~|vault~) over | pass~ (by|through)? | overtake~
      | overtook | overtaken | leapfrog~ | (jump~|hop~|leap~) =(RIVAL|OWN|PEG|other|another|your|each
      |1 another|any|them) | (be|is|are|get~) <jumped|hopped|leapt|leaped> | (take~|carry~) (YOU|it
      |your PEG) past | ^ (NOT|no)? <jumping|hopping> | (PEG|RIVAL) (that)? YOU <jump|hop|leap>
  - BUMP: >-
      (MAY|be) <touch~|harm~> | bounce~ =(RIVAL|it|them) | zap~ | flatten~ | squash~ | clobber~ | stomp~
      | whack~ | bonk~ | pick~ off | beaten | unseat~ | nab~ | snag~ =(RIVAL) | gobble~ up? | smash~ | crush~
      | trample~ | (send~|sent) (it|them|YOU|RIVAL)? (packing|flying) | topple~ | bounced =(home|HOME)
      | punt~ | turf~ out | bump~ | capture~ | knock~ (off|out)? | kick~ (off|out)? | boot~
      | (throw~|thrown) (out|off) | evict~ | displace~ | eject~ | kill~ | oust~ | dislodge~ | attack~
      | (take~|hit~|cut~|eat~|remove~) =(RIVAL) | (MAY|MUST) <hit> =($|COMMA) | (be|is|are|get~|been) <taken
      |hit|eaten|cut> -(out|off|as|by (OWN|your|1 of)|BACKWARD|in|with|to)
  - MOVE: <send~> =((all|N|your|of)* PEG (around|round))
  - SEND: >-
      send~ | sent | return~
      | (go|goes|going|went|head~|move~|put~|drop~|fall~|slide~|push~|set|is|are|be|get~) back
      | back =(to|home|HOME|in|into|N SPACE) | (go|goes) =(home|HOME) | (count~|step~|MAY|MUST|way) <back>
      | retire~ | banish~ | relegate~ | shunt~ back | (march~|trudge~|slink~|scurry~|trot~) back
  - SEND: SEND (SEND|back)+
  - MOVE: >-
      move~ | navigate~ | maneuver~ | advance~ | travel~ | movement | progress~ | race~ =(around|round|your|N
      |PEG) | walk~ | proceed~ =(N|around|round|along) | (go|goes|going|run~) =(FORWARD|BACKWARD|N|CLOCKWISE
      |ANTICLOCKWISE|around|round|COUNT|EITHER_WAY)
  - OCCUPIED: >-
      occupied | filled | full =(SPACE) | SPACE (with|that (hold~|has|have|contain~)|holding
      |containing) =(PEG)
  - DOUBLED: double~ | doubling | triple~
  - FOREIGN card: card~
  - FOREIGN: >-
      (most|earn~|worth|win~|award~) N? <points> | score~ =(N|points) | /more coin~ | spinner | steal~
      | timer | jail | power up~ | team~ | partner~ | shout~ | seconds

  # "Home" and "start" mean different places to different writers. What the peg does there tells which.
  - START: ONLY (SEND|BUMP)+ (PEG|it|YOU)? (SEND)? to (YOUR|THEIR)? <start_place>
  - HOME PRINTED_NAMES: >-
      (from|of|leave~|SEND|BUMP) (RIVAL|PEG|it|them|YOU)? (SEND|to)? (your|owner)? <home> .... (start_place
      |START_SPACE)
  - HOME PRINTED_NAMES: >-
      (start_place|START_SPACE) .... (INSTEAD|NOT) (SEND|to|in)? <home>
      | NOT (SEND|to)? <home> .... (start_place|START_SPACE)
  - HOME: <home> .... FINISH | FINISH .... <home> -(SPACE)
  - HOME: >-
      (from|from OR to|out of|leave~|left|exit~|escape~|wait~ (in|at)|stuck (in|at)) (your|owner)? <home>
      | (SEND|BUMP) ... <home> | <home> PEG
  - HOME: >-
      (TO_START|start~|begin~|put~|place~|SPACE|set~|GOES_FIRST) ... (in|into|at|on) (your
      |COLOUR)? <home> -(.... (WIN|EXACT))
  - FINISH HOME_AS_GOAL: >-
      (WIN|OBJECT|EXACT|first|OVERSHOOT|LAP) .... <home> | <home> .... (WIN|EXACT|OVERSHOOT)
      | (reach~|enter~|into|arrive~ at?|made it|make~ it|safely) your? <home>
      | (get~|bring~|brought|got) (all|N|your|of|PEG)+ <home>
      | (PASS|DEEPER) ... (in|inside|within) your? <home>
  - FINISH HOME_AS_GOAL: >-
      ^ -(.... (BUMP|SEND|FINISH|TO_START)) .... (WIN|OBJECT|EXACT|first|(around|round) TRACK) .... (into
      |inside|reach~|enter~) (your|COLOUR|designated|final|central|SAFE of)* <HOME> | (WIN
      |OBJECT) .... from (your|THEIR|YOUR)? (HOME|START_SPACE|STARTING_SPACE|start_place) (TRACK|around|COMMA
      |AND)* (to|into) your? <HOME>
  - FINISH if HOME_AS_GOAL: home
  - HOME: home
  - START if PRINTED_NAMES: start_place
  - START: >-
      HOME .... <start_place> | <start_place> .... HOME
      | (MUST|NEEDNT) .. (clear~|vacate~|MOVE (off|from)|leave~) (YOUR|THEIR)? <start_place>
  - HOME START_AS_BASE: >-
      (SEND|BUMP) ... to (YOUR|THEIR|owner)? <start_place|STARTING_SPACE|start>
      | out of (YOUR|THEIR)? <start_place|STARTING_SPACE> | DN .... (leave~|exit~|/6 /SPACE from) (YOUR|THEIR
      |your)? <start_place|STARTING_SPACE> | (leave~|exit~|/SPACE from) (YOUR|THEIR|your)? <start_place
      |STARTING_SPACE> .... (DN|FINISH) | (put~|place~|SPACE|start~|begin~) ... /1 (PEG
      |them) (of that COLOUR)? (in|into) (YOUR|THEIR|your)? <start_place|STARTING_SPACE>
  - HOME if START_AS_BASE: in (YOUR|THEIR)? <start_place>
  - START: start_place | START_SPACE | STARTING_SPACE
  - nothing: <YOUR|THEIR> HOME | HOME <SPACE>
  - BUMP HOME: (SEND|BUMP) (SEND|to|into|in|your|owner|PLAYER|COLOUR|for)* HOME
  - BUMP: <SEND> ... HOME
  - INTO_FINISH FINISH: >-
      (enter~|reach~|(go|goes)? into|onto|to|get~ (in|to)|LAND (in|on)|MOVE (in|into|to)) (your|COLOUR|1 of
      |last|final|empty|free|open|designated|central|SAFE of)* FINISH | FINISHED
  - INTO_FINISH FINISH: >-
      (EXACT|FINISH|OVERSHOOT|SPACE (away|short|from)) .... <(get~|come~) (it|PEG)? in> =($|COMMA|STOP)
  - nothing: (PEG|MOVE) <from your? (HOME|START) to?> INTO_FINISH
  - ACTIVE: >-
      PEG <(that|which) (is|has|have) (come|been brought|got) (out of HOME|out -of)
      |(that|which) (has|have) (left HOME|entered)> .... (MAY (use|MOVE)|MOVE)
  - OBSCURE: >-
      BUMP .... <(about|close|ready|waiting) to (TURN|MOVE|go|head|step)? INTO_FINISH FINISH|(near|nearing
      |approaching|beside|short of|in front of) your? FINISH>
  - OBSCURE: >-
      ^ =(.... (BUMP|SEND|SAFE|LAND on)) .... <(/last /final /first /deepest SPACE|inch~|whisker|hair|moment~
      |breath) (away|short|shy)? (from|of|before) (INTO_FINISH|reaching|entering)? (your|THEIR)? FINISH
      |(doorstep|threshold|brink|verge|cusp|sight|front|mouth) of INTO_FINISH? your? FINISH|(near|close|next
      |approach~|nearing|beside) INTO_FINISH? your? FINISH|way INTO_FINISH FINISH>
  - keeps: <leave~> your? HOME PEG | (OTHER_NUMBER|D1|D2|D3|D4|D5) <leave~> =(your)
  - ENTER_SEVERAL ENTER: >-
      ^ =(.... (D6|6)) -(.... (FINISH|around)) .... <(bring~|MOVE|get~|take~|put~) (2|3|4|all|both
      |several) (of|your|N|new|waiting)* (PEG|OWN) (out|from HOME|into play|onto TRACK)
      | (enter~|release~|bring~ out) (2|3|4|all|both|several) (of|your|N|new|waiting)* (PEG|OWN)>
  - ENTER: >-
      enter~ -INTO_FINISH | entry | re enter~ | reenter~ | (leave~|exit~|escape~|out of|out from|come~ off
      |/BUMP /starts /start /begins /again /RESTART /away /SPACE from) your? HOME | release~ | launch~
      | activate~ | deploy~ | unlock~ | liberate~ =(PEG|1|your|new) | unleash~ | rejoin~ (race|game|play
      |TRACK)? | brought (onto|to|on) (YOUR|THEIR)? START | free~ =(PEG|1|your|new)
      | (bring~|brought|get~|got|MOVE|take~|come~|put~|MAY|pop~) (your|first|second|new|another|1|of|fresh|PEG
      |it|them|N|all|OWN|back|HOME|waiting|YOU|extra)* (out -(of|OVERSHOOT)|into (play|game)|onto TRACK
      |started|going) | (bring~|brought|get~|put~) (your|first|second|new|another|that|1|of|PEG|it|them|back
      |SEND)* (in|into) (play|game) | (bring~|get~|put~|place~) (your|first|new|another|1|of|fresh|PEG|it|HOME
      |waiting)* on TRACK -SPACE | (bring~|brought) (your|new|another|1|fresh|PEG|it)* (in|on) -(FINISH)
      | (start~|introduce~) (new|another|your first|your)? PEG | (DN|TRIES) <to (start|begin
      |GOES_FIRST) MOVE?> | get~ your? (first|new) PEG MOVE | (come~|get~|step~) (on|in) =($|COMMA|with|IF
      |ONLY|on) | join~ (race|game|TRACK)
  - ENTER START: >-
      (bring~|MOVE|put~|place~|goes|go|set~|get~) (your|first|new|another|1|of|fresh|PEG|it|HOME|out|waiting
      |second)* (to|on|onto|into|in) (YOUR|THEIR|its)? START
  - ENTER: >-
      ENTER (PEG|your|1|of|it|new|HOME|from|AND)* ENTER
      | (MOVE|bring~|get~|take~|come~) (your|first|new|another|1|of|fresh|PEG|it|them)* ENTER
  - ACTIVE: PEG (that|which|YOU|that YOU) (has|have)? <ENTER> -(.... (6|D6|START)) .... MOVE
  - OBSCURE: >-
      BUMP .... <(almost|nearly) (in|at|INTO_FINISH) your? FINISH
      |(entrance|door|mouth|edge|gate) (to|of)? INTO_FINISH? your? FINISH>
  - ACTIVE: active | (that is|that are|is)? (in play|on TRACK) | PEG <(that is|that are)? out> -of

  - BONUS: bonus | N <extra|more|additional> SPACE

  # Joints that do not end a clause, and one that writers leave out.
  - N PEG per PLAYER: ^ (number of)? PEG (per PLAYER|per COLOUR|each|for EACH_PLAYER) COLON N PEG? $
  - N DIE: ^ (number of)? DIE COLON N $
  - TRACK has N SPACE: ^ (number of)? (TRACK (SPACE|length)?|SPACE ACTIVE) COLON N SPACE? $
  - FINISH has N SPACE: ^ FINISH (SPACE|length) COLON N SPACE? $
  - N to N PLAYER: >-
      N (COMMA|OR) _ (COMMA)? OR N (PLAYER|=(MAY play)) | between N AND N PLAYER
      | (number of)? PLAYER COLON N to N PLAYER? | (minimum of?|at least) N PLAYER? (AND|to) (maximum
      |max) of? N PLAYER
  - RIVAL: (red|blue|green|yellow) (PEG)? LAND (on|onto) <(red|blue|green|yellow) PEG?>
  - LAND on SPACE: >-
      (be? MOVE (your|PEG|it)* (to|onto|into)|ends up in|come~ onto) same? (SPACE|place) =((that
      |which)? (is? OCCUPIED|(OWN|RIVAL) occupies)|in which|where)
  - OCCUPIED by OWN: >-
      SPACE <(that|which)? (OWN occupies)|(in which|where) (OWN|PEG of same COLOUR) (is|sits|stands)>
  - OCCUPIED by RIVAL: SPACE <(that|which)? (RIVAL occupies|is OCCUPIED by RIVAL)>
  - form BLOCK: LAND .. OWN COMMA <(that|it) SPACE? (becomes|is) BLOCKS> $
  - YOU LAND on RIVAL: RIVAL (occupies|is on) SPACE YOU (MOVE to|LAND on)
  - on: LAND EXACT? <upon|onto|at|in> =(RIVAL|OWN|SPACE|XX|WARP|OCCUPIED|same)
  - BUMP PEG: PEG (that|which)? (gets|is|YOU)? LAND on =(is|goes|SEND|BUMP|MOVE|MUST|REMOVED|stays)
  - LAND on RIVAL: >-
      LAND on (SPACE|SPACE that is) (OCCUPIED|held|taken) by (1 of)? your? RIVAL
      | LAND on SPACE (with|containing|holding|that (has|holds|contains)|where) RIVAL
      | LAND on same SPACE (as|OCCUPIED by) RIVAL | LAND on 1 of your RIVAL | LAND on OCCUPIED RIVAL
  - LAND on OWN: >-
      LAND on (SPACE|SPACE that is) (OCCUPIED|held|taken) by (1 of)? OWN | LAND on SPACE (with|containing
      |holding|that (has|holds|contains)|where) OWN | LAND on same SPACE as OWN | LAND on SPACE YOU (occupy
      |hold)
  - OR: >-
      DN .... <COMMA? (AND SO|as|OR|AND likewise|AND same goes for) (by|on|with|is)?> =(DN $)
      | SAFE <COMMA (as are|AND SO are)>
  - OR: >-
      DN <(COMMA|AND|COMMA AND|COMMA OR)> =(DN)
      | (OWN|RIVAL) <AND> =((OWN|RIVAL) ($|COMMA|STOP|alike|are|ACTIVE)) | between N <AND> N
  - COMMA YOU: ^ IF _ _ ... <YOU> -(.... COMMA) | ^ IF NO_MOVE <YOU>
  - unclear: >-
      LAND on RIVAL COMMA THEN? <PLAYER> PEG | IF PEG LAND on RIVAL COMMA <PEG> MUST | TURN_ENDS <with>
      | MOVE <EACH_PLAYER> PEG | by RIVAL is BUMP to <RIVAL> | DIE <each> =(COMMA|$)
      | YOU BUMP (that|RIVAL) .... <YOU> MUST? RESTART | (1 LAP TRACK?|MUST ROLL D6) <IF> (it|PEG
      |YOU)? (MAY ENTER|MAY? INTO_FINISH)
  - COUNT: >-
      D2 COMMA .. MOVE .. <2 SPACE> $ | D3 COMMA .. MOVE .. <3 SPACE> $ | D4 COMMA .. MOVE .. <4 SPACE> $
      | D5 COMMA .. MOVE .. <5 SPACE> $
  - OBSCURE: (that|who|which) (is|are|has|have)? NOT -MAY | outside (of|your)* FINISH

  # An aside that names nothing in the game, at either end of a sentence, has no bearing on the rest.
  - nothing: >-
      COMMA (which|SO|AND that|BUT that) (WORD|NOT|MAY|ADVICE|SOMETIMES|YOU|PLAYER|NEEDNT) (WORD|NOT|MAY
      |ADVICE|SOMETIMES|YOU|PLAYER|NEEDNT)+ $
      | ^ (it|that) (WORD|NOT|MAY|ADVICE|SOMETIMES|YOU|PLAYER)+ COMMA BUT

  # "Not without X" is "only with X", and "no X" is "not X".
  - MAY: (NOT|nothing) ... says YOU NOT MAY | NOT NOT MAY
  - ONLY: <NOT> MAY? ... (UNLESS|without|before YOU ROLL)
  - IF: ONLY ... <UNLESS|without>
  - IF ONLY: ^ <UNLESS> =(.... NOT)
  - NOT AGAIN: >-
      (no|NOT) (BONUS|reward) =(for|IF|on) | (earn~|give~|get~|grant~) YOU? nothing (extra|more) | NOT (earn
      |give|get|grant|bring) YOU? anything (extra|more)
  - NOT happen: (RIVAL|it|OWN) <nothing> =($|COMMA|STOP|to) | (has|have) no effect
  - lacking: (with|has|have) <no> =(PEG|_ PEG)
  - nothing: >-
      (NEEDNT|MAY|PASS|SKIP_TURN) .... <IF YOU NOT? (want|wish|like|feel like|care|fancy) (to|it)?> =($|COMMA)
  - NOT: >-
      (is|are) <useless|no use|no good|no help|worthless> | no | none | nothing
      | without =(AGAIN|PENALTY|BUMP)
  # What is said of an opponent's pair is not said of an opponent.
  - OBSCURE: (PASS|BUMP|on) RIVAL <pair|pairs|STACK|DOUBLED|BLOCKS> =($|COMMA|STOP|AND|OR|BUT|IF|of)

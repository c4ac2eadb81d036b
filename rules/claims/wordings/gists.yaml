# The second, looser reading. A gist is a wording over a whole sentence, clause breaks and all, after the
# rewrites below have folded near synonyms together. It can show a sentence to be wrong, but never makes
# one `supported`, so only what people get wrong needs a gist. They follow the wordings in each file.
format: 1

# A gist does not read a sentence if it leaves one of these unexplained. The same goes for every NOT.
hedges: >-
  UNLESS INSTEAD NEEDNT AVOID ADVICE SOMETIMES OBSCURE WHETHER MISS NO_MOVE FORGET BUT ONLY DOUBT WITHOUT

loosely:
  - WITHOUT: without
  - DOUBT: >-
      useless | pointless | cheat~ | wrong -way | mistake~ | tough luck | unlike | wish~ | imagine | suppose
      | fun part | feel~ | tempt~ | dream~ | lovely | annoying | satisfying | tears | favourite | should
      | expect~ | belong~ to | breaking rules | good PLAYER | favorite =(part|moment)
  - nothing: even | finally | forthwith | lucky | lowly | dreaded | magic | happily | too =($|COMMA|STOP)
  - DN: >-
      (make~|see~|hit~|on|with|IF|number|starting|^) <N> =($|COMMA|STOP|COLON|YOU|MAY|is|it|pip
      |gives) -(.... SPACE) | ^ <N> =(COLON|pip)
  - D1 OR D6: 1 (AND|OR) 6 =($|COMMA|STOP)
  - SPACE: case~ | (1|same|THEIR|that|starting) <point>
  - HOME: house | corner =(IF|UNLESS)
  - START: start =(COLON|case|SPACE|$)
  - FINISH: >-
      lane~ | goal | arrival | (at|to|reach~|off|hit~) <end> | (last|final) (SPACE|MOVE) -FINISH | finishing
      | (borne|bear~|safely|ONCE|MOVE) <HOME -is|in =($|COMMA|AND|with|on|by|IF|YOU|it|STOP|earns|gives)>
      | (across|over|cross~) <line>
  - PEG: newcomer | guy
  - OWN: (on|onto|over|of) <yours|fellow|your PEG> =($|COMMA|AND|BUMP|SEND|MAY)
  - RIVAL: someone | somebody | attacker | defender
  - OUT: >-
      ENTER | ENTER_SEVERAL | exit~ | quit~ HOME | key~ | ticket | escape~ | spring~ | sprung | mobilis*
      | mobiliz* | budge~ | out (comes|YOU come) | (goes|go|come~|came|hop~|pop~|step~|jump~|head~|set~|start~
      |slip~|climb~|bust~|break~) (out -of|forth) | freed | freeing | emerge~ | debut~
      | (PEG|SEND|back|put~|get~) <in (race|game|action)> | (into|join~) (race|game|action)
      | (hit~|upon|onto|join~) TRACK | open~ up? HOME | (new|fresh) PEG | get~ (MOVE|going|GOES_FIRST
      |started) | (begin|start) MOVE | empty~ your? HOME | waiting PEG | PEG are waiting
  - MORE: >-
      AGAIN | keep~ (DIE|TURN|your TURN) | DIE stay~ | (up|MOVE|ROLL|try) (again|anew|afresh) | repeat~
      | retry | redo | BONUS -(N|SPACE) | (more|several|further|BONUS) (tries|chances|attempts|ROLL)
      | your TURN is NOT over | TURN (alive|going)
  - HIT: >-
      BUMP | hit~ -(FINISH|D1|D6|WARP|XX|TRACK|end|it on) | eat~ | eaten | take~ PEG -(out|OUT|from)
      | PEG taken | ^ taking | SEND RIVAL (packing|back)? | LAND on (RIVAL|other PEG) | knockout~
      | lose~ PEG -MOVE | RIVAL MAY <get|catch|reach|nail|hurt> (YOU|your PEG|it) | (run~|crash~|bang~) into
      | collision~ | collide~ | lay finger | (be|been|get~|are) LAND on | shove~
  - DUTY: >-
      MUST -(first? ROLL|achieve|wait|watch|be (empty|patient|careful)) | forced | bound to | insist~
      | force~ | demand~ | NOT optional | priority | precedence | reserved | first (claim|call|dibs|refusal)
      | override~ | rules make YOU | NOT (get|have)? (choice|say|option) | come~ before
  - BACK: >-
      BACKWARD | backtrack~ | backing up | backpedal~ | retrace~ | u TURN | about (TURN|face) | BOUNCE | SEND
      | back | rear | other way | opposite (direction|way) | wrong way | D2 way | reverse gear
  - DANGER: danger | dangerous | target | exposed
  - NOT SAFE: NOT out of woods
  - SAFE: >-
      exempt | NOT MAY LAND there | NOT (MAY be)? (liable|subject|open|exposed) to HIT
      | NOT MAY get (YOU|HIT) | NOT MAY be BACK (anywhere|=($|COMMA|IF|by|from)) | hands off | free from HIT
      | out of trouble | NOT MAY (be)? (HIT|SEND|LAND on (it|YOU|them)|touch~) | NOT HIT (zone|SPACE|area)
      | off limits | relax
  - SAFE_SPACE SAFE: SAFE_SPACE
  - SHARE: >-
      STACK | share~ -(ROLL|COUNT) | /up /string /work /get together | pile~ | bunk~ | buddy up
      | /on /EXACT same SPACE | hold~ (more than 1|2|several|multiple|any number)
  - CUT: >-
      SPLIT | cut~ =(ROLL|DN|it|your|COUNT|number|in 2|in half) | divvy~ | slice~ | ration~ | allocate~
      | allot~ | dole~ out | portion~ out | dealt out | mix AND match
  - TOO_MUCH: >-
      OVERSHOOT | more (big|high) | over ROLL | (equal|sufficient|enough) OR (higher|greater|more)
      | big number | bust | round~ down
  - FIRST: GOES_FIRST | first (TURN|go|ROLL|MOVE) | first PLAYER =(COLON|is) | ^ begins | play starts | leads
  - STOPS: >-
      BLOCKS | stuck behind | wait~ behind | obstacle~ | stop~ (MOVE|YOU|all|traffic)
      | in (your|each other) way | shut~ (road|TRACK|door|gate|YOU) | bar~ (door|gate) | seal~ (off|your)
      | jam~ | clog~
  - LOSS: >-
      TURN_ENDS | MISS_TURN | SKIP_TURN | PENALTY | forfeit~ | void~ | cancel~ | wasted | lose~ | lost
      | toast | bust | dead | wipe~ out | hand~ over | ignored | dud | go nowhere | cost~ | sit~ out
      | sit~ TURN out | (YOU are|YOU have) (done|had it|busted)
  - 5 PLAYER: fifth PLAYER
  - 6 PLAYER: sixth PLAYER
  - youngest: baby of family | most young | junior | more young | born most recently | smallest (child|kid)
  - oldest: eldest | senior | more old
  - WIN: takes it | clinch~ | seal~ (it|deal|game) | champ | claim~ (game|WIN) | race ends | crowned

# To speak of one of these things claims that it exists, unless the sentence holds one of the denials.
denials: >-
  NOT -(.. MAY (be)? HIT|MAY|be (HIT|BACK)|get HIT|HIT)|NEEDNT|WITHOUT|WHETHER|/HIT BANNED|INSTEAD|DOUBT|lack~
  |free of|differ* -(COLOUR|PLAYER|PEG)|related|games
mentions:
  safe-spaces:
    - >-
      (on|occupy~|share~|has|are|N|UNLESS) (same|COLOUR)? SAFE_SPACE|(are|as|called|N) SAFE (zones|areas),
      no EACH_PLAYER|FINISH|/HIT HOME (AND|is|are)|WIN|OBJECT|START|ONLY SAFE|lane
    - >-
      (some|certain|special|marked|specific|designated|corner) (SPACE|areas) .... (SAFE|NOT MAY be HIT),
      no FINISH|START
  stars: [STAR]
  special-spaces:
    - >-
      (special|trouble|action|MORE|PENALTY|slide|question mark) (SPACE|locations|zone) -TRACK|LAND on (arrow
      |(red|green|blue|yellow|white|black) SPACE)|shortcuts|shortcut SPACE|take shortcut|^ slides|bridges
      |intersections|(LAND on|have|has|features) (slide~|marked SPACE -for|ladder~|snake~|globe~),
      no (your|in|INTO_FINISH) FINISH|FINISH SPACE|(YOUR|THEIR|called) START|/HIT HOME|SAFE
    - LAND on SPACE with _? _? (symbol|icon|picture)|instructions _? (on|of) that? SPACE|certain SPACE
  wins-on-start:
    - BACK to your? origin, WIN|OBJECT, no RIVAL|FINISH|OTHERS
  warp-exists: ["WARP|tunnel~, no time|speed"]
  xx-pops-again: [XX]
  cards:
    - (deck|pack|packet|draw~|deal~|chance|trouble) .. FOREIGN card -game~|FOREIGN card COLON, no sorry|HOUSE
  block:
    - BLOCK -of|(form~|create~) _? BLOCKS|DOUBLED PEG|OCCUPIED by 2 (OR more)? (of|your)* RIVAL
  dice:
    - (with|ROLL|of|AND|COMMA|are|inside|^) 2 _? DIE -(ROLL|SPACE)
  track-length:
    - >-
      TRACK|circuit|loop|border, (with|of|has|having|contain~|are|is|^) ONLY? -(1|2|3|4|5|6|7|8) N _? (SPACE
      |tiles) -(in|for|per|from|apart|UNLESS), no FINISH|START|DN|MOVE N|arm~|side
  finish-length:
    - >-
      FINISH (COMMA|which|that|COLON)* (has|is|of|with|contains|consists of) N SPACE -(from|away|short
      |before), no center|centre|triangle|DN
  starts-apart:
    - START, N SPACE (apart|UNLESS)|intervals of N|every N SPACE, no SAFE|SAFE_SPACE
  players-at-most:
    - (up to|maximum of?|max of?|at most COMMA?) N PLAYER
  players-range:
    - PLAYER (COMMA|COLON|MAY be from) N to N -(PEG|SPACE|years)
  pegs-each:
    - >-
      (all|control~|each with|each has) (3|5|6|7|8) (of your?)? PEG, N (of your?)? PEG,
      no 2 (PLAYER|COLOUR|sets)|4|fourth|IF|DN

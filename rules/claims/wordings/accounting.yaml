# What a sentence may hold and still get a verdict: idle words, asides, and the phrases of its own claims.
# A word that could change a rule (whose, which, where, how many, when) must never be idle.
format: 1

idle: >-
  COMMA STOP COLON AND THEN SO BUT BECAUSE IF MAY PEG DIE ROLL SPACE TRACK ACTIVE PLAYER MOVE MYTH HOUSE TRULY
  LATER_BOARD PLAIN_BOARD GERMAN_GAME LUDO PARCHEESI SORRY_GAME AGGRAVATION
  of in on at to onto upon with by for from as is are be been being
  was has have having get gets got getting it them that which who whoever whose where what how there such give
  gives given giving earn earns earned grant grants granted receive receives awarded rewarded reward take
  takes taking make makes making use uses used using go goes going come comes put puts place places placed
  placing bring brings brought mean means meaning cause causes results result resulting manage manages play
  plays played playing game games gameplay trouble hasbro rule rules race racing designed number numbers value
  shown shows showing displayed displays indicated indicates appears face determine determines determined
  determining based according depending accordingly around round along across through way journey direction
  section area zone designated appropriate assigned luckily fun exciting simple simply easy classic popular
  standard normal regular ordinary usual traditional iconic important basic official finally ultimately
  eventually sadly unfortunately fortunately additionally safely typically generally great good unique had
  occupy occupies occupying matches carry carries head heads perimeter sits sit sitting standing stands stand
  allowed followed follows represent represents known called something doing milton bradley the a space state
  containing specialized adding thrilling competitive aspect beware done pattern arriving push continue
  overall came captivating colorful colourful latter current managed beloved timeless entertaining amusing
  revolves achieved involved respectively subsequently located dictates straightforward subsequent entire
  continues proceed proceeds keep mind note remember see able chance opportunity satisfying fantastic
  distinctive famous signature perfect excitement suspense element reveal reveals utilizes dictated indicate
  show proceeding intended initially commonly essentially compete competing circular shared group occurs
  involves granting ability

asides: >-
  /BUMP /SEND YOU -((are|get|MUST|be|BUMP)* BUMP HOME), /BUMP /SEND your -(PEG (is|gets|MUST|be
  |BUMP)* BUMP HOME), MUST -(ENTER|PASS|BUMP RIVAL|be (played|used)), (^|COLON
  |TO_START COMMA?) <EACH_PLAYER> -((has|gets|takes|picks) N DIE), (1|any) of (your|PLAYER)? (PEG|ACTIVE|it
  |them) -(.... (INTO_FINISH|in FINISH)), PEG OR PEG, (^|COLON) (on|during|each) (your|each|PLAYER)? TURN, (on
  |during) EACH_PLAYER TURN =(COMMA? PLAYER), 1 of your =(RIVAL LAND), into TRACK, (during|throughout) (game
  |play|gameplay), /HOME (in|at) (middle|center|centre) of TRACK =(COMMA|$|AND), (choose~|chose|pick~|select~
  |assigned|take~) 1? COLOUR -(of|for), (choose~|pick~|select|selects|selecting|want~) =(to|PEG|N
  |which -(.... BUMP)|either|ENTER), ^ (to|how to) play, ^ (first|next|last|lastly) COMMA, (try~|attempt~) to,
  in your group, (family|lucky) =(game|DN), ^ (once|per), read DIE, DIE LAND, ROLL DIE top, start~ MOVE, (each
  |every) PEG (NEEDS|MUST|MAY), COLOUR =(PEG), ^ (MOVE|ENTER|BUMP RIVAL?|LAND on RIVAL?|getting|taking
  |INTO_FINISH FINISH|WIN|AGAIN|TURN|EXACT|OBJECT|objective|goal|setting up|starting|START|GOES_FIRST|order
  |special|PEG|ROLL|DIE|game|of|to|your|TRACK|around|AND|HOME|rule|SAFE|first|LAND|PASS|back|SEND|claim|stay
  |phase|counting|sharing)+ COLON, SOMETIMES? in? (red|blue|green|yellow) ((COMMA|AND|OR)+ (red|blue|green
  |yellow))+ =(COMMA|$), PEG COMMA OR PEG, (contents|equipment|components) =(COLON|N), (^|COLON) <(choose|pick
  |select) your? COLOUR COLON>, (against|with) each other, (part|section) of TRACK, (key|central|defining
  |main) (feature|component), (middle|center|centre) of TRACK contain~, more exciting,
  on your TURN =(COMMA YOU), (try~|attempt~|work) to MOVE

# A claim leaves out the exceptions that a reader takes for granted, and means all of Finish by "Finish".
assumptions:
  - words: always | every | any | whatever | regardless | no matter | without exception
    claims: [bump-home]
    holds: [not safe-spaces, not block]
  - words: always | every | any | whatever | regardless | no matter | without exception
    claims: [pass-opponent]
    holds: [not block]
  - words: always | every | any | whatever | regardless | no matter | without exception
    claims: [again-on]
    holds: [sixes-without-limit]
  - words: always | (every|any) (number|roll|pop|throw) | whatever | without exception
    claims: [moves-the-count]
    holds: [not one-is-not-played]
  - words: home (column~|stretch|lane~|path~|row~|run|straight) | (safety|safe) zone~
    claims: [finish-length, exact-finish]
    holds: [lane-wins]
  - words: home (path~|row~) | (safety|safe) zone~
    claims: [wins-with]
    holds: [lane-wins]
  - words: (only|other) way | no other | nothing else
    claims: [enter-only-on]
    holds: [not one-lets-others-in]
  - words: home | finish~ | center | centre
    claims: [again-after-finishing]
    holds: [lane-wins]

covers:
  ? enter-on enter-only-on enter-on-any entry-uses-roll six-is-a-choice must-enter entry-bumps
    own-start-blocks miss-waits one-try tries again-after-entering enter-several
  : >-
    ENTER, (into|in) (play|game), (from|in|at) HOME, HOME PEG, (new|another|fresh|1|waiting) PEG, out -of,
    OR MOVE <1>, ENTER .... <(to|on|onto|into|in|at) (YOUR|THEIR|your)? COLOUR? START>, ENTER START,
    ENTER onto first SPACE ACTIVE, start~ MOVE, (on|in) your first TURN COMMA? YOU (MUST|NEEDS)
  enter-on enter-only-on: >-
    another? DN -(2 times|BACKWARD), been BUMP HOME, back, requirement, DN <OR> DN, NEEDS, MUST,
    /your first =(ROLL|get), (BUMP|SEND) PEG -HOME, owner, ENTER <again>, enough, RESTART,
    before =((YOU|it|PEG) MAY), (wait~|stay~|remain~|stuck) (in|at) HOME, ^ TO_START, begin =(to),
    either =(DN OR DN), (any|every|each) (PLAYER who ROLL|ROLL of)? DN, into ACTIVE play, ROLL DN <again>,
    SEND (into play|to TRACK), wait for DN
  enter-only-on: ONLY -(last|1|first|your|red|that|in), (wait~|stay~|remain~|stuck) .... <UNLESS>, ALL_WAITING
  enter-on-any: ANY_NUMBER, OTHER_NUMBER
  entry-uses-roll: D6, 6 (SPACE|$|with|IF), another 6, same, up, whole, stop~, stay~, further, both
  six-is-a-choice: >-
    D6, either, OR, choice, option~, decide~, choose~, WHETHER, between, 2 (options|choices), 6 -(times|PEG),
    FORWARD, COUNT, INSTEAD, existing, (another|any|other) PEG, optionally, existing (1|ones), 1 ACTIVE
  must-enter: MUST, NEEDNT, D6, possible, another MOVE
  clear-start: MUST, NEEDNT, (YOUR|THEIR)? START, off, clear~, vacate~, leave~, stay~, (in|at) HOME, possible
  entry-bumps: >-
    RIVAL (is|sits|stands|sitting|that|was)* (on|in|occupies|occupying) YOUR START, D6,
    BUMP (it|that|RIVAL|PEG|them)* BUMP? HOME?, RIVAL is there, START .... <RIVAL (is|are|gets)? BUMP>,
    BUMP any RIVAL (that)? (be|is)? on THEIR START
  own-start-blocks: >-
    (OWN|your YOUR? START PEG) -MAY, YOUR? START, BLOCKS, OCCUPIED, another, D6, other PEG, off,
    ONLY MAY ENTER IF
  one-out-at-a-time: (several|multiple|more than 1|all 4) (of your?)? PEG, at (ONCE|same? time), out

  bump-home bumper-goes-home: >-
    LAND EXACT? (on|onto) (RIVAL|it|them|OCCUPIED SPACE|same SPACE as|PEG), RESTART,
    ^ -(.... RIVAL .. LAND) .... <RIVAL (that|who)? (is|gets|MUST|be|goes|get)* BUMP>, ADVICE? BUMP (your
    |that)? RIVAL, to (your RIVAL|that PLAYER) HOME, remove, RIVAL (MAY|ADVICE) BUMP YOU, RIVAL (MAY
    |ADVICE) .... <BUMP YOU BUMP HOME>, RIVAL MUST? (RESTART|START), LAND (upon|on) by RIVAL, (someone
    |RIVAL) LAND on (YOU|it), from scratch, BUMP -(.. HOME), BUMP (that|PEG|it|them|PLAYER)* BUMP? HOME,
    RIVAL LAND .... <(YOU|your PEG) (are|is|get|gets|MUST|be|BUMP)* BUMP HOME>, RIVAL LAND .... <BUMP (YOU
    |your PEG) BUMP? HOME>, ^ IF? <(YOU|your PEG) (are|is|get|gets) BUMP HOME>, PEG jumped upon,
    RESTART <from HOME>, theirs, off TRACK, by LAND, (take~|occupy~) that? (SPACE|place),
    LAND on RIVAL .... <RIVAL (is|are|MUST|be|gets)* BUMP>, BUMP RIVAL <to HOME>,
    RIVAL MAY? LAND on (same SPACE as|SPACE where)? (YOU|your PEG|theirs|1 of), (^|for
    |BECAUSE) <RIVAL> COMMA? (that|who)? MAY BUMP (YOU|your PEG), RIVAL COMMA? (that
    |who) MAY .... <BUMP YOU BUMP HOME>, SEND it? back? $, ^ BUMP PEG (is|are|MUST)* BUMP,
    BUMP (to)? (that PLAYER|RIVAL) HOME, BUMP occurs, lifted, BUMP PEG (is|are)? BUMP HOME, BUMP (it
    |that PEG) to HOME, LAND on your RIVAL, PEG that RIVAL LAND on, by EXACT, happens
  passing-bumps: >-
    PASS (RIVAL|PEG|it|them|other PEG)?, BUMP (it|them|RIVAL)? HOME?, harm~, happen~, effect, affect~
  bump-removes: BUMP, REMOVED, gone
  misses-next-turn: BUMP PLAYER, MISS_TURN
  must-bump: MUST, NEEDNT, BUMP RIVAL? HOME?, possible, available, decline, optionally, another MOVE
  stars star-is-safe: STAR
  bump-on-safe-space: SAFE_SPACE, BUMP (it|them|YOU|PEG|RIVAL)? BUMP? HOME?
  start-is-safe safe-spaces finish-is-safe star-is-safe: >-
    SAFE, SAFE_SPACE, zones, (be|being|from|get~|MAY) (BUMP|SEND|LAND on) (them|it|YOU|PEG)? BUMP? HOME?,
    (by|from) (RIVAL|OTHERS), RIVAL NOT? MAY, offer~, special, SAFE of (your RIVAL|OTHERS)
  start-is-safe: (YOUR|THEIR)? START, BUMP PEG? <off>, even, any other SPACE
  safe-spaces: nowhere, anywhere, assume
  finish-is-safe: >-
    (in|inside|within|INTO_FINISH|^|STOP|COLON) your? FINISH, made, SAFE .... <NOT MAY>,
    ONLY =(in FINISH|SAFE), even in? your? FINISH
  finish-is-private: >-
    RIVAL NOT? MAY, OTHERS, ENTER, INTO_FINISH, (your|RIVAL)? FINISH, ONLY (your|YOU|OWN|INTO_FINISH), of OWN,
    COLOUR, follow YOU

  moves-the-count: >-
    COUNT, FULL, EXACT, FORWARD, 1 ACTIVE? PEG, OTHER_NUMBER, count, equal, far, tell~, same, D1 .. 1 SPACE,
    D6 .. 6 SPACE, (1 OR more|multiple|several) PEG, which 1, PEG (is out|has been ENTER to START),
    any (1 of)? your? (PEG|ACTIVE), dots, ANY_NUMBER, <D2|D3|D4|D5> COMMA .. MOVE .. COUNT, match~, decide~,
    MOVE count, 1 SPACE for each COUNT, full COUNT
  must-move-leader: >-
    (any|whichever) 1?, decide, choose, (multiple|several|more than 1|2 OR more) PEG, choice, which 1
  moves-fewer: fewer SPACE, less, than, short, stop~, COUNT
  clockwise: >-
    CLOCKWISE, ENTER, PLAY_ON, FORWARD, ONLY (MOVE|FORWARD|CLOCKWISE), all =(PEG), follow~ arrows, made,
    MOVE 1 (of your?)? PEG CLOCKWISE, CLOCKWISE COMMA left
  counterclockwise may-go-counterclockwise: ANTICLOCKWISE, ONLY (MOVE|ANTICLOCKWISE), all =(PEG)
  backwards: BACKWARD, EITHER_WAY
  split-roll: >-
    SPLIT, (between|among|across) (2|several|multiple|different|your)? PEG, ONLY (MAY|MOVE|be)* 1 PEG,
    1 ACTIVE? PEG, FULL? COUNT, (per|each) ROLL, at time, count
  moves-opponent: MOVE RIVAL
  pass-own pass-opponent: >-
    PASS, (other|any|another) PEG, OCCUPIED SPACE, including, included, yours, BLOCKS, 1 another,
    of any COLOUR, any other PEG
  pass-own: PASS (RIVAL (OR|as well as))? OWN, each other, OWN NOT? MAY be, including OWN
  pass-opponent: PASS (OWN (OR|AND))? your? RIVAL, RIVAL NOT? MAY? (be|BLOCKS)
  full-spaces-count: >-
    count~, (each|every|all) SPACE, OCCUPIED, REGARDLESS, PASS, skip~, (another|other) PEG, including, empty
  land-on-own: >-
    LAND (on|onto) (OWN|it|them), STACK, ^ 2? OWN, SO (choose|pick|MOVE) another, 2 (OWN|PEG),
    (of)? same COLOUR, ONLY? 1 PEG (per SPACE|MAY|$), each SPACE, hold~, at (time|same time|ONCE), with OWN,
    LAND on your PEG, LAND your PEG on each other, including on START
  bump-own: (BUMP|SEND) OWN BUMP? HOME?, LAND on OWN, YOU BUMP it BUMP? HOME
  block: >-
    BLOCK, BLOCKS, 2 (OWN|PEG), STACK, form~, create~, RIVAL NOT MAY (PASS|LAND on), NOT MAY be PASS,
    by RIVAL, same COLOUR, thing, LAND on OWN, (LAND on|PASS) OR (LAND on|PASS),
    (by|PASS) any? (of)? RIVAL -BLOCK, preventing (other PEG|RIVAL) from PASS

  ? exact-finish too-high-stays too-high-stops-short enters-finish-after-lap lap-again bounce moves-in-finish
    pass-in-finish share-finish all-in-wins wins-with
  : >-
    INTO_FINISH (your|THEIR)? COLOUR? FINISH, (in|inside|within|for) (your|THEIR)? COLOUR? FINISH, ^ FINISH,
    (PEG|get|borne) safely? <FINISH>, LAND (your PEG|EXACT)? (in|on) your? FINISH, (each|every) PEG,
    FINISH PEG
  exact-finish: >-
    EXACT, NEEDS, NEEDNT, ONLY (by|with|on|IF|MAY|be|get|EXACT|INTO_FINISH|MOVE|ENTER), EXACT ONLY $,
    (empty|open|free) SPACE, (last|final) SPACE, LAND (in|on), ENTER
  too-high-stays too-high-stops-short lap-again bounce: OVERSHOOT, NOT (ROLL|get)? EXACT, NEEDS, ENTER
  too-high-stays: >-
    NOT MAY (be)? (MOVE|use~|ENTER|INTO_FINISH), stay~ put?, wait~, remain~, (UNLESS|for|on) your? next TURN,
    try again, (another|different|other) (PEG|1)
  too-high-stops-short: (last|deepest) (free|empty|open)? SPACE, stop~
  enters-finish-after-lap one-lap: >-
    (ONLY MOVE)? 1 LAP, complete~, made, full, ENTER, up your? FINISH, FINISH of (OWN|COLOUR), from (THEIR
    |YOUR)? (START|HOME), each PEG, 1 round, MOVE all, 1 LAP TRACK? <before> (it MAY)? INTO_FINISH
  lap-again: LAP_AGAIN, to spend ROLL
  bounce: BOUNCE, BACKWARD, end, OVERSHOOT FINISH
  laps: N LAP, each PEG
  finish-needs-roll: NEEDS DN, INTO_FINISH FINISH
  moves-in-finish: DEEPER, FORWARD, EXACT, ONLY (MAY|MOVE|go|FORWARD|DEEPER|by|in DEEPER), up, within it
  leaves-finish: (out of|leave~) your? FINISH, SEND, back
  pass-in-finish: PASS (OWN|1 another|each other|other PEG|another)?
  share-finish: STACK, each FINISH, ONLY? 1 PEG, 2 PEG, hold~
  all-in-wins wins-with: >-
    WIN -(_ PEG|PEG), OBJECT, first -(PEG|TURN), first 1, all -(BUT|OTHERS), COLOUR, declared, crowned,
    before (any of)? (OTHERS|RIVAL|your RIVAL|anyone else), up =(INTO_FINISH), (last|final) PEG, guide~,
    1 LAP, NEEDS, ENTER, GAME_ENDS, becomes, fill~ (your|all|N|of)* FINISH, (around
    |round) TRACK AND <SEND> INTO_FINISH, first that, (get|bring) all of? (them|your PEG) <FINISH>,
    from (THEIR|YOUR)? (START|HOME), end of TRACK, 1 PLAYER (has|gets|MOVE)
  wins-with: N -(times|LAP|PLAYER|SPACE), enough
  ends-at-winner: >-
    GAME_ENDS, 1 PLAYER, PLAY_ON, WIN, PLACINGS, someone, OTHERS, remaining, all, first, INTO_FINISH FINISH

  pegs-each all-begin-in-home one-begins-on-start highest-starts play-goes-left tie-pops-again: >-
    TO_START, /of EACH_PLAYER, ^ -(.... EACH_PLAYER .... of EACH_PLAYER) .... <of EACH_PLAYER>,
    each -(round|TURN), start~, begin~, set~ up?, first =(COMMA|EACH_PLAYER|choose|pick)
  pegs-each all-begin-in-home: >-
    (of|in) (1|same|single|that|your|chosen)* COLOUR -(each|EACH_PLAYER), same COLOUR, all, set~, control~,
    matches your COLOUR, COLOUR HOME, (choose~|pick~|select~) set, 1 of 4 COLOUR,
    (which|that) (start~|begin~|reside~), (in|at) (1|each)? corner~, (distinct|particular|specific
    |chosen) COLOUR, identical, ^ setup
  pegs-each: >-
    /least N (of your?)? (PEG|OWN), N (per|of EACH_PLAYER), per (PLAYER|COLOUR), load~, apiece,
    (for|to) EACH_PLAYER, issued, dealt, grab~, N PEG <INTO_FINISH FINISH>, own~, both PLAYER,
    designated COLOUR, N (each|for EACH_PLAYER), NEEDS
  own-areas: >-
    EACH_PLAYER, TO_START, 1? COLOUR, HOME, ^ -(.... (put~|place~)) .... <START>,
    ^ -(.... (put~|place~)) .... <FINISH>, start~, begin~, feature~, include~, should =(choose|pick)
  all-begin-in-home: >-
    (in|into|on|at|inside) of? (your|that|same)? COLOUR? HOME -(of PLAYER), GOES_FIRST, wait~, ALL_WAITING,
    out of play, staged
  one-begins-on-start: 1 PEG, on (YOUR|THEIR)? START, ENTER START, GOES_FIRST
  pegs-in-all dice die-sides die-shows colours track-length finish-length: >-
    contain~, include~, hold~, box, set~, total, all, consist~, feature~, inside, house~
  pegs-in-all: N PEG, altogether, N PLAYER PEG, complete
  colours: N (different|distinct)? COLOUR, red, green, blue, yellow, 1 of N COLOUR
  dice: >-
    N (standard|regular|ordinary|_ sided)? DIE -(each|per), ONLY, (per|on|in|each) your? TURN,
    1 (standard|regular|_ sided)* DIE, encas*
  die-sides: N (sided|sides|faces), numbered, 1 (to|through) N, random*, values, faces
  track-length: N SPACE, long, loop, circular, 1 LAP, made up
  finish-length: N (SPACE|FINISH), long, each? FINISH, EACH_PLAYER
  players-range players-at-most players-at-least players-may-be: >-
    N -(age~|years|PEG), N <OR> N, between, at (same time|ONCE|time), accommodate~, support~, up to,
    at (least|most), maximum, minimum, NEEDS, as many as, more than, OR more, join~, enjoy~, work~,
    each =(control~|choosing|represented|having|with), participate, suitable, max
  two-colours-each: >-
    ONLY? 2 (PLAYER|are|of YOU), 2 (COLOUR|sets), each, EACH_PLAYER, control~, optionally, desired
  highest-starts: >-
    HIGHEST (COUNT|score)? -(number of), GOES_FIRST -(AND (MOVE|ENTER|gets)), opening, 1 TRIES, ONCE, decide~,
    first, starting, roller, take TURN, order, HIGHEST number WIN, TURN order, for first TURN, should
  lowest-starts: LOWEST, GOES_FIRST
  youngest-starts: youngest, GOES_FIRST
  oldest-starts: oldest, GOES_FIRST
  tie-pops-again: TIE, AGAIN, HIGHEST, case, event, broken, favo*, youngest, among, rollers
  play-goes-left: LEFT -(of .. GOES_FIRST), CLOCKWISE
  play-goes-right: RIGHT -(of .. GOES_FIRST), ANTICLOCKWISE
  play-goes-left play-goes-right: TURN, TURN_ENDS, NEXT_PLAYER, PLAY_ON, PASS, table, order, next, alternate~

  again-on one-pop one-try tries moves-the-count split-roll must-move: >-
    (on|during|in|per|each) (your|that|each)? TURN -(for|of)
  again-on one-pop take-turns must-move-leader: AND MOVE
  take-turns: (take~|alternate~) (it in)? TURN, EACH_PLAYER, FORWARD, TO_START
  one-pop one-try: ONLY? 1 TRIES -(per game|for each PEG), 1 MOVE, TURN, consist~, possible
  one-try: D6, MISS, ALL_WAITING
  tries: N TRIES, D6, ALL_WAITING, up to
  again-on again-only-on: >-
    DN -(2 times), DN <OR> DN, AGAIN -(for|on your next|at end), 1 AGAIN, (each|every|another|second) DN,
    free, BONUS -(N|SPACE|PEG), worth, DN <again>, additional OR, same PLAYER AGAIN, AGAIN for AGAIN,
    reward~ PLAYER, any ROLL of DN, immediate
  again-only-on: ONLY (DN|IF|on|by|with|get|ROLL|AGAIN)
  ? again-on-other-numbers again-after-bump again-after-finishing again-when-stuck idle-six-pops-again
    again-after-entering xx-pops-again
  : AGAIN
  never-again: NOT AGAIN
  pops-each-turn: N TRIES (per|each) TURN, EACH_PLAYER
  again-on-other-numbers: OTHER_NUMBER
  again-after-bump: BUMP RIVAL?, LAND on RIVAL
  again-after-finishing: INTO_FINISH FINISH
  again-when-stuck idle-six-pops-again: NO_MOVE, D6
  sixes-without-limit: NO_LIMIT, STREAK 3?, D6, AGAIN, PENALTY, keep~
  sixes-end-turn: >-
    STREAK N D6 (in 1 TURN)?, TURN_ENDS, forfeit~, lose~, third, NOT MAY MOVE, in single TURN,
    TURN is typically forfeited, (void|voided|cancelled|foul), counted
  sixes-send-home: STREAK 3?, D6, BUMP PEG? HOME
  no-move-no-play miss-waits: >-
    TURN_ENDS, SKIP_TURN, NOT MAY? MOVE, NOT happen~, stay~, remain~, wait~,
    NEXT_PLAYER -(TURN_ENDS|SKIP_TURN),
    lost, forfeit~,
    PASS, (UNLESS|for|on) your? next TURN, try again, TURN MOVE
  no-move-no-play: NO_MOVE COUNT?, available, possible, made
  miss-waits: MISS OR?, OTHER_NUMBER, ALL_WAITING, D1, D2, D3, D4, D5, on your first TURN
  must-move: MUST, NEEDNT, legal, possible, available, SKIP_TURN, 1 $

  warp: >-
    WARP, LAND on, (other|opposite|far) (end|side|WARP), teleport~, transport~, SEND, jump~, add~, find, any,
    feature~, include~, XX <OR>
  xx-pops-again: XX, LAND on, add~, any, feature~, include~
  one-is-not-played: D1, D1 AND YOU SKIP_TURN, 1 SPACE, FORWARD, RED_ONE, special, different
  one-lets-others-in: D1, RED_ONE, OTHERS, RIVAL, ENTER, out, (to|on|onto|ENTER) THEIR? START, 1 PEG
  lane-wins: lane

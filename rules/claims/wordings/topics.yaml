# What a sentence or a rule is about, for showing the rules beside a sentence that was not checked.
# Each pattern is tried on the plain words and on the concepts. A topic takes in the usual mistakes about
# it: a sentence on safe spaces belongs beside the rule on bumping. None of this gives a verdict.
format: 1

topics:
  entering: >-
    ENTER | ENTER_SEVERAL | ALL_WAITING | enter~ -(the? (FINISH|finish|home|center|centre)) | entry | unlock~
    | releas* | launch~ | spring~
    | (get~|got|bring~|brought|come~|came|let~|take~) .. out -(of the? (centre|center|middle))
    | out of (HOME|START)
    | (leave~|from) (HOME|START) | get~ started | into play | onto (TRACK|START|board) | new PEG | fresh
    | back in | open~ (up|a|an|your) | set~ .. free | free~ (a|an|your|1)
  tries: >-
    TRIES | ALL_WAITING | tries | attempt~ | chances | (second|third) chance | thrice | (no|NOT) PEG (in play|ACTIVE|out) | stuck
    | N ROLL to | keep~ ROLL | ROLL until
  start-space: START | TO_START | START_SPACE | STARTING_SPACE | (entry|starting) (space|point|square)
  capturing: >-
    BUMP | SAFE | SAFE_SPACE | REMOVED | LAND .. RIVAL | SEND .. HOME | captur* | knock~ | kill~ | hit~ | eat~
    | landed on | taken | sent | immune | protect~ | victim | attacker | OCCUPIED | aggravate~ | swept | sweep~
  safety: SAFE | SAFE_SPACE | immune | protect~ | safe~ | shelter~ | sanctuary | exempt | untouchable
  another-roll: >-
    AGAIN | STREAK | TURN_ENDS | anew | (roll~|pop~|throw~|go~|draw~|play~) again | per turn
    | reroll~ | (another|extra|bonus|second|additional|free|more)
    (ROLL|TURN|roll~|pop~|throw~|turn~|go|card~|draw~)
  streak: >-
    STREAK | in a row | consecutive* | successi* | running | third | triple | hat trick | 3 (6|D6|sixes)
    | (maximum|limit) of
  exact-count: >-
    EXACT | OVERSHOOT | BOUNCE | LAP_AGAIN | exact* | overshoot* | overthrow* | surplus | excess | precise*
    | too (high|big|large|many|much) | (big|high|large) enough | sufficient | bounce~ | ANY_NUMBER .. FINISH
  finish: FINISH | INTO_FINISH | FINISHED | DEEPER | LAP | LAP_AGAIN | slot~ | goal | lane | home (column|path|row)
  winning: WIN | OBJECT | GAME_ENDS | PLACINGS | PLAY_ON | winner | won | victory | loser | (second|last) place
  game-end: >-
    GAME_ENDS | PLACINGS | PLAY_ON | (game|match|it) (is over|ends|stops|continues|goes on)
    | play (goes on|continues) | (second|third|last) place
  own-pegs: >-
    STACK | BLOCK | LAND .. OWN | OWN .. (share~|LAND) | share~ .. SPACE | same (SPACE|COLOUR) | stack~ | pair~
    | 2 (of (your|YOUR))? OWN? PEG
  blocking: >-
    BLOCK | BLOCKS | block* | pair -of | pairs | stack~ | wall~ | barrier~ | barricade~ | hold~ .. up | in (the|your) (way|path)
  passing: >-
    PASS | BLOCKS | in front | jump~ | leap~ | hop~ over | overtak* | skip~ over | in (the|your) (way|path) | go~ past
    | OCCUPIED .. COUNT | COUNT .. OCCUPIED
  moving: >-
    FORWARD | FULL | BACKWARD | EITHER_WAY | CLOCKWISE | ANTICLOCKWISE | MOVE .. N SPACE | full count | advance~
    | fewer | pips
  direction: CLOCKWISE | ANTICLOCKWISE | EITHER_WAY | BACKWARD | direction~
  backwards: BACKWARD | backward~ | N (SPACE|spaces)? back | back N | reverse | retreat~
  splitting: >-
    SPLIT | split~ | divide~ | between N? PEG | (different|several|separate) PEG | carve~ | MOVE N PEG
    | more than 1 PEG
  swapping: SWAP | swap~ | switch~ | exchang* | (trade~|change~) (the)? (places|position~) | in the place of
  choosing: >-
    MUST | NEEDNT | choose~ | choice | option* | compulsory | mandatory | oblig* | force~ | decline~ | bound to
    | priority | rather than | voluntar*
  no-move: >-
    NO_MOVE | MISS_TURN | SKIP_TURN | forfeit~ | legal move | nothing move~ | move~ nothing | one that is possible
    | if 1 is possible | not played
  first-player: GOES_FIRST | HIGHEST | LOWEST | TIE | youngest | oldest | eldest | (go~|play~|move~) first
  turn-order: NEXT_PLAYER | LEFT | RIGHT | play (passes|goes|proceeds|moves) | take turns | neighbo*
  opening: >-
    (begin~|start~) (in|on|off|with|out in|the game) | set up | setup | (at|before) the (start|beginning|outset)
    | before .. first
  players: N (to N|or N)? (PLAYER|players|people) | up to N (can|may|PLAYER) | team~ | partner~ | N (COLOUR|colo*)
  peg-count: >-
    (EACH_PLAYER|each|everyone|everybody|PLAYER|COLOUR|has|have|get~|take~|with) .. N PEG | N PEG (each|apiece|per|of)
  board-size: >-
    (TRACK|circuit|lap|board|loop|path) (of the board)? (has|is|of|contains|consists|runs|measures) .. N
    | N (SPACE|spaces|squares|fields|holes) (long|round|around|in all)
  space-count: (there are|board has|are) N .. (SPACE|spaces|squares|STAR|stars|slides)
  dice: dice | die | sided | sides | deck | spinner
  two-dice: >-
    (both|2|each|either|1|per) (dice|die) | total | sum | add~ .. (dice|together|up) | combine~ | 2 numbers
    | separately | in any order
  doubles: DOUBLES | doubles | doublet~ | underside~ | bottoms | (opposite|under) (side~|face~)
  bonus: BONUS | bonus (N|move~|space~|square~|of) | N (bonus|extra) (space~|square~) | worth N | adds a N | reward~
  warp: WARP | warp~ | teleport~
  xx: XX | xx | double trouble
  star: STAR | star | stars | shortcut~ | hop~
  centre: centre | center | middle -of | super shortcut
  leaving-centre: (leave~|out of|exit~|escape~|from) the? (centre|center|middle)
  slide: slide~ | slid | triangle~
  other-players: OTHERS | (every|each|all) other player~ | everyone else | everybody else
  private-finish: >-
    (RIVAL|another|other|any) ... FINISH | FINISH .. (RIVAL|SAFE|BUMP|private) | (SAFE|BUMP) .. FINISH

# Whose rule it is, and the names of things and people.
format: 1

rewrites:
  # Whose rule it is.
  - nothing: >-
      (unlike|as|like|similar* to|compared (to|with)) (in|the _?)? (ludo|parcheesi|pachisi|sorry
      |aggravation|frustration|kimble|headache|(many|other|some|most) _? games) COMMA?
  - related game: >-
      (derive~|descend~|descendant|derivative|adapted|based|inspired|known|called|sold|similar|version
      |relative|cousin) (from|of|on|by|as|to) (the|a|an|ancient|old|indian|classic|board|game|of|those
      |COMMA)* (pachisi|parcheesi|patchesi|chaupar|frustration|kimble)
  - finland: finnish
  - nothing: >-
      at its core | firstly | alternatively COMMA =(players|you) | ideally | relatively | fast paced
      | (clear|transparent) =(plastic|dome|bubble|pop o) | dome <shaped> | in (a|the) clockwise <fashion
      |manner> | in (such cases|that case|this case) | ((you|players) (must|have to|need to))? ((watch
      |look) out =(for (other|opponent~|your))|be careful (COMMA as)?)
  - and try to: COMMA? (all)? while (also)? (trying|attempting) to
  - nothing: >-
      (^|COMMA) <(in addition|officially|importantly|in other words|as a reminder|that is right|the (good news
      |idea|main thing) is|it is well known|furthermore|moreover|please note|be aware) (that|COMMA)?>
  - TRULY: >-
      contrary to .. (belief|opinion|think|believe|myth) COMMA? | despite what .. (think|say|believe|heard
      |claim) COMMA? | actually | the (real|correct|actual|right) rule is? | ^ (fact|truth|reality|correct
      |correction|right) COLON | (many|some|most|few|lots of)? (people|players|beginners) (do not|never
      |fail to) (realize|realise|know|notice) that? | did you know that? | in (fact|reality|truth) COMMA?
  - MYTH: >-
      (it is)? a? (common|popular|frequent|widespread|classic|usual|typical) (mistake|misconception|myth|error
      |misunderstanding|belief|mix up) (is|COLON)? (that|to)? | (it|that|this) is (a (mistake|myth
      |misconception)|wrong|false|not true|incorrect|untrue) (that|to)? | (is|are) just? (a|an) (mistake|myth
      |misconception|error|mix up) | (people|players|beginners) (often|sometimes) (think|believe
      |assume) that? | mistakenly | wrongly | incorrectly | by mistake | ^ (myth|mistake|wrong|misconception
      |false) COLON | /than (many|some|most|lots of|a lot of) new? (people|players|families|beginners|kids
      |children)? (think|believe|assume|imagine) that? | you (may|might) have (heard|been told) that? | (is
      |are) (simply|just|plain)? (wrong|incorrect|untrue) $
  - MYTH: <(is|are) (just|only)? (a|an) _? (house rule|variant)> COMMA? (and|but)? not
  - HOUSE: >-
      (house|family|optional|homemade|unofficial|custom|alternative) rule~ | variant~ | variation~ | (some
      |many|other|most) (families|people|groups|households|tables|players) (also|like to|prefer to)? (play
      |allow|let|use|add|say|give|permit|agree|insist) | if (you all|everyone) agree~ | in our (house|family)
      | (with|for) (younger|young|small) (children|kids|players) | for a .. (shorter|faster|quicker|longer
      |harder|easier|tougher|gentler|friendlier) (game|round) | to (speed|spice|shake) (things|it|the game
      |play)? up | /how we play
  - PLAIN_BOARD: >-
      (in|on|under|with)? (the|this)? (classic|original|older|old|earlier|2002|4658) (2002|trouble
      |hasbro)* (version~|edition~|board~ -game|sets|set -up|rules|sheet|printing~
      |game -(of|that|for|where|in which)) COMMA?
      | (in|on) classic trouble COMMA?
  - LATER_BOARD: >-
      (in|on|under|with)? (the|some|many|most)? (newer|later|modern|current|recent|updated|new|newest
      |latest) (hasbro|trouble|warp)* (version~|edition~|board~|sets|set -up|rules|printing~|copies|boxes
      |release~|ones) COMMA? | (in|on|under|with)? the? warp (edition|version|board) COMMA? | if your (board
      |set|copy|edition|die) has | on (boards|sets|editions) (with|that have)
  - GERMAN_GAME: >-
      in? (mensch (argere|aergere) dich nicht|madn|the german (game|version|original|rules|ancestor)) COMMA?
  - ELSEWHERE: (a|an) ludo (thing|rule|habit) | from ludo
  - LUDO: in? (british|english)? ludo COMMA?
  - PARCHEESI: in? parcheesi COMMA?
  - SORRY_GAME: in sorry STOP? COMMA?
  - AGGRAVATION: in aggravation COMMA? | ^ aggravation
  - AGGRAVATION unclear: aggravation
  - UNSOURCED_BOX: >-
      (in|on|with)? the? trouble? (power up|grab and go|fire and ice) (edition|version|rules|set|board) COMMA?
      | (in|with) trouble? (grab and go|fire and ice) COMMA? | a5064 | in (frustration|kimble|headache) COMMA?
  - ELSEWHERE: >-
      (in|on)? (some|other|many|certain|several|themed|different) _? (versions|editions|boards|sets|printings
      |games) COMMA? | pachisi | depending on (the|your) (version|edition)
  - XX: >-
      (double trouble|xx|double (x|xs)|x x) (space~|spot~|square~|mark~|symbol~|field~|hole~)?
      | (2|two|double) (x|xs|crosses) | (marked|labelled|labeled) (with)? (an|a)? x | x (space~|spot~|square~)
  - WARP: (warp~|wormhole~|portal~) (space~|spot~|square~|zone~|field~|hole~)?
  - nothing: >-
      (in|under|according to|by|per|with) (the|this)? (official|standard|printed|basic|normal) (rules|game
      |sheet|instructions) COMMA?
      | (in|according to) (the game of)? (pop o matic)? trouble (game? rules)? COMMA?
      | the rules (say|state) that?

  # Set phrases whose words would mislead.
  - nothing: >-
      ^ (first things first|remember|note|(pro|top|quick|handy)? tip|(it is)? worth (knowing|noting
      |remembering|mentioning)|believe it or not|important|also|and|but|so|now|next|finally|however|sorry
      |beware|be? careful|watch out|(keep|bear) in mind|(rule|step) N|yes) that? (COMMA|COLON|STOP)?
      | ^ (q|a|answer|question) COLON | do not (worry|forget|panic) (to|that|COMMA|COLON|STOP)?
      | make sure (to|that)? | be sure to | of course | (right|straight) away | 1 by 1 | in order =(to)
      | at all =($|COMMA|STOP) | not only =(.... but) | 1 and =(only) | no doubt
      | for (example|instance) COMMA? | at any (time|point) | all the way | right =(back|past|over)
      | COMMA (however|though|too) COMMA? | if (possible|you can =($|COMMA|STOP))
      | (as|so) well =($|COMMA|STOP)
  - nothing: >-
      COMMA (dear|darling|love|sweetie|sweetheart|honey|folks|kids|kiddo|mate|buddy|my (dear|friend|love)
      |friends|please|you see|mind you|by the way|naturally|obviously|sadly|alas) =(COMMA|$) COMMA?
      | ^ (folks|kids|well|ok|okay|oh|hey|look|listen|yep|nope|lol|btw|fyi|honestly|luckily|sadly
      |unfortunately|fortunately|happily|basically|heads up|fun fact|example|reminder|warning|n b) (COMMA
      |COLON) | (lol|haha|btw|imo|iirc|tbh) $ | (same as|like|just like|as) in? (checkers|draughts|chess
      |backgammon|tag) COMMA? | smack | slap bang | squarely | /a /the /is /your /their /its right =(on|onto
      |behind|outside|next|in front)
  - optionally: if you (like|want|wish|prefer|choose) =($|COMMA|STOP)
  - goal: (basic|overall|main|ultimate|primary) (premise|idea|goal|aim|objective|object)
  - game: (strategy|strategic)? based? board game
  - age: (age~|aged) COLON? N (to N)? (and (up|over|older))? | N (to N)? (year~|minute~|mins)
  - player: /each /every player (1|2|3|4) s? -(to|or|peg~|pawn~|piece~|token~)
  - rival: >-
      (you|your|^ land~) .... (opponent~|rival~|another player|someone|somebody) .... <they>
      | (opponent|rival) .... (you|your) .... <they>
  - yours: >-
      ^ -(.... (on|send~|bump~|knock~) (you|your (peg~|pawn~|piece~|token~)|1 of your)) .... (opponent~|rival~
      |other player~|you land~|^ captured) .... to <your> (home|base~|start|starting|yard)
  - all your: >-
      ^ -(.... (all|N|some|most|half|any|few)) .... (goal|object|objective|aim|first to
      |first player to) .... (move|get|bring|race|navigate|guide) <your|their> =(_? (pegs|pawns|pieces|tokens
      |counters))
  - unclear: >-
      the <bumping|capturing|attacking|landing|moving> =(peg|pawn|piece|token) | <after> the game (begins
      |starts) | land~ on (you|(1 of)? your _) COMMA <their> (peg|pawn|piece|token)
      | (peg|pawn|piece|token) (may|can) <choose> to | <choose> to (send|bump) it | home <for> you
      | which <direction> | (it|them) to (his|your) <own> | home column~ .... <5> | without <1> $
      | ^ number <N> is | player <after> who* | can <also> (go|move|get) (in|into)
  - origin: >-
      (first|goal|object|objective) .... all .... back to (their|your|its|the) <(original
      |own)? (starting (space~|point~|position~|spot~)|start)>
  - base unclear: (back|return~) to (the|its|their|your) <starting (square|space)>
  - 1 peg: >-
      (first|whoever) .... <(their|his|her) (peg|pawn|piece|token)> .... (wins|winner)
      | ^ -(.... (all|every|each|last|4|pegs|pawns|pieces|tokens)) .... be the first .... <your (peg|pawn
      |piece|token)> | (each|every) player (pick~|choose~|take~|select~|get~) <a (peg|pawn|piece|token)> =(and
      |of|$) | (each|every) player .... (place~|put~) <(their|his|her) (peg|pawn|piece|token)> =(in|into|on)
  - nothing: (press~|push~) <and release~> | land~ on <top of>
  - on: atop
  - bump: pop~ =((that|their|the|your own) (peg|pawn|piece) back)
  - trouble: pop o matic trouble
  - placed: positioned
  - a 1: snake eye~ | a single pip
  - you: u | ya
  - PLAYER: gamer~ | student~ | pupil~ | camper~
  - EACH_PLAYER: (each|every) (PLAYER|competitor|guest)
  - dice: dices
  - fourth: 4th
  - third: 3rd
  - first: 1st
  - head_start: head start
  - 1 PEG: 1 (and only|solitary|lone) (peg|pawn|piece|token)
  - their: (on|at|off|from|onto) <red|green|blue|yellow> own? =(start)
  - opponent: >-
      (red|green|blue|yellow) .... (on|onto|over|past|into|enter~|pass~|jump~|bump~|send~|capture~|knock~|hit~
      |flatten~) <(a|the)? (red|green|blue|yellow)> -(start|home|space~|peg~ (in|at))
  - you are: i m
  - go: >-
      zoom~ | whiz~ | whizz~ | sprint~ | scoot~ | dash~ | zip~ =(past|by|ahead|forward|along|around|round|N)
      | gallop~ | trot~ | hurry~ | hustle~ | cruise~ | glide~ | scamper~ | scurry~ | hurtle~ | barrel~
      | breeze~ | stroll~ | saunter~ | waltz~ | trundle~ | plod~ | creep~ | crawl~ | sneak~ | tiptoe~
      | stride~ | storm~ | barge~ | motor~ | speed~ =(past|by|ahead|along|around|round|off) | (fly~|flies
      |charge~|rush~|shoot~|surge~|march~|wander~|venture~|swing~|duck~|dart~|peel~ off) =(past|by|ahead
      |forward|along|around|round|into|N|back|backward~|on (for|N))
  - go past: (slip~|squeeze~|nip~|sweep~|blow~|brush~) (past|by) | hurdle~ | outrun~ | overhaul~
  - put: (tuck~|plop~|plonk~|pop~ =((it|them) (in|on|into))|stick~ =(it|them|a|your)|pluck~ =(a (new|fresh)))
  - go into: >-
      (slot~|slide~|slip~|pull~|turn~|head~) into =((the|your|its|their)? (finish|safe|home (stretch|lane
      |column)))
  - share the same space: (be|become) roommates
  - bounce back: boomerang~ | ping pong~ | carom~ | recoil~ | spring~ back | yo yo~ | reflect~ =(back|off)
  - peg: (1|your|each|their|that) <counter> =(clockwise)
  - anticlockwise: >-
      (counter|contrary|opposite|against) to? the (hands|direction) of (a|the) clock
      | (counter|anti) clock wise
  - either way: to and fro | up (and|or) down the (track|board) | whichever way you (like|want|please|fancy)
  - lose: >-
      kiss~ =(.. goodbye) | (say~|wave~) goodbye to
      | sacrifice~ =((the|your|that) (turn|move|roll|pop|extra|bonus))
      | (surrender~|relinquish~) =((the|your|that) (turn|move|roll|pop|extra|bonus))
  - and you lose: (but)? at the (price|cost|expense) of
  - are ignored: >-
      evaporate~ | vanish~ | (are|is) (thrown away|disregarded|written off|forgotten|forgiven) | go~ to waste
      | goes to waste | melt~ away
  - limit: ceiling | upper bound | quota
  - into play: (into|join~) the (fray|fun|party|chase|field|contest|hunt)
  - leave: >-
      (break~|bust~|burst~|climb~|step~|emerge~|set~) (out of|free of|free from|forth from|from) =((the|your
      |its|their)? (home|base|yard|nest)) | vacate~ =((the|your|its|their)? (home|base|yard))
  - safe: no harm can (come to|befall) | can not be (harmed|hurt|got at)
  - or: (1|1 s|ones) <as well as|and also|just like> =((a|on)? (6|sixes))
  - 4: a quartet of | a foursome of | a quad of
  - 5: a quintet of
  - 2: a duo of
  - 12: /half a dozen
  - 1 peg: your solitary playing? (piece|peg|pawn|token)
  - a 1: (a|the)? (1|single|lone) (dot|pip) -(per|each|for|short|left|is|of|at)
  - at least enough: (the|an)? exact (roll|number|count)? or (higher|more|greater|above|over|better|bigger)
  - each: each 1 =(needs|must|has|can|requires|takes|is|will|of)
  - that: that 1 =(N|roll|pop|throw)
  - anything but: (on|with) <less than|anything (less than|short of|below|under)> =(a 6)
  - opponent: (over|past|on|onto) <mine> | mommy | mummy | daddy | grandma | granny | grandpa
  - per: pegs <to (a|each)> =(color|colour|player)
  - N players: (for|as many as|up to|of) <N racers>
  - nothing: on the spot =($|COMMA) | there and then | then and there
  - out of home: off the (mark|blocks|bench|sidelines)
  - you do not want to: you (will)? (prefer|rather) not to?
  - nothing: >-
      (^|and|but|COMMA|STOP) <(either|whichever) way COMMA?> =(you|it|the|your|a) -(you (like|want|choose
      |please|wish)) | (again|turn|pop|roll|home|over|ends) <either way> $ | (pretty|fairly|quite) sure that?
  - you win: the (crown|trophy|title|victory|prize) is yours
  - you must: like it or lump it
  - ignore: turn~ a blind eye to | wave~ off
  - goes first: >-
      (get~|has|have|take~|do|does) the (honour~|honor~) | get~ the ball rolling | (is|goes) up first
      | (break~|broke) the ice
  - move backwards: put it in reverse
  - works: (do|does) the (trick|business)
  - TO_START: >-
      ^ to (start|begin) (the game|play)? =(COMMA|each|every|all|put|place|choose|pick)
      | (at|before) the (start|beginning|outset) (of (the game|play))? -of
      | before (play|the game|you) (start~|begin~) | (during|at|for) (setup|set up) | ^ (setup|set up) COLON
  - nothing: (at|from) the (start|beginning) of =((your|each|a|their|every) turn)
  - RESTART: >-
      (start~|begin~) (its (journey|trip|lap))? (all? over again?|again|afresh|anew|from scratch) | restart~
  - REGARDLESS: >-
      whether -to ... or (not|_ _?) | no matter (how|who|whose|what -(number|you (roll|pop|throw))|which
      |where) ... =(COMMA|STOP|$) | regardless of ... =(COMMA|STOP|$)
      | (occupied|empty|full|filled) or (not|empty|full|occupied|filled)
      | whatever (happens|you do)
  - FORGET: >-
      /or (forget~|forgot|fail~|neglect~) (to|that) -(roll|pop|get|throw)
      | ^ (forgetting|overlooking) (to|that)?
      | ^ missing =(the (extra|bonus))

  # Things.
  - "3": a trio of | a threesome of
  - "6": half a dozen
  - "2": a (couple|pair|brace) of =(dice|pegs|pawns|pieces|tokens|men|counters|more)
  - tries: trys
  - your: my
  - you: me
  - 2 dice: (a)? pair of dice | (both|twin) dice | each die
  - a 1: an ace
  - 1 s: aces
  - 1 PEG: (a single|a lone|1 single|a solitary) (peg|pawn|piece|token|marker|counter|man)
  - 1: a single =(die|dice|space|lap|circuit|six sided|6 sided) | single =(die|peg|pawn|piece|token)
  - 1 PLAYER: solo | solitaire | single player | (play~|played) <alone|by yourself|on your own>
  - RIVAL: (brother|sister|sibling|friend|dad|mum|mom|neighbor|neighbour) (peg|pawn|piece|token|counter|man)
  - nothing: >-
      <little|small|tiny|plastic|matching|identical|colourful|colorful|colored|coloured
      |individual> =(peg~|pawn~|piece~|men|token~|counter~)
  - nothing: ^ <N> =(the|a)
  - DIE: >-
      (pop o matic|popomatic) (die roller|dice roller|bubble|dome|die|dice|popper|button|device)?
      | (die|dice) (roller|popper|bubble) | bubble | dome | popper
  - peg: (your|their|his|all|N|player|opponent|of|other|one|each) <coin~> -(toss|flip~) | goti~
  - PEG: >-
      (playing|game|chess)? (bead~|peg~|pawn~|piece~|token~|marker~|counters|counter -clockwise|men|man
      |figure~|marble~|mover~|runner~|checker~|pin~) | playing piece~ | peggie~ | pegger~ | soldier~ | horse~
      | meeple~ | chip~ | disc~ | racer~ | stone~ | guy~ | figurine~
  - track: (around|round|onto|into|along) the <circuit>
  - TRACK: >-
      (main|playing|outer|shared|common|ordinary|open|game)* (track|path|pathway|course|circuit =(space~)
      |playboard|board|gameboard|ring|route|racetrack|racecourse|loop =(space~)) | play loop
  - SPACE: >-
      space~ | square~ | spot~ | /must /to /and /then step~ -(over|on|onto|back|past|into|out|forward|off)
      | hole~ | slot~ | field~ -N | cell~ | position~ | places -(them|it|their|his|her|a|the|all|N|PEG|your)
  - SPACE: (N|same|that) <place> | (N|of|many) <places>
  - COLOUR: color~ | colour~
  - FINISH lane: >-
      ^ =(.... (wins|winner)) -(.... (center|centre|middle|triangle|SPACE|end|up)) .... <home (column|stretch
      |lane)>
  - FINISH: >-
      home (column~|stretch|lane~|row|run|straight|triangle|TRACK|line|center|centre|pocket)
      | (center|centre|central) home? triangle | (target|destination|goal) SPACE | final destination
      | homestretch | /a /are /no /as (safety|safe) (zone|lane|area|row) -(for|where)
      | (end|final|goal|target) (zone|lane|area|row|column|stretch) | ((final|last) N SPACE of the)? (finish
      |finishing) (line~|lane~|area~|zone~|row~|column~|stretch|straight|TRACK|section|point|location)
      | /the /your /our goal (area|zone|SPACE) | (to|reach~) the <destination|endpoint|end point>
      | (into|in|reach~|enter~|to|inside) (the|your|its|their) <goal> | <(finish|finishing)> =(SPACE)
      | (final|last) (few|N) SPACE | winner circle | (colored|coloured|private|own|finishing|final) lane~
      | (your|its|their) lane | lane of (its|your|their) own? COLOUR | end SPACE
  - FINISHED: >-
      (to|who|has|have|you|they|player~|PEG|can|must|not|someone) <finish~> -(=(on|a|your|its|their
      |the) -(game|race)|exactly on)  -(SPACE)
      | finished | finishing =(all|a PEG|N|PEG)
  - LAND: >-
      /into /in /the /your /reach /enter /to /of /leave (finish~|end~) (its|a|your|their|the)? (move|count
      |turn|up)? exactly? =(on|onto|upon)
  - to LAND: >-
      to (finish|end) (its|a|your|their|the)? (move|count|turn|up)? exactly? =(on|onto|upon) -(on (a|any) (N
      |number|roll))
  - FINISH: finish
  - HOME START_AS_BASE: (start|starting|staging) (area~|zone~|base|pen|yard|corner|box|bay)
  - HOME: >-
      (home|waiting|holding) (base~|area~|zone~|yard|corner|pen|bay|circle) | base | bases | yard~ | nest~
      | out (area|section) | starting well | garage | dugout | the (pen|gate|paddock|bench|reserve|pool
      |stock) | starting gate | (in|from) (reserve|jail|prison) | (from|of|in|to) (the|your|its) <house>
  - START_SPACE: >-
      (start|entry|entrance|launch) (SPACE|circle|arrow) | point of entry | COLON <start> =(and|COMMA|$)
  - STARTING_SPACE: starting (SPACE|point|place|line|circle|location) | the beginning
  - start_place: >-
      (on|onto|to|at|from|in|into|of|off|is|that|MYTH|TRULY|HOUSE|skip~|bypass~|beyond|after|think|believe
      |leave~|left|clear~|vacate~|exit~|occupy~|block~|reach~|past|pass~|own|your|its|their|his|her|opponent
      |player|COLOUR|the|colored|coloured) <start> -(moving|playing|the game|a game|a PEG|a new|another|your
      |with|by|play|out|off|of (the game|play|a|your|each))
      | (until|while|if|when|once|unless|because|since|so|but|COMMA|STOP|COLON) <start> =(is|has)
      | (every|each) <start> =($|COMMA|is) | (it|PEG) (off|onto|on|to) (the|your|its)? <start> =(with|by)
      | ^ <start> =(is|offers|gives|protects|counts|does|provides|has|must|needs|acts|works|will|can|keeps
      |shields|holds) | (whichever|any|shared|same|empty|and) <start> =($|COMMA|is|are|you)
  - start: >-
      (N|roll~|pop~|need~|tries|attempts|first|player|gets|decide who|youngest|oldest|is) to <start_place>
  - SAFE_SPACE: >-
      (safe|safety|shaded|protected) (SPACE|tile~|point~|location~|haven~) | safe fixed? (places|blocks)
  - STAR: (star|starred) (SPACE|tile~|point~|location~)
  - STAR: (on|with|by|as|marked|and|or) (a|the)? <star~> -(wars|of|rating)

  # People, and whose pegs are whose.
  - distinct: (in|COMMA|(is|each|each of|representing|by) a?) <different> COLOUR
  - N COLOUR: N (different|distinct|bright|unique) COLOUR
  - OTHERS: >-
      (all|each|every) (of? (the|your))? (other player~|opponent~|rival~|others) | (everyone|everybody) else
      | the (other players|others)
  - RIVAL: >-
      (opponent~|rival~|enemy|enemies|hostile|opposing (player~|COLOUR)?|opposition|competitor~|adversary|foe~
      |classmate~|(another|other|different) (player~|COLOUR|person|people)|(someone|somebody|anyone
      |anybody) else|victim) | (on|onto|bump~|capture~|knock~|send~|pass~|over|past|hit~) <(someone|somebody
      |anyone|anybody) else?>
  - RIVAL: RIVAL PEG | PEG (of|belonging to|owned by|that belongs to|from) (a|an|any)? RIVAL | OTHERS PEG
  - your PEG: RIVAL land~ on <1 of your PEG>
  - its: >-
      (its|their|your) own (colored|coloured|COLOUR) =(START_SPACE|STARTING_SPACE|start_place|FINISH|home
      |HOME|SPACE)
  - COLOUR SPACE: SPACE (of|in|matching|with) (your|its|their) own? COLOUR
  - nothing: (start_place|START_SPACE|STARTING_SPACE) <of (your|its|their) own? COLOUR>
  - OWN: >-
      (N of|any of|another of)? (your|their|his|her|its|my|1|player) own (COLOUR? PEG|COLOUR|kind|team)
      | own (PEG|COLOUR) | yourself | themselves | friendly PEG
      | another (1)? of (your|their|his|her) PEG | (your|their) other PEG | (1|another) of yours | teammate~
      | (1|any|another) of (your|their) own -(start_place|START_SPACE|FINISH|home|HOME)
      | your own =($|COMMA|STOP|and|or|included|as|is|too|alike|on|at|in)
  - OWN: >-
      (on|onto|upon|over|past|by|with|pass~|jump~|overtake~|holds|holding|has|contains|leapfrog~|hop~) <(a
      |another)? PEG of (the same|its|your) COLOUR|a same COLOUR PEG>
  - 2 OWN: >-
      (2|both|several|multiple) (or more)? (of (your|their|his|her|a player) (PEG|OWN)|PEG (of|from) (the same
      |1|a single) (COLOUR|player)|of OWN) | ^ PEG of (the same|1) COLOUR | ^ same COLOUR PEG
  - YOUR START_SPACE: (your|my) own? COLOUR? START_SPACE
  - YOUR start_place: (your|my) own? COLOUR? start_place
  - THEIR start_place: (its|their|his|her) own? COLOUR? start_place
  - THEIR START_SPACE: (its|their|his|her) own? COLOUR? START_SPACE
  - THEIR STARTING_SPACE: (its|their|his|her) own? STARTING_SPACE
  - NEXT_PLAYER: next (player|person|PLAYER|child|kid) | following player
  - NOBODY: no (1 else?|player~|RIVAL) | nobody else?
  - EACH_PLAYER team: (each|every) team
  - unclear: (each|every) (player|person) .... PEG (of|in) <each|every> =(COLOUR)
  - EACH_PLAYER: >-
      (each|every) (player|person|COLOUR|side|competitor|participant|contestant|child|kid|racer)
      | each of you | everyone | everybody | all the? players
  - PLAYER: >-
      player~ | people | person~ | participant~ | friends | contestant~ | N <kids|children|competitors|adults
      |folks|pals|mates|buddies|family members|of you>

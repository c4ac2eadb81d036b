# How English becomes concepts (in capitals). The rewrites in words-*.yaml run in order, each on the
# result of the last. CONTRIBUTING.md gives the notation.
format: 1

# A wording does not read a clause if it leaves one of these unexplained, there or in its conditions.
qualifiers: >-
  FINISH START WARP XX BLOCK SAFE_SPACE UNLESS INSTEAD STREAK TIE NO_MOVE ONLY NEEDNT OVERSHOOT BACKWARD
  ANTICLOCKWISE SPLIT DOUBLES AVOID FOREIGN SHADOWED MISS SOMETIMES OBSCURE WHETHER STAR

# A sentence with one of these, or a number on the die, is about the game, and is listed unless wholly read.
things: >-
  minimum maximum PEG DIE ROLL HOME START FINISH SPACE RIVAL OWN OTHERS TURN LAND TRACK WARP XX EXACT AGAIN
  BUMP MOVE ENTER WIN TURN_ENDS MISS_TURN SKIP_TURN SAFE SAFE_SPACE STACK SWAP PASS BLOCK BLOCKS BACKWARD
  SPLIT GOES_FIRST TRIES PENALTY LAP LAP_AGAIN BOUNCE REMOVED PLAYER EACH_PLAYER NEXT_PLAYER COUNT OVERSHOOT
  NO_MOVE MISS ALL_WAITING ACTIVE CLOCKWISE ANTICLOCKWISE EITHER_WAY LEFT RIGHT HIGHEST LOWEST TIE DOUBLES
  STREAK OTHER_NUMBER ANY_NUMBER EVEN_NUMBER RESTART OBJECT GAME_ENDS PLACINGS BANNED NEEDNT FOREIGN COLOUR
  SEND TO_START BONUS number numbers lap laps youngest oldest STAR MAY MUST ONLY FORWARD DEEPER DOUBLED
  REGARDLESS NO_LIMIT OCCUPIED center centre middle shortcut shortcuts slide slides slid sliding deck draw
  drawn draws wall walls pair pip pips direction dice score scoring points illegal legal

spelt: >-
  first player youngest highest opponent opponents finish exact exactly split backwards clockwise capture
  again
  another piece pieces around double between allowed extra bump bumped

habits:
  HOME_AS_GOAL: >-
    The text calls the goal “home”. The printed sheet calls it Finish, and keeps Home for the waiting area.
  START_AS_BASE: >-
    The text calls the waiting area “start”. The printed sheet calls it Home,
    and keeps Start for a peg's first track space.
  PRINTED_NAMES: nothing

editions:
  LATER_BOARD: warp-edition
  PLAIN_BOARD: classic
  GERMAN_GAME: madn
  LUDO: ludo
  PARCHEESI: parcheesi
  SORRY_GAME: sorry
  AGGRAVATION: aggravation
  UNSOURCED_BOX: unsourced

# These read plain words, before any rewrite.
cues:
  yes: >-
    ^ ((a|answer) COLON)? (yes|it sure is|you bet|naturally|always|yep|yeah|absolutely -not|certainly -not
    |of course -not|sure|correct|true|indeed|definitely -not
    |(you|it|they) (can|do|does|may|must|is|are) ($|COMMA|STOP))
  no: >-
    ^ ((a|answer) COLON)? ((sadly|unfortunately|sorry) COMMA?)? (no ($|COMMA|STOP|COLON|way|chance)|nope
    |afraid not|not a (bit|chance)|never ($|COMMA|STOP)|false|(absolutely|certainly|definitely|of course) not
    | not (in|under|according|by|at all|here|officially|on this|so)
    |(you|it|they) (can|do|does|may|is|are|need) not ($|COMMA|STOP))
  hedge: >-
    but | unless | except | only if | although | depends | provided | as long as
    | (yes|no) COMMA? (if|when|in|on|with|once)
  open-question: ^ ((q|question) COLON)? (what|who|how|when|where|which|why)
  follows-on: >-
    ^ (then|it|that|this|also|next|and|now) | ^ (you|he|she|they|_ _) _? (then|also|now) | ^ (he|she|they)
  qualifies: >-
    ^ (then|it|that|this|they|otherwise|except|unless|but|however|only|not|if) | must | may | can | allowed
    | N
  bare-answer: ^ (yes|no|never) $
  unfinished: >-
    if | when | whenever | unless | not | never | ^ -(here|.... (following|these|steps)) .... N
    | (each|every) player | ^ (in|inside|on|with|after|once|to|for) -(.... (following|these|steps))
    | (can|may|must|either|to|by|you|are|is|gives|gets|has) (COLON|STOP|$)
  dangling: (if|when|can|may|must|either|to|by|you|with|on) (COLON|COMMA|STOP|$)
  condition: ^ (if|when|whenever|unless|once|after|in|inside|on|with|to)
  roll-column: ^ (the|your|if you|you|on a)? (roll~|pop~|throw~|die|dice|number (rolled|popped|$)|result)
  names-a-roll: ^ (it takes|only|you need)? a N
  plain-column: ^ (number|count|result|move|movement|action|what)
  names-a-deed: ^ not? _ing
  correction: >-
    actually | in (fact|reality|truth) | remember | instead $ | the (real|correct|right) rule
    | ^ (fact|truth|correct|correction|right) COLON | not | never | only | must
  mistakes-heading: >-
    mix up~ | mixup~ | mistake~ | myth~ | misconception~ | error~ | misunderstanding~ | (get~|got) wrong
    | not (the|in the|real)? rules | misplay~ | misread~ | misremember~
  house-heading: >-
    (house|family|optional|alternative|custom|advanced|unofficial) rule~ | variant~ | variation~
    | (other|more) ways to play | twist~
  advice-heading: strategy | strategies | tips | tactics | advice | decisions | hints
  elsewhere-heading: >-
    (other|different|special|themed) (board~|version~|edition~|game~) | (version|edition) differences
    | history | similar games
  unread-heading: ^ (sources|references|invariants) $
  disowns: >-
    (but|STOP|COMMA|though) (sadly|alas|no COMMA)? (you|it|they|that|there|the _? rules) (do|does|can|is|are
    |will|may) not (_|so)? $ | (you|one) (will|would|might|may) (think|expect|assume|imagine|hope|be tempted)
    | (will|would) be (nice|great|handy|lovely|against|cheating|illegal|wrong|unfair)
    | (that|this|which|it) is not (official|true|so|right|correct|the case|the rule|a rule|in the rules|how)
    | (all|both) (forbidden|banned|illegal|prohibited|out|against) | absent | missing from | lack~ | resist~
    | urge | temptation | 0 (spaces|squares|spots|safe) | (as|because|since|but|which|COMMA|STOP) (it|that
    |this)? is (illegal|forbidden|banned|cheating|against the rules|not (allowed|legal|permitted)) $
    | (anyone|player|someone|anybody) who (tries|wants|claims|says|tells) | (no|not any) such
    | stop (doing|_ing) | do not let | (never|not) (mind|believe|assume that)
    | /a /answer (COLON|STOP) (no|never|none|nope|not (allowed|permitted|here)|banned|forbidden|illegal) $
    | (idea|notion|belief|claim|rumour|rumor|story) that
    | (is|are) _? (wrong|false|untrue|cheating|nonsense|a no no|invented|made up) $ | _ing _? is out $
    | tempting | (no|not a|not any) (rule|law|requirement) (that|says|saying|requiring|forcing) -(.. (not|no))
    | nowhere .. (say~|state~|written) | last (night|week|weekend|year|christmas|summer) | yesterday
    | (it|that) took (me|us) | (when|since) (i|we) (was|were) | said (no 1|nobody) | if only | (i|we) wish
    | (a|an) _ (thing|rule|habit|invention) COMMA? not | belong~ (to|in) (ludo|parcheesi|other|another)
    | (dad|mum|mom|grandma|grandpa|uncle|brother|sister) _? (says|said|claims|insists|swears|thinks)
  # This one reads concepts.
  clause: DN _ | N (to N)? _ | YOU | MAY | MUST
  a-count: ^ ((a|answer) COLON)? (just|only|exactly)? N (_|_ _)? $
  anecdote: >-
    (i|we) _? (was|were|had|got|did|once|lost|won|took|thought|made|_ed)
    | (my|our) -(peg~|pawn~|piece~|own|turn) | /that /which /it /number /you /6 /1 (was|were) -(rolled|popped
    |thrown|used|born|bumped|captured|hit|sent) | /be /is /are /only /been /not /also /then /was used to
  # Shop notices, site furniture and reminiscence. They are no rule unless they have a topic or speak `of-play`.
  chat: >-
    returns (are|accepted|policy|within) | refund~ | shipping | ship~ | postage | delivery | in stock | warranty
    | price~ | dollars | bucks | for sale | sold | buy~ | purchas* | packag* | wrapping | shelf wear | condition
    | suitable for | ages N | choking | small parts | toddler~ | babies | storage | store the | wipe | plastic
    | (contact|reach|email|send|tell|follow|message) us | let (us|me) know | comments | subscribe~ | newsletter
    | affiliate | printable | download~ | website | blog | this (article|post|page|video) | the app | photo*
    | workshop | handmade | print this | ^ please | thanksgiving
    | thank~ | welcome | good luck | have fun | enjoy~ | hope | cheers | bedtime | kettle | birthday~ | christmas
    | (i|we) _? (was|were|had|once|lost|dug|bought|found|spent|love~|grew|remember|picked|used to|never knew)
    | (my|our) _? (sister|brother|mum|mom|dad|grandma|grandpa|kids|son|daughter|husband|wife|dog|cat|family)
    | last (night|week|weekend|year|summer) | yesterday | today | ^ it was
  # This one reads concepts.
  of-play: >-
    DN | N -(day~|week~|month~|year~|minute~|hour~|dollars|bucks|games|stars) | SPACE | ROLL | MOVE | TURN | LAND
    | HOME | TRACK | COUNT | PLAYER | EACH_PLAYER | COLOUR | BANNED | PENALTY | ONLY | card~ | draw* | drew
    | rule~ | number~ | allow~ | cheat* | PEG -(are? (present|missing|included|sold|away))
  describes: >-
    (these|this|the following) _? (rules|instructions|guide|sheet|article|page|summary|text) .. (for|cover~
    |describe~|follow~|appl*|based|from|explain~|is|are)
    | (rules|instructions|guide) (for|of|to) | how to play | (based on|checked against|taken from)
    | ^ (source~|edition|version|product|model|item) (number|no)? COLON
    | (we|i) (use~|cover~|describe~|follow~|tested|are (using|describing|covering))
  # Names of boxes in unsourced.yaml that need not mean the box, and how a text on that box may begin.
  everyday-name: >-
    ^ (frustration|headache|kimble|double trouble) -(space~|spot~|square~|symbol~|free|and|or|COMMA xx)
  introduces: >-
    ^ (frustration|headache|kimble|double trouble) (COMMA ... COMMA)? (is|was) (played|(a|an|the) .... (game
    |version|cousin)) | ^ in (frustration|headache|kimble) COMMA
  names-a-space: double trouble
  # What follows one of these, or stands under it, may be true of that case alone.
  special-case: >-
    (^|the|from|in) (center|centre|middle) -(of|triangle) | star~ -wars | starred | blockade~ | shortcut~
    | slide~ -(on|into|your) | (safe|safety) (space~|square~|spot~|hole~) | ^ (blocks|blocking) | a block
    | N card | card N | ^ the N ($|COLON) | ^ (with|for|a|the|playing|only)* 2 player~ (game~|rules)? $
    | team~ | partner~ | partnership~
  forbids-heading: >-
    not (be)? (allowed|permitted|legal|do) | (can|may|must|do) not (COLON|$) | donts | never | no nos
    | forbidden | illegal | prohibited | banned | against the rules | off limits
  rules-out: >-
    versions | editions | boards | not | unlike | never | instead of | rather than | differ* | compare*
    | whereas | except | than | also | if | other | similar | related | derived | descend* | ancestor | like
    | versus | vs
  themed: >-
    (star wars|disney|frozen|marvel|avengers|spider man|spiderman|paw patrol|peppa pig|pokemon|minions
    |despicable me|spongebob|toy story|trolls|bluey|mario|mandalorian|r2 d2|batman|dora|shrek|barbie|netflix)
    | (junior|jr|travel|deluxe|giant|grab and go|themed) (edition|version|trouble|board) | trouble (junior|jr)

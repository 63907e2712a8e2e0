### Every word that a visitor sees or hears, in Fluent: https://projectfluent.org
###
### An id's first word says where its message goes. `theme-` and `page-` are written into pages by the
### generator. `puzzle-`, `data-` and `picture-` load with the study tools. The rest load with the game.
###
### In any message, $line is a line such as a1b1, $box a box such as b2, and $lines a list of lines.
### $name is what a player is called, and $who is “visitor” for the one person who plays the computer.

## Lists

list-last = { $others } and { $last }
list-next = { $others }, { $next }

## Players. A name must fit in a box: four letters at most.

name-visitor = You
name-computer = CPU
name-purple = P1
name-teal = P2
# For lines that came with a link, which nobody here drew.
colour-purple = Purple
colour-teal = Teal

## Levels

level-easy = Easy
level-medium = Medium
level-hard = Hard
level-expert = Expert
style-easy = Easy draws any line at random, and even misses free boxes.
style-medium = Medium takes every box it can, and gives away as few as it can.
style-hard = Hard hands back two boxes to keep control, but does not plan ahead.
style-expert = Expert searches ahead, and plays perfectly once it can see the end.
style-friend = You are playing a friend, so this game does not count.

## The score and the turn

board-size = { $columns }×{ $rows }
score-of = { $name } { $boxes }
status-turn =
    { $who ->
        [visitor] Your turn
       *[other] { $name }’s turn
    }
status-turn-again =
    { $who ->
        [visitor] Your turn again
       *[other] { $name }’s turn again
    }
status-won =
    { $who ->
        [visitor] You win!
       *[other] { $name } wins!
    }
status-drawn = It’s a draw!
status-thinking = CPU is thinking
status-review = Review
status-loading = Loading…
status-no-script = Playing needs JavaScript.
# $scores is a list of score-of, and $status one of the messages above.
standing = Score: { $scores }. { $status }.
standing-at-end = Game over. Score: { $scores }. { $status }

## The board, as a screen reader speaks it

# $cell is where the cursor is, which a screen reader may not say on entering.
board-label = Board, { $columns } by { $rows } boxes. Cursor on { $cell }
# A line may also be typed this way.
line-in-words = { $from } to { $to }
cell-drawn = { $words }, drawn
cell-not-drawn = { $words }, not drawn
cell-claimed =
    { $who ->
        [visitor] Box { $box }, claimed by You
       *[other] Box { $box }, claimed by { $name }
    }
cell-unclaimed = Box { $box }, unclaimed, { $sides } of 4 sides
# $cell is one of the four messages above.
cell-marked = { $cell }, marked
cell-safe = { $cell }, safe
cell-in-chain = { $cell }, in a chain of { $boxes }
cell-in-loop = { $cell }, in a loop of { $boxes }
cell-is-no-line = { $cell }. Move to a line to draw.

## A picture of the board, in words

diagram-empty = A board of { $columns } by { $rows } boxes, empty.
diagram-full = A board of { $columns } by { $rows } boxes, with every line drawn.
diagram-drawn = A board of { $columns } by { $rows } boxes. Drawn: { $lines }.
diagram-undrawn = A board of { $columns } by { $rows } boxes. Every line is drawn except { $lines }.
diagram-just-drawn = Just drawn: { $lines }.
# $boxes is a list of boxes, and $count how many there are.
diagram-owned =
    { $who ->
        [visitor]
            { $count ->
                [one] You have box { $boxes }.
               *[other] You have boxes { $boxes }.
            }
       *[other]
            { $count ->
                [one] { $name } has box { $boxes }.
               *[other] { $name } has boxes { $boxes }.
            }
    }
diagram-chain = There is a chain of { $count }: { $boxes }.
diagram-loop = There is a loop of { $count }: { $boxes }.
diagram-marked-lines = Marked: { $lines }.
diagram-marked-box = Box { $box } is marked.
diagram-labelled-box = Box { $box } is marked { $label }.

## What has just happened

drew =
    { $who ->
        [visitor] You drew { $lines }.
       *[other] { $name } drew { $lines }.
    }
line-claiming =
    { $count ->
        [one] { $line } (claiming box { $boxes })
       *[other] { $line } (claiming boxes { $boxes })
    }
undone = Undone: { $lines }.
new-game-against-computer = New game, { $size }, against { $level }.
new-game-with-friend = New game, { $size }, with a friend.
playing-on-against-computer = Playing on from here, against { $level }.
playing-on-with-friend = Playing on from here, with a friend.
brought-back = An earlier game is back.
wait-for-computer = Wait for the computer to finish its turn.
game-is-over = The game is over.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.
# $fault is one of the fault- messages.
refused = { $fault }.
offers-none = No box has three sides.
offers = Three sides: { $offers }.
offer = box { $box } (needs { $line })

## Why text is not a line or a position. $text is what was written.

fault-empty = the position is empty: start with a size, such as 4x4
fault-not-a-size = “{ $text }” is not a size: write columns x rows, such as 4x4
fault-size-out-of-range = “{ $text }” is out of range: a board has 1 to 10 boxes each way
fault-not-a-line = “{ $text }” is not a line: write its two dots, such as a1b1
fault-diagonal = { $text } is diagonal: a line goes across or down
fault-not-neighbours = { $text } does not join two neighbouring dots
fault-off-every-board = { $text } is off the board
fault-off-board = { $text } is off the { $size } board
fault-repeated = { $line } is already drawn
fault-repeated-as = { $text } repeats { $line }, which is already drawn
fault-players = “{ $text }” is out of range: a game has 2 to 4 players
fault-not-for-two = this is a game of more than two players
fault-not-an-owner = “{ $text }” is not a box or the turn with its player, such as b2:A or turn:B
fault-no-turn = “set” needs the turn after it, such as turn:A
fault-unowned = box { $box } has four sides, so it needs an owner
fault-unfinished = box { $box } has an owner, but not all four sides
fault-shared = box { $box } has two owners
fault-no-such-seat = this game has no player { $seat }
fault-not-a-setting = “{ $text }” is not a setting
picture-size = a picture has 2 to 11 dots each way, written `+`, with three characters between them
picture-unexpected =
    { $expected ->
        [dot] row { $row } of the picture has “{ $text }” where a dot, +, belongs
        [across] row { $row } of the picture has “{ $text }” where --- or three spaces belongs
        [down] row { $row } of the picture has “{ $text }” where | or a space belongs
        [owner] row { $row } of the picture has “{ $text }” where A, B or nothing belongs
       *[end] row { $row } of the picture has “{ $text }” where the end of the row belongs
    }
picture-owners = { $fault }: write A or B in each box that has four sides, and in no other
picture-turn = “{ $text }” is not part of a picture: end with “A to move” or “B to move”

## What a line does. $subject is a line, or one of the two messages that come first.

subject-it = It
subject-reply = The reply { $line }
reason-takes-one = { $subject } takes a box.
reason-takes-two = { $subject } takes two boxes.
reason-takes-all = { $subject } takes a box rather than pay to keep control.
reason-hands-back-two = { $subject } hands back two to keep control.
reason-hands-back-four = { $subject } hands back four to keep control.
reason-declines = { $subject } leaves the boxes on offer.
reason-safe = { $subject } is safe.
reason-sacrifices-early =
    { $count ->
        [one] { $subject } gives away { $count } box now, to gain more later.
       *[other] { $subject } gives away { $count } boxes now, to gain more later.
    }
reason-pair = { $subject } gives away a pair by its middle, so it cannot be handed back.
reason-opens-loop = { $subject } opens a loop of { $count }, where keeping control costs four.
reason-gives-fewest =
    { $count ->
        [1] { $subject } gives away only one.
       *[other] { $subject } gives away { $count }, the fewest possible.
    }
reason-gives =
    { $count ->
        [one] { $subject } gives away { $count } box.
       *[other] { $subject } gives away { $count } boxes.
    }

## Hints and the overlay

hint-looking = Looking for a hint…
# $reason is a reason- message, and $proof a proof- message.
hint = Hint: { $reason } { $proof }
proof-wins = Proven best: with perfect play it wins { $own }–{ $other }.
proof-draws = Proven best: with perfect play it draws { $own }–{ $other }.
proof-loses = Proven best: with perfect play it loses { $own }–{ $other }.
proof-at-least-a-win = Proven to win, though there may be a bigger win.
proof-at-least-a-draw = Proven not to lose.
proof-none = Not proven: it is too early to see the end.
proof-no-engine = Not proven: part of the engine could not load.
count-long-chains =
    { $count ->
        [one] { $count } long chain
       *[other] { $count } long chains
    }
count-long-chains-so-far =
    { $count ->
        [one] { $count } long chain so far
       *[other] { $count } long chains so far
    }
count-loops =
    { $count ->
        [one] { $count } loop
       *[other] { $count } loops
    }
count-safe-lines =
    { $count ->
        [one] { $count } safe line
       *[other] { $count } safe lines
    }
overlay-shown = { $chains }, { $loops }, { $safe }.
overlay-hidden = Chains hidden.

## Buttons and the menu

game-label = Dots and Boxes game
button-new-game = New game
button-undo = Undo
button-redo = Redo
button-hint = Hint
button-review = Review
button-export = Export
menu = Menu
menu-mode = Mode
menu-computer = Computer
menu-friend = Friend
menu-size = Size
menu-level = Level
menu-starts = Starts
menu-full-screen = Full screen
menu-exit-full-screen = Exit full screen
menu-show-chains = Show chains
menu-copy-link = Copy link
menu-bring-back = Bring back last game

## Notices

left-unfinished = Your last game was not finished.
left-unfinished-button = Bring it back
left-unfinished-spoken = Your last game can be brought back from the menu.
other-window = This is the game from your other window.
other-window-button = Bring back this one’s
other-window-moved-on = This game has moved on in another window. Here it is as it stands.
save-unreadable = Your saved game could not be read, so this is a new one. The old data is kept.
save-erased = Your games were erased, so this is a new one.
save-refused = This browser’s storage is blocked or full. You can play, but only an export will keep your games.
tapped-another-board = You tapped while your game was loading. Here it is: tap again to draw.
link-opened = A shared position.
link-notice = You came by a link. Your own game is safe.
link-start-over = Start over
link-leave = Back to my game
link-damaged = That link is damaged: { $fault }.
link-copied = Link copied.
link-not-copied = The link is in the address bar: copy it from there.
engine-weakened = Part of the engine could not load, so it is thinking less than usual.
exported = Exported as { $file }.
nothing-to-export = There is nothing to export.

## Beside the board

figures-title = { $size } · { $opponent }
figure-played = Played
figure-won = Won
figure-win-rate = Win rate
figure-streak = Streak
figure-best-streak = Best streak
figure-best-time = Best time
percent = { $number }%
figures-may-be-short =
    { $count ->
        [one] { $count } stored item cannot be read, so these figures may be short. Nothing was deleted.
       *[other] { $count } stored items cannot be read, so these figures may be short. Nothing was deleted.
    }
record-title = All sizes and levels
record-caption = Games won / played
moves-title = Moves
moves-list = Move list
moves-claiming =
    { $count ->
        [one] { $lines } ({ $count } box)
       *[other] { $lines } ({ $count } boxes)
    }
moves-type = Type a line
moves-draw = Draw
moves-offers = Boxes with three sides
keys-title = Keys
keys-arrows = Arrows
keys-enter = Enter or Space
key-move = move
key-draw = draw
key-undo = undo
key-new-game = new game
key-hint = hint
key-full-screen = full screen
key-offers = three-sided boxes

## The review of a game. $number counts its lines from 1.

review-back = Back
review-forward = Forward
review-try-again = Try again from here
review-working = Working back from the end: line { $number }…
review-whole-game =
    { $count ->
        [0] No mistakes in the whole game.
        [one] { $count } mistake in the whole game.
       *[other] { $count } mistakes in the whole game.
    }
review-after-line =
    { $count ->
        [0] No mistakes after line { $number }.
        [one] { $count } mistake after line { $number }.
       *[other] { $count } mistakes after line { $number }.
    }
review-too-deep = Earlier positions are too deep to solve, so they are unknown.
review-no-engine = Part of the engine could not load, so earlier positions are unknown.
review-lost-from-start = On this board, that side loses from the start against perfect play.
review-lost-before = The game was already lost by then.
review-mistake =
    { $count ->
        [one]
            { $who ->
                [visitor] You drew { $line }, which cost { $count } box.
               *[other] { $name } drew { $line }, which cost { $count } box.
            }
       *[other]
            { $who ->
                [visitor] You drew { $line }, which cost { $count } boxes.
               *[other] { $name } drew { $line }, which cost { $count } boxes.
            }
    }
review-decisive-mistake =
    { $count ->
        [one]
            { $who ->
                [visitor] You drew { $line }, which cost { $count } box and lost the game.
               *[other] { $name } drew { $line }, which cost { $count } box and lost the game.
            }
       *[other]
            { $who ->
                [visitor] You drew { $line }, which cost { $count } boxes and lost the game.
               *[other] { $name } drew { $line }, which cost { $count } boxes and lost the game.
            }
    }
review-better = { $line } was better.
review-entry = Line { $number }: { $mistake }
review-before-line = Before line { $number }.
review-best-play = Best play ends: { $scores }.
review-unknown = Who wins from here is unknown.
review-end = The end.
review-graph = Graph of the final margin after each line. Step through the game to hear it.
review-graph-key =
    { $who ->
        [visitor] Bars rise while you are winning with best play. Grey is unknown.
       *[other] Bars rise while { $name } is winning with best play. Grey is unknown.
    }

## Puzzles

puzzle-goal = Goal: end with { $needed } of the { $all } boxes, or more.
puzzle-badge = Solved
puzzle-retry = Retry
puzzle-show-solution = Show solution
puzzle-solution = Solution
puzzle-status-failed = Not quite
puzzle-status-revealing = The solution
puzzle-status-solved = Solved!
puzzle-good = Good. Keep going.
puzzle-unchecked = The engine could not check that line in time, so play on and see.
puzzle-wrong =
    { $cost ->
        [one] Not that one. { $line } costs { $cost } box: you now get { $left } at best, and you need { $needed }.
       *[other] Not that one. { $line } costs { $cost } boxes: you now get { $left } at best, and you need { $needed }.
    }
puzzle-enough = That is enough boxes. Finish your turn!
puzzle-too-few =
    { $needed ->
        [one] You needed { $needed } box.
       *[other] You needed { $needed } boxes.
    }
puzzle-try-again = Try again.
puzzle-choose-retry = Choose Retry to play again.
puzzle-played-out = The computer played it out for both sides.
puzzle-played-for =
    { $who ->
        [visitor] For you: { $lines }.
       *[other] For itself: { $lines }.
    }
puzzle-not-saved = This browser’s storage is blocked or full, so your progress is not saved.

## Export, Import and Erase. $things is a list of the counts.

data-import = Import
data-erase = Erase
data-erase-label = Erase everything?
data-erase-question = Erase everything? Only an export can bring it back.
data-erase-no = Keep it
data-erase-yes = Yes, erase
data-erased = Everything was erased.
data-no-script = Export, Import or Erase needs JavaScript.
data-blocked = This browser’s storage is blocked, so nothing is stored.
data-counting = Counting what is stored…
data-nothing = Nothing is stored in this browser now.
data-stored = Stored in this browser now: { $things }.
data-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
data-solved =
    { $count ->
        [one] { $count } solved puzzle
       *[other] { $count } solved puzzles
    }
data-games =
    { $count ->
        [one] { $count } saved game
       *[other] { $count } saved games
    }
data-settings = your settings
data-consent = your answer about visit counting
data-unreadable =
    { $count ->
        [one] { $count } item that cannot be read
       *[other] { $count } items that cannot be read
    }
data-copies =
    { $count ->
        [one] { $count } copy of unreadable data
       *[other] { $count } copies of unreadable data
    }
data-imported = Imported { $things }.
data-nothing-new = That file has nothing new.
data-passed-over = A game that is under way here stays on its board; the menu can bring back the file’s.
data-too-large = That file is too large to be an export: the limit is 10 MB.
data-not-an-export = That file is not a Dots and Boxes export, or it was cut short.
data-newer = That file comes from a newer version of this site.
data-damaged = That file is damaged: its item “{ $item }” cannot be read.
data-no-room = This browser’s storage is blocked or full.
data-unchanged = Nothing was changed.

## Loading

page-load-failed = The game could not load. Try reloading the page.
page-browser-too-old = This browser is too old for the game.
page-wasm-blocked = The game needs WebAssembly, which is blocked.

## Privacy and visit counting

page-privacy-link = Privacy
page-privacy-note = Your games and statistics stay in this browser.
page-privacy-note-counting = Visits are counted only if you agree.
page-counting-off = Visit counting is off, and the game sets no cookies.
page-counting-on =
    If you agree, and only then, this site counts visits with Google Analytics. Google then sets cookies,
    and gets each page’s title and address (without anything after a “?” or “#”), your IP address and
    details of your browser. It never gets a move. If your browser sends Global Privacy Control, you are
    not asked and not counted. Your answer is stored in this browser. A no, or Erase, stops the counting
    and removes those cookies.
page-change-answer = Change my answer
# $counting is “on” if page-counting-on comes before.
page-no-other-sites =
    { $counting ->
        [on] Apart from that, this site’s pages load nothing from any other site.
       *[off] This site’s pages load nothing from any other site.
    }
page-other-sites =
    { $counting ->
        [on] Apart from that, this site’s pages may load content from { $hosts }.
       *[off] This site’s pages may load content from { $hosts }.
    }
page-other-sites-see = Those sites see your IP address, and may set cookies or count visits.
page-any-other-site = any other site
page-consent-label = Visit counting
page-consent-question = May this site count your visit with Google Analytics? It sets cookies, and never gets your moves.
page-consent-no = No, thanks
page-consent-yes = Yes, count me

## Pages

page-diagram = Diagram
page-to-move = { $name } is to move.
page-puzzle-title = Puzzle { $number }
page-draft-label = Draft.
page-draft-explanation = Only this preview shows it: the build leaves it out.
page-draft-title = { $title } (draft)
page-not-found-title = Page not found
page-not-found = There is no page at this address.
# Markdown.
page-not-found-onward = Try the [home page](/).
page-alert-note = Note
page-alert-tip = Tip
page-alert-important = Important
page-alert-warning = Warning
page-alert-caution = Caution
page-task-done = Done
page-task-to-do = To do
page-date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## The theme. A template reads theme-skip-link as site.words.skip_link.

theme-skip-link = Skip to content
theme-main-navigation = Main
theme-footer-navigation = More
theme-tags = Tags
theme-pager = Previous and next
theme-previous = Previous:
theme-next = Next:
theme-older = Older:
theme-newer = Newer:

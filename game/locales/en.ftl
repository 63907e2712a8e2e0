### Every word that a visitor sees or hears, in Fluent: https://projectfluent.org
###
### An id's first word says where its message goes. `theme-` and `page-` are written into pages by the
### generator. `puzzle-`, `progress-`, `picture-`, `tree-`, `replay-`, `analysis-`, `nimstring-`, `editor-`,
### `golem-`, `archive-`, `post-`, `drill-`, `trainer-`, `daily-`, `walkthrough-` and `worksheet-` load with the
### pages that need every widget, and `live-` with My games on a site that has a relay. The rest load with the game.
###
### In any message, $line is a line such as a1b1, $box a box such as b2, and $lines a list of lines.
### $name is what a player is called, and $who is “visitor” for the one person who plays the computer.

## Lists

list-last = { $others } and { $last }
list-next = { $others }, { $next }

## Players. A name must fit in a box: four letters at most. $number is 1 to 4, and $name a character.

name-visitor = You
# The computer's characters, from Easy to Expert: a chick, a fish, a mouse, a rabbit, a cat, a fox and an owl.
name-easy = Pip
name-casual = Finn
name-medium = Mo
name-hard = Bea
name-skilled = Kit
name-advanced = Vix
name-expert = Otto
name-one-of-the-computers = { $name }{ $number }
name-player = P{ $number }
# For a player's place in the menu, and for lines that came with a link, which nobody here drew.
colour-purple = Purple
colour-teal = Teal
colour-amber = Amber
colour-crimson = Crimson
# $count is 3 or 4.
players = { $count } players

## Levels

level-easy = Easy
level-casual = Casual
level-medium = Medium
level-hard = Hard
level-skilled = Skilled
level-advanced = Advanced
level-expert = Expert
opponent-title = { $name } · { $level }
opponent-friends = Among friends
# Each is shown under its character's name.
style-easy = Draws wherever it likes, and even walks past free boxes.
style-casual = Grabs every box, but doesn’t always spot a safe line.
style-medium = Takes every box it can, and gives away as few as it can.
style-hard = Will give you two boxes to win the rest, but never plans ahead.
style-skilled = Works out the ending, though often a little too late.
style-advanced = Works out the ending early, but sometimes loses count.
style-expert = Looks far ahead, and never slips once the end is in sight.
style-friend = Take turns on this screen.
style-crowd = Just for fun: your record only has games for two.
uncounted-played-on = This one is practice, since it carries on from an earlier game.
uncounted-from-position = This one is practice, since it didn’t start from an empty board.

## Boards

board-size = { $columns }×{ $rows }
board-with-edges = { $size } { $edges }
edges-open = Open
edges-swedish = Swedish
edges-icelandic = Icelandic

## The score and the turn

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
# $names lists those with the most boxes, in a game of three or four.
status-tied = A tie: { $names }
status-thinking = { $name } is thinking
status-review = Review
status-over = Game over
# These three stand on one line at the foot of the board: 34 letters at most.
caption-start = To start, tap between two dots.
caption-run = { $count } in a row!
caption-double-deal = Double-deal!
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
cell-played = { $cell }, played next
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
new-game-for-crowd = New game, { $size }, for { $count } players.
playing-on-in-crowd = Playing on from here, with { $count } players.
playing-on-against-computer = Playing on from here, against { $level }.
playing-on-with-friend = Playing on from here, with a friend.
brought-back = An earlier game is back.
wait-for-computer = One moment: it isn’t your turn yet.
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
fault-nothing-to-play = a Swedish 1x1 board has no line left to draw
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
picture-above = “{ $text }” is not part of a picture: only the columns’ letters may stand above it

## What a line does. $subject is a line, or one of the two messages that come first.

subject-it = It
subject-reply = The reply { $line }
reason-takes-one = { $subject } takes a box.
reason-takes-two = { $subject } takes two boxes.
reason-takes-all = { $subject } takes a box rather than pay to keep control.
reason-hands-back-two = { $subject } hands back two to keep control.
reason-hands-back-four = { $subject } hands back four to keep control.
reason-declines = { $subject } leaves the boxes on offer.
reason-safe = { $subject } is safe: it gives no box a third side.
reason-sacrifices-early =
    { $count ->
        [one] { $subject } gives away { $count } box now, rather than draw a safe line.
       *[other] { $subject } gives away { $count } boxes now, rather than draw a safe line.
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
hints-off = Hints are off in this game.
hints-in-crowd = Hints need a game for two. With more players, no line can be proven best.
# $reason is a reason- message, and $proof a proof- message.
hint = Hint: { $reason } { $proof }
# What a safe line does to the long chains. $chains is a count-long-chains message.
hint-steering =
    { $effect ->
        [makes] It makes a long chain.
        [joins] It joins long chains.
        [loops] It closes a long chain into a loop.
       *[keeps] It adds no long chain.
    } That leaves { $chains }, and you want an { $parity ->
        [even] even
       *[odd] odd
    } number.
proof-wins = Proven best: with perfect play it wins { $own }–{ $other }.
proof-draws = Proven best: with perfect play it draws { $own }–{ $other }.
proof-loses = Proven best: it saves the most boxes, but you’ll need your opponent to slip.
proof-at-least-a-win = Proven to win, though there may be a bigger win.
proof-at-least-a-draw = Proven not to lose.
proof-none = Not proven: it’s too early to see the end.
proof-estimate = It’s too early for a proof, so this is an estimate: { $chances }.
estimate =
    { $draw ->
        [0] about { $win }% to win
       *[other] about { $win }% to win and { $draw }% to draw
    }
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
count-short-chains =
    { $count ->
        [one] { $count } short chain
       *[other] { $count } short chains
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
overlay-in-crowd = The long chain rule is only for two players.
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
menu-title = Game options
menu-friend = Friend
menu-beaten = Beaten on this board
menu-size = Board
menu-starts = First go
menu-this-game = This game
menu-full-screen = Full screen
menu-show-chains = Show chains
menu-sound = Sound
menu-copy-link = Copy link
menu-bring-back = Bring back last game
menu-more-boards = More boards
menu-across = Across
menu-down = Down
menu-edges = Edges
menu-more-players = More players
menu-players = Players
# $colour is a colour- message.
menu-name = { $colour }’s name
menu-computer = Computer
menu-computer-plays = Computer plays { $colour }
menu-back = Back to the menu

## The bar with the opponent and the board

pick-opponent = Opponent: { $opponent }
pick-previous-opponent = Previous opponent
pick-next-opponent = Next opponent
pick-board = Size: { $board }
pick-smaller = Smaller board
pick-larger = Larger board
pick-zoom = Zoom in
pick-exit-full-screen = Exit full screen

## The card at the end of a game

finale-label = Result
finale-wins-against =
    { $count ->
        [1] That’s your first win against { $name } on this board.
        [one] You’ve beaten { $name } { $count } time on this board.
       *[other] You’ve beaten { $name } { $count } times on this board.
    }
finale-losses-to = { $name } has won { $count } in a row.
finale-looking = Looking for where it went wrong…
finale-no-mistake = You didn’t put a foot wrong: against perfect play, this one was lost from the start.
finale-no-mistake-found = No mistake of yours stands out. Review looks further back.
# $title is a page's.
finale-lesson = Lesson: { $title }
finale-try = Play { $name } ({ $level })
finale-again = Play again
# Only spoken. $label is the one button on the card.
finale-next = After the board is the button { $label }.
finale-close = Close, and see the board

## Notices

left-unfinished = You hadn’t finished your last game.
left-unfinished-button = Bring it back
left-unfinished-spoken = Your last game can be brought back from the menu.
other-window = This is the game from your other window.
other-window-button = Bring back this one’s
other-window-moved-on = This game has moved on in another window. Here it is as it stands.
save-unreadable = Your saved game could not be read, so this is a new one. The old data is kept.
save-erased = Your game was erased or deleted, so this is a new one.
save-refused = This browser’s storage is blocked or full. You can still play, but export your games if you want to keep them.
backup-offer = Browsers sometimes clear their storage, and Safari does after a week away. Export a copy to keep your games safe.
backup-decline = Not now
left-out-unreadable =
    { $count ->
        [one] { $count } stored item cannot be read, and is left out here. Nothing was deleted.
       *[other] { $count } stored items cannot be read, and are left out here. Nothing was deleted.
    }
tapped-another-board = You tapped while your game was loading. Here it is: tap again to draw.
link-opened = A shared position.
link-notice = This is a separate board, so your own game is safe.
link-start-over = Start over
link-leave = Back to my game
link-damaged = That link is damaged: { $fault }.
link-copied = Link copied.
link-not-copied = The link is in the address bar: copy it from there.
engine-weakened = Part of the engine could not load, so it is thinking less than usual.
exported = Exported as { $file }.
nothing-to-export = There is nothing to export.

## Beside the board

figures-title = { $board } · { $opponent }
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
record-board = Board
record-level = Level
record-caption = Won / played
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
go-archive = My games
# These three share one row on a phone: about 16 letters each.
go-friend = Play a friend
go-computer = Play the computer
go-daily = Today’s puzzle
go-invite = Play a friend by link
go-live = Invite a friend to play live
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

review-in-crowd = Review needs a game for two. With more players, no line can be proven best.
review-back = Back
review-forward = Forward
review-try-again = Try again from here
review-key-played = Played
review-key-better = Better
review-analyse = Open on the analysis board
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
review-too-deep = Before that, there are only estimates.
review-no-engine = Part of the engine could not load, so earlier positions are unknown.
review-lost-from-start = Against perfect play, the game was lost from the start.
review-lost-before = The game was already lost by then.
review-turned = Line { $number } is proven to have decided the game.
review-likely-turned = The game probably turned at line { $number }.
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
review-likely-mistake =
    { $who ->
        [visitor] You
       *[other] { $name }
    } drew { $line }, which probably lost the game. The chance of losing rose from about { $before }% to { $after }%.
review-likely-better = { $line } looks better.
review-entry = Line { $number }: { $mistake }
review-before-line = Line { $number } is next.
review-best-play = If nobody slips, it ends { $scores }.
review-unknown = It’s too early to say who wins.
review-chances =
    { $draw ->
        [0] Estimated chances: { $first } { $win }%, { $second } { $loss }%.
       *[other] Estimated chances: { $first } { $win }%, { $second } { $loss }%, a draw { $draw }%.
    }
review-end = The end.
review-graph = Graph of who was winning after each line. Step through the game to hear it.
review-graph-key =
    { $who ->
        [visitor] Bars rise while you are winning with best play. On grey, nothing is proven, and the dashed line estimates the chances.
       *[other] Bars rise while { $name } is winning with best play. On grey, nothing is proven, and the dashed line estimates the chances.
    }

## Puzzles

puzzle-goal-boxes =
    { $needed ->
        [one] Aim for { $needed } box in all.
       *[other] Aim for { $needed } boxes in all.
    }
puzzle-goal-win =
    { $needed ->
        [one] You need { $needed } box to win.
       *[other] You need { $needed } boxes to win.
    }
puzzle-badge = Solved
puzzle-retry = Retry
puzzle-show-solution = Show solution
puzzle-next-step = Next step
puzzle-solution = Solution
puzzle-key-line = The key line is { $line }, which is marked.
puzzle-no-solution = The engine could not work out the next line.
puzzle-step-draws =
    { $who ->
        [visitor] Your side draws { $lines }.
       *[other] The computer draws { $lines }.
    }
puzzle-step-takes =
    { $who ->
        [visitor] You take
       *[other] The computer takes
    } { $count ->
        [one] { $count } box.
       *[other] { $count } boxes.
    }
# A subject for the reason- messages.
puzzle-step-line =
    { $who ->
        [visitor] Your line { $line }
       *[other] The computer’s line { $line }
    }
puzzle-step-opens-chain = { $subject } opens a long chain of { $count }.
puzzle-status-failed = Not quite
puzzle-status-revealing = The solution
puzzle-status-solved = Solved!
puzzle-good = Good. Keep going.
puzzle-unchecked = The engine could not check that line in time, so play on and see.
puzzle-wrong =
    { $cost ->
        [one] Not that one. { $line } costs { $cost } box, so now you can only reach { $left }, and you need { $needed }.
       *[other] Not that one. { $line } costs { $cost } boxes, so now you can only reach { $left }, and you need { $needed }.
    }
puzzle-gives-up-control = That’s one box too many: with none left to hand back, you lose control.
puzzle-enough = That’s enough boxes. Finish your turn!
puzzle-too-few =
    { $needed ->
        [one] You needed { $needed } box.
       *[other] You needed { $needed } boxes.
    }
puzzle-try-again = Try again.
puzzle-choose-retry = Choose Retry to play again.
puzzle-watch = Watch how it would go on.
puzzle-played-out = The computer played it out for both sides.
puzzle-played-for =
    { $who ->
        [visitor] For you: { $lines }.
       *[other] For itself: { $lines }.
    }
puzzle-not-saved = This browser’s storage is blocked or full, so your progress is not saved.

## An example that the visitor plays through

walkthrough-label = Example to play through
walkthrough-show-me = Show me
walkthrough-start-again = Start again
walkthrough-onward = Keep going
walkthrough-done = Well done!
# A subject for the reason- messages.
walkthrough-that-line = That line
walkthrough-also-best = That works just as well!
walkthrough-follow = Here, draw the dashed line, { $line }.

## Progress. $count of $all are done.

progress-puzzles = { $count } of { $all } solved
progress-next-puzzle = Next unsolved
progress-lessons = { $count } of { $all } lessons finished
progress-start = Start
progress-next-lesson = Next lesson
progress-next-course = Next: { $title }
progress-finished = Finished
progress-begun = { $count } of { $all } solved

## Generated puzzles. $lines are those that win, $all the boxes on offer, and $own–$other a final score.

drill-theme =
    { $theme ->
        [claiming-boxes] Claiming boxes
        [safe-lines] Safe lines
        [cheapest-sacrifice] Cheapest sacrifice
        [pairs] Pairs
        [double-deal] Double-deal
        [count-first] Count first
        [loops] Loops
        [long-chain-rule] Long chain rule
        [best-safe-line] Best safe line
       *[early-sacrifice] Early sacrifice
    }
drill-difficulty =
    { $difficulty ->
        [easy] Easy
        [medium] Medium
       *[hard] Hard
    }
drill-prompt-claiming = There are boxes for the taking. Win in one turn.
drill-prompt-safe-line = Nearly every line gives something away. Find one that does not.
drill-prompt-giving = No safe line is left. Choose what to give away, and how.
drill-prompt-taking = Boxes are on offer. How many should you take?
drill-prompt-best-safe-line = Several lines are safe, but most of them do not win.
drill-prompt-early-sacrifice = No safe line will do.
drill-prompt-wish =
    You moved { $seat ->
        [first] first
       *[second] second
    }, so you want an { $parity ->
        [even] even
       *[odd] odd
    } number of long chains.
drill-either = { $others } or { $last }
drill-claiming = Start with { $lines }. Each box earns another line, so all { $all } are yours.
drill-safe-line = Only { $lines } gives no box a third side. Then it is your opponent who has to give.
drill-cheapest = Give away a single box, with { $lines }. Your opponent takes it, and must then give you more.
drill-pair = Give a pair by its middle, { $lines }. Open it at an end and your opponent hands it back, for { $own }–{ $other }.
drill-double-deal =
    { $count ->
        [one] Take { $count } box,
       *[other] Take { $count } boxes,
    } then hand back the last two with { $line }. Taking all { $all } would leave you to open what is left,
    and end { $own }–{ $other }.
drill-loop = Take { $count } boxes, then split the last four into two pairs. Taking all { $all } gives up control, and ends { $own }–{ $other }.
drill-take-all = Take all { $all }. Here control is not worth its price: handing back { $back } would end { $own }–{ $other }.
drill-draw = Draw { $lines }.
drill-early-sacrifice =
    { $count ->
        [one] Give away { $count } box now, with { $lines }.
       *[other] Give away { $count } boxes now, with { $lines }.
    }
drill-chains-exactly =
    { $count ->
        [1] Best play then leads to 1 long chain, and your opponent opens it.
       *[other] Best play then leads to { $count } long chains, and your opponent opens the first.
    }
drill-chains-as-wanted =
    Best play then leads to an { $parity ->
        [even] even
       *[odd] odd
    } number of long chains, and your opponent opens the first.
drill-chains-unsettled = The long chain rule does not settle this one, so count the boxes too.
drill-other-safe-lines = Any other safe line ends { $own }–{ $other } at best.
drill-safe-lines = A safe line ends { $own }–{ $other } at best.
drill-result = With best play you win { $own }–{ $other }.
drill-not-loaded = The puzzles could not be loaded. If trying again does not help, reload the page.
drill-load-again = Try again

## The trainer

trainer-no-script = The trainer needs JavaScript.
trainer-rated = A puzzle rated { $rating }
trainer-missed-before = One that you missed
trainer-tried-before = One that you have tried
trainer-from-your-game = From your own game
trainer-rating = Your rating: { $rating }
trainer-rating-up = Your rating: { $rating }, up { $change }
trainer-rating-down = Your rating: { $rating }, down { $change }
trainer-next = Next puzzle
trainer-theme = Practise
trainer-anything = Every theme
trainer-own-mistakes = My own mistakes
trainer-solved =
    { $count ->
        [one] { $count } puzzle solved unaided
       *[other] { $count } puzzles solved unaided
    }
trainer-mistake-prompt =
    { $count ->
        [one] Here you drew { $line }, which cost { $count } box. Find better.
       *[other] Here you drew { $line }, which cost { $count } boxes. Find better.
    }
trainer-mistake-explanation = With best play your boxes come to { $best }. After { $line } they came to { $left } at most.
trainer-no-mistakes = Nothing to practise yet. Review a game against the computer, and your mistakes will turn up here.
trainer-no-such-theme = “{ $text }” is not a theme: write one of { $themes }

## The puzzle of the day

daily-no-script = The puzzle of the day needs JavaScript.
daily-solved =
    { $tries ->
        [1] Solved at the first try.
       *[other] Solved in { $tries } tries.
    }
daily-solved-with-help = Solved with a hint.
daily-shown = Solution shown.
daily-streak =
    { $count ->
        [one] Streak: { $count } day.
       *[other] Streak: { $count } days.
    }
daily-would-end-streak = Seeing the solution would end your streak.
daily-would-not-count = If you look at the solution, this day won’t count as solved.
daily-keep-trying = Keep trying
daily-show-anyway = Show it anyway
daily-share = Share result
daily-headline = Dots and Boxes puzzle, { $date }
daily-copied = Copied! It won’t spoil the puzzle for anyone.
daily-new-day = It’s a new day, and there’s a new puzzle.
daily-open-new = Open it
daily-calendar = Earlier puzzles
daily-earlier-month = Earlier month
daily-later-month = Later month
# From Monday, with spaces between them.
daily-weekdays = Mo Tu We Th Fr Sa Su
daily-month =
    { $month ->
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
# Only spoken. $month is the message above.
daily-day = { $number } { $month }
daily-day-solved = { $number } { $month }, solved

## The worksheet. $seed tells one set from another.

worksheet-no-script = Making a worksheet needs JavaScript.
worksheet-no-such-sheet = it names no worksheet, so this is another one
worksheet-count = Puzzles
worksheet-difficulty = Difficulty
worksheet-shuffle = Other puzzles
worksheet-print = Print
worksheet-title = Dots and Boxes puzzles: { $difficulty }, set { $seed }
worksheet-answers = Answers: { $difficulty }, set { $seed }
worksheet-name = Name
# It must fit in a box: four letters at most.
worksheet-opponent = Them
worksheet-how = It is your turn in each puzzle. Draw your best line. If there are boxes to take, show how many you take, and any line that hands the rest back. Boxes marked { $other } are your opponent’s.
worksheet-task = { $prompt } You need { $needed } boxes to win.

## A tree of moves, in a replay or on the analysis board. $number counts lines from 1.

tree-label = Moves and variations
tree-variation = Variation
tree-keys = In the list, ← and → go back and forward, and ↑ and ↓ change variation.
tree-starting-position = Starting position
tree-start = Start
tree-end = End
tree-at-start = The start.
# $drew is a “drew” message.
tree-at-line = Line { $number }: { $drew }
tree-also-tried = Other lines here: { $lines }.
tree-fault-open-comment = the comment “{ $text }” is never closed with a curly bracket
tree-fault-long-comment = the comment “{ $text }” has more than { $most } characters
tree-fault-open-variation = a variation is never closed with “)”
tree-fault-stray-mark = “{ $text }” closes something that was never opened
tree-fault-no-line-before = “{ $text }” must come after the line that it is about
tree-fault-same-line = a variation in place of { $line } starts with { $line } too: start it at the first line that differs
tree-fault-too-large = there are more than { $most } lines in all
replay-label = Annotated game

## The analysis board. $own is the boxes of the player to move, and $other the opponent's.

analysis-label = Analysis board
analysis-no-script = Analysis needs JavaScript.
analysis-wins = { $name } wins { $own }–{ $other }
analysis-draws = Draw, { $own }–{ $other }
analysis-loses = { $name } loses { $own }–{ $other }
# $outcome is one of the three messages above.
analysis-row = { $outcome }: { $lines }.
analysis-row-estimate = Estimate for { $line }: { $chances }.
analysis-all-equal = { $outcome }, whichever line comes next.
analysis-cell-best = { $cell }, best: { $outcome }
analysis-cell-proven = { $cell }: { $outcome }
analysis-cell-unproven = { $cell }, not proven
analysis-cell-estimate = { $cell }, estimated at { $chances }
analysis-key = A number is proven: it’s how far { $name } ends ahead after that line, if nobody slips. Wins have a ring, and the best lines are filled in. A percentage is only an estimate of the chance of winning.
analysis-values = Lines, best first
analysis-thinking = Thinking. Lines proven: { $count } of { $all }.
analysis-stopped = Stopped. Lines proven: { $count } of { $all }.
analysis-complete = Every line is proven.
analysis-too-open = There are still too many possibilities to prove anything.
analysis-no-engine = The engine could not load.
analysis-in-crowd = With more than two players, no line can be proven best.
analysis-stop = Stop
analysis-think = Think
analysis-comment = Comment on this position
analysis-promote = Make main line
analysis-promoted = This is now the main line.
analysis-delete-line = Delete from here
analysis-deleted = Deleted.
analysis-restored = It is back.
analysis-deleted-lines =
    { $count ->
        [one] { $count } line deleted.
       *[other] { $count } lines deleted.
    }
analysis-full = One analysis holds { $most } lines at most. Delete a variation to make room.
analysis-open-title = Open or set up a game
analysis-paste = Paste moves, a picture, a link or a Little Golem record
analysis-open = Open
analysis-not-opened = That cannot be opened: { $fault }.
analysis-fault-cut-short = the link was cut short
analysis-fault-no-position = the link holds no position
analysis-fault-too-long = the text is longer than 8 MB
analysis-fault-by-link = a game by link can be analysed once it has ended
analysis-play-title = Play from here
analysis-play = Play
analysis-share-title = Share or save
analysis-copy-notation = Copy as text
analysis-copy-golem = Copy for Little Golem
analysis-save-picture = Save picture
analysis-output = Text to copy
analysis-copied = Copied.
analysis-not-copied = The clipboard could not be used. Copy it from the box below.
analysis-too-long-for-link = This analysis is too long for a link. Copy it as text instead.
analysis-earlier-title = Earlier analyses
analysis-none-earlier = When you open another game, the one on the board is kept here.
# $beginning is in notation.
analysis-earlier = { $date }: { $beginning } (lines: { $lines }, comments: { $comments })
analysis-unreadable = A saved analysis could not be read. Its data is kept.
analysis-erased = Your analysis was erased or deleted in another window.
analysis-place-deleted = The position that was showing was deleted in another window.
analysis-not-saved = This browser’s storage is blocked or full, so this analysis is not saved. Copy it as text to keep it.

## Nimstring. $first is a region's first box.

nimstring-title = Nimstring
nimstring-show = Show each region’s value
nimstring-region =
    { $count ->
        [one] { $count } box at { $first }: { $value }
       *[other] { $count } boxes from { $first }: { $value }
    }
nimstring-working = working…
nimstring-unknown = not worked out in time
nimstring-loony = ☽, loony
nimstring-choice = { $name } may take all or hand some back, and so can have control.
nimstring-wins = Together: { $value }. { $name } can win the fight for control.
nimstring-loses = Together: ∗0. { $name } loses the fight for control.
nimstring-key = Nimstring leaves out the score, so control may still cost more than it earns.

## Setting up a position

editor-begin = Set up a position
editor-status = Setting up
editor-help = Choose a line to draw it or rub it out. Choose the middle of a box to change its owner.
editor-changed = { $cell }.
editor-possible = This position is possible.
editor-impossible = Not possible yet: { $fault }.
editor-to-move = { $name } to move
editor-finish = Analyse it
editor-clear = Clear
editor-cancel = Cancel
editor-cancelled = The position that you were setting up is put away.

## Little Golem's records. $text is a turn as it was written, and $fault one of the others.

golem-fault = turn { $number }, “{ $text }”: { $fault }
golem-not-a-turn = write a turn as ;b[hdb] or ;r[vce]
golem-only-headers = this record has headers, but no size and no turns
golem-not-a-line = “{ $text }” is not a line: write h or v, a row and a column, such as hdb
golem-out-of-turn = it is the other player’s turn
golem-goes-on = { $line } claims no box, so the turn ends there
golem-stops-early = { $line } claims a box, so the turn must go on
golem-after-the-end = the game goes on after it was given up
golem-cannot-hold = Little Golem’s format holds only games of two from an empty, square board.

## My games

archive-no-script = Your games need JavaScript.
archive-filter = Show
archive-all = All
archive-your-turn = Your turn
archive-their-turn = Their turn
archive-unsent = Send your turn
archive-unfinished = Unfinished
archive-won = Won
archive-lost = Lost
archive-drawn = Drawn
archive-won-by = { $name } won
archive-standing = { $status }: { $scores }
archive-first-ending = This was the first ending, so it’s the one that counts.
archive-later-way = You also played it another way, just for practice. { $standing }
archive-opponent = Opponent
archive-anyone = Anyone
archive-friends = Friends on this screen
archive-by-link = Friends elsewhere
archive-friend-by-link = A friend, by link
archive-named-by-link = { $name }, by link
archive-live = Live game
archive-named-live = { $name }, live
archive-resigned =
    { $who ->
        [visitor] You resigned
       *[other] { $name } resigned
    }
archive-no-relay = That link is for a live game, and this site has none at the moment.
archive-undated = Date not known
archive-empty = No games yet. Play one, and you’ll find it here.
archive-none-fit = None of your games match.
archive-count =
    { $count ->
        [one] { $count } game.
       *[other] { $count } games, newest first.
    }
archive-range = Games { $first } to { $last } of { $count }, newest first.
archive-newer = Newer
archive-older = Older
archive-open = Open
archive-resume = Resume
archive-analyse = Analyse
archive-delete = Delete
archive-delete-label = Delete { $title }
archive-deleted = The game is deleted.
archive-deleted-with-result = The game is deleted, and no longer counts in your statistics.
# $count is 2 or more.
archive-deleted-several = { $count } games are deleted. Undo brings them back, one at a time.

## Play by link

post-take-turn = Take your turn, then send the link.
post-send-turn = Now send the link to your friend. They’ll take their turn and send one back.
post-turn-unfinished = Your friend still has a line to draw. Ask them to finish their turn and send the link again.
post-send-result = The game is over. Send the link, so that your friend sees how it ended.
post-send = Send link
post-copied = Link copied. Paste it in a message to your friend.
post-name = Your name, which goes in the link
post-link = The link to send
post-back-to-list = Back to my games
post-old-link = That is an old link. Here is the game as it stands now.
post-changed = That link changes earlier lines. Both versions are kept, and this is the one you had.
post-drew-for-you = That link has lines for you that were not drawn in this browser. Both versions are kept, and this is the one you had.
post-use-theirs = Use the link’s
post-swapped = This is the other version. Both are kept.
post-swap-back = Change back
post-other-seat = I am the other player
post-other-versions = Other versions of this game
post-version = Use the one where line { $number } is { $line }
post-gone = That game was erased or deleted in another window.
post-not-saved = This browser’s storage is blocked or full, so games are not being kept. A game by link goes on in its links.
post-fault-cut-short = it was cut short
post-fault-other-board = it is not for the board that its game began on, or not for two players

## Live games. $count is the number of players.

live-title = Live game
live-invite = Send this link to a friend, or let them scan the code.
live-qr-code = QR code of the invitation
live-on-this-screen = Play on this screen
live-by-link = Play by sending links
live-invited = You’re invited to a game for { $count }, on a { $board } board.
live-name = Your name
live-join = Join the game
live-join-note = Joining connects you to this site’s relay, which passes on the moves but cannot read them.
live-already-in = You already have a seat in this game.
live-join-as-another = Join as another player
live-full = Every seat in this game is taken. Ask your friend for a new invitation.
live-awaits-seat = You’ll get your seat as soon as the player who invited you is here.
live-connected = connected
live-connecting = connecting…
live-not-joined = hasn’t joined yet
live-away = away
live-unknown = out of reach
live-is-connected = { $name } is here.
live-is-away = { $name } is away.
live-unreachable = The relay can’t be reached, so this page will keep trying. Meanwhile you can send the game so far as a link.
live-forgotten = The relay no longer has { $name }’s side of the game. Any move of theirs will come when they’re back. You can also send them the game so far as a link.
live-take-back = Ask to take back
live-asks = { $name } asks to take back their last line.
live-allow = Allow it
live-refuse = Say no
live-awaits-answer = You’ve asked to take back your last line.
live-refused = The answer is no, so your line stays.
live-resign = Resign
live-resign-question = Resign, and end this game?
live-resign-yes = Yes, resign
live-resigned =
    { $who ->
        [visitor] You resigned.
       *[other] { $name } resigned.
    }
live-wants-rematch = { $name } wants to play again.
live-awaits-rematch = { $name } hasn’t joined the new game yet.
live-withdrawn = This invitation has been withdrawn. Ask your friend for a new one.
live-new-link = This is a new link. The one before no longer works.
live-cannot-join = The relay can’t be reached, so this page will keep trying. Your friend can also send you the game so far as a link.
live-not-sent = Not sent yet
live-resign-no = Keep playing
live-rematch-begun = New game.
live-not-stored = That live game isn’t in this browser. Open its invitation instead.
live-not-saved = This browser’s storage is blocked or full. If you close or reload this page, you’ll lose your seat.

## Export, Import and Erase. $things is a list of the counts.

data-import = Import
data-erase = Erase
data-erase-label = Erase everything?
data-erase-question = Erase everything? Only an export can bring it back.
data-erase-no = Keep it
data-erase-yes = Yes, erase
data-erased = Everything stored here was erased.
data-erased-but-copy = Everything of yours that was stored here was erased. The offline copy of the site is left: it holds nothing about you.
data-erased-only-here = The site in a tab, on a home screen and in another site’s frame can each have storage of their own, with its own Erase.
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
data-tries =
    { $count ->
        [one] { $count } try at a puzzle
       *[other] { $count } tries at puzzles
    }
data-mistakes =
    { $count ->
        [one] { $count } mistake to practise
       *[other] { $count } mistakes to practise
    }
data-games =
    { $count ->
        [one] { $count } saved game
       *[other] { $count } saved games
    }
data-studies =
    { $count ->
        [one] { $count } analysis
       *[other] { $count } analyses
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
data-importing = Importing…
data-imported = Imported { $things }.
data-nothing-new = That file has nothing new.
data-left-out = The newest came first, and there was no room for { $things }. Keep the file: it still has them.
data-passed-over = A game that is under way here stays on its board; the menu can bring back the file’s.
data-too-large = That file is too large to be an export: the limit is 32 MB.
data-not-an-export = That file is not a Dots and Boxes export, or it was cut short.
data-newer = That file comes from a newer version of this site.
data-damaged = That file is damaged: its item “{ $item }” cannot be read.
data-no-room = This browser’s storage is blocked or full.
data-unchanged = Nothing was changed.

## Loading

page-load-failed = The game could not load. Try reloading the page.
page-browser-too-old = This browser is too old for the game.
page-wasm-blocked = The game needs WebAssembly, which is blocked.
page-frame-sandboxed = This frame stops the game. Its sandbox must also have allow-same-origin.

## Privacy and visit counting

page-privacy-link = Privacy
page-privacy-note = Your games and statistics stay in this browser.
# In place of page-privacy-note, where pages use scripts that work for other sites.
page-privacy-note-scripts = The game keeps your games and statistics in this browser, where scripts from other sites can read them.
page-privacy-note-counting = Visits are counted only if you agree.
page-privacy-note-live = In a live game, your moves and name go to the other players, encrypted.
page-frame-summary = Your games are kept in this frame: export or erase them
page-frame-storage = A frame on another site has storage of its own, which the site’s privacy page cannot reach. Safari keeps it only for this visit.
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
page-other-sites-redirect = They may also pass a request on to another site.
page-other-scripts =
    This site’s pages can run scripts that come from, or send data to, { $hosts }. Such a script may count
    your visits without asking. It can read and send a page’s whole address, with any moves and names after the
    “#”, and all that this site stores in your browser.
# $name is the cache's.
page-offline-copy =
    So that it works with no network, this site keeps a copy of its own pages and files in your browser’s
    cache storage, under a name that starts with “{ $name }”. The copy is the same for everyone, and holds
    nothing about you, so Erase leaves it. Clearing this site’s data in your browser’s settings removes it.
page-relay =
    When you make an invitation to a live game, or join or return to one, and only then, your browser connects to a relay at { $host }.
    The relay sees your IP address, which browser you use, when you are connected, who else is in the same game,
    and the time and size of each message. It cannot read or change your moves or your name: they are encrypted
    with a key that is only in the invitation and in the players’ browsers. Anyone who has the invitation can read
    them. The relay is asked to keep your last message for 30 days, so that a friend can catch up, and Erase does
    not reach that copy. An export holds the keys to your live games, so keep it to yourself.
page-relay-own-host = this site’s own address
page-any-other-site = any other site
page-consent-label = Visit counting
page-consent-question = May this site count your visit with Google Analytics? It sets cookies, and never gets your moves.
page-consent-no = No, thanks
page-consent-yes = Yes, count me

## Pages

# In the language itself, for the switcher.
page-language-name = English
page-diagram = Diagram
page-to-move =
    { $who ->
        [visitor] It’s your turn.
       *[other] It’s { $name }’s turn.
    }
page-numbered-line = { $number }. { $name } { $line }
page-instead = Or instead:
# The comment on the position that the analysis board opens with.
page-analysis-example = One line wins here, and all the others lose. Draw any line to see what follows, or press Start for an empty board.
page-puzzle-title = Puzzle { $number }
page-puzzles-title = Puzzles
page-puzzles-introduction = It is your turn in each one. Play it out: any line that still reaches the goal counts.
page-draft-label = Draft.
page-draft-explanation = Only this preview shows it: the build leaves it out.
page-draft-future = Its date has not come yet, so only this preview shows it.
page-draft-expired = It has expired, so only this preview shows it.
page-draft-title = { $title } (draft)
page-tag-title = Tagged “{ $tag }”
page-list-title = { $title }, page { $number }
page-list-position = Page { $number } of { $count }
page-all-pages = All pages
page-list-previous = Previous page
page-list-next = Next page
page-not-found-title = Page not found
page-not-found = There is no page at this address.
page-not-found-offline = The site cannot be reached, and its offline copy has nothing at this address. Try again when you are online.
# Markdown.
page-not-found-onward = Try the [home page](/).
page-alert-note = Note
page-alert-tip = Tip
page-alert-important = Important
page-alert-warning = Warning
page-alert-caution = Caution
page-task-done = Done
page-task-to-do = To do
page-code-copy = Copy
page-code-copied = Copied
page-code-not-copied = Not copied
page-footnotes = Footnotes
page-footnote-back = Back to the text
# In place of the colour- messages, on a site that has pens of other colours.
page-pen-number = Player { $number }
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
theme-languages = Languages
theme-tags = Tags
theme-pager = Previous and next
theme-previous = Previous:
theme-next = Next:
theme-older = Older:
theme-newer = Newer:
theme-menu = Menu
theme-contents = On this page
theme-section = In this section
theme-trail = You are here
theme-search = Search
theme-close = Close
page-lesson = Lesson { $number } of { $count }
page-search-more = More results
page-search-none = Nothing was found.
page-search-found = Pages found: { $number }
page-search-failed = The search could not load. Try reloading the page.

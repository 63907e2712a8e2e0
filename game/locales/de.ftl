### Deutsch. Written by a model, and not yet checked by a native speaker. en.ftl explains each message.

list-last = { $others } und { $last }
list-next = { $others }, { $next }

name-visitor = Du
name-easy = Pip
name-casual = Finn
name-medium = Mo
name-hard = Bea
name-skilled = Kit
name-advanced = Vix
name-expert = Otto
name-one-of-the-computers = { $name }{ $number }
name-player = S{ $number }
colour-purple = Lila
colour-teal = Türkis
colour-amber = Ocker
colour-crimson = Rot
players = { $count } Spieler

level-easy = Leicht
level-casual = Locker
level-medium = Mittel
level-hard = Schwer
level-skilled = Stark
level-advanced = Profi
level-expert = Experte
opponent-title = { $name } · { $level }
opponent-friends = Unter Freunden
style-easy = Zieht einfach drauflos und lässt sogar geschenkte Kästchen liegen.
style-casual = Schnappt sich jedes Kästchen, übersieht aber manche sichere Linie.
style-medium = Nimmt jedes Kästchen und gibt so wenige wie möglich ab.
style-hard = Schenkt dir zwei Kästchen und holt sich den Rest, plant aber nie voraus.
style-skilled = Rechnet das Endspiel durch, nur oft ein bisschen zu spät.
style-advanced = Rechnet das Endspiel früh durch, verzählt sich aber manchmal.
style-expert = Denkt weit voraus und patzt nie, sobald das Ende in Sicht ist.
style-friend = Ihr wechselt euch an diesem Gerät ab.
style-crowd = Nur zum Spaß: In deine Statistik kommen nur Spiele mit zwei Spielern.
uncounted-played-on = Dieses Spiel ist nur zum Üben, denn es setzt ein früheres fort.
uncounted-from-position = Dieses Spiel ist nur zum Üben, denn es hat nicht auf dem leeren Brett begonnen.

board-size = { $columns }×{ $rows }
board-with-edges = { $size } { $edges }
edges-open = Offen
edges-swedish = Schwedisch
edges-icelandic = Isländisch

score-of = { $name } { $boxes }
status-turn =
    { $who ->
        [visitor] Du bist dran
       *[other] { $name } ist dran
    }
status-turn-again =
    { $who ->
        [visitor] Du bist noch mal dran
       *[other] { $name } ist noch mal dran
    }
status-won =
    { $who ->
        [visitor] Du gewinnst!
       *[other] { $name } gewinnt!
    }
status-drawn = Unentschieden!
status-tied = Gleichstand: { $names }
status-thinking = { $name } überlegt
status-review = Rückblick
status-over = Das Spiel ist aus
caption-start = Los: Tippe zwischen zwei Punkte.
caption-run = { $count } am Stück!
caption-double-deal = Doppelopfer!
status-loading = Lädt …
status-no-script = Zum Spielen ist JavaScript nötig.
standing = Stand: { $scores }. { $status }.
standing-at-end = Das Spiel ist aus. Stand: { $scores }. { $status }

board-label = Brett, { $columns } mal { $rows } Kästchen. Cursor auf { $cell }
line-in-words = { $from } bis { $to }
cell-drawn = { $words }, gezogen
cell-not-drawn = { $words }, nicht gezogen
cell-claimed =
    { $who ->
        [visitor] Kästchen { $box }, gehört dir
       *[other] Kästchen { $box }, gehört { $name }
    }
cell-unclaimed = Kästchen { $box }, frei, { $sides } von 4 Seiten
cell-marked = { $cell }, markiert
cell-played = { $cell }, als Nächstes gespielt
cell-safe = { $cell }, sicher
cell-in-chain = { $cell }, in einer Kette der Länge { $boxes }
cell-in-loop = { $cell }, in einem Ring der Länge { $boxes }
cell-is-no-line = { $cell }. Geh zum Ziehen auf eine Linie.

diagram-empty = Ein leeres Brett mit { $columns } mal { $rows } Kästchen.
diagram-full = Ein Brett mit { $columns } mal { $rows } Kästchen. Alle Linien sind gezogen.
diagram-drawn = Ein Brett mit { $columns } mal { $rows } Kästchen. Gezogen: { $lines }.
diagram-undrawn = Ein Brett mit { $columns } mal { $rows } Kästchen. Alle Linien sind gezogen, außer { $lines }.
diagram-just-drawn = Gerade gezogen: { $lines }.
diagram-owned =
    { $who ->
        [visitor] Du hast
       *[other] { $name } hat
    } { $count ->
        [one] das Kästchen
       *[other] die Kästchen
    } { $boxes }.
diagram-chain = Es gibt eine Kette der Länge { $count }: { $boxes }.
diagram-loop = Es gibt einen Ring der Länge { $count }: { $boxes }.
diagram-marked-lines = Markiert: { $lines }.
diagram-marked-box = Kästchen { $box } ist markiert.
diagram-labelled-box = Kästchen { $box } ist mit { $label } beschriftet.

drew =
    { $who ->
        [visitor] Du hast { $lines } gezogen.
       *[other] { $name } hat { $lines } gezogen.
    }
line-claiming =
    { $count ->
        [one] { $line } (schließt das Kästchen { $boxes })
       *[other] { $line } (schließt die Kästchen { $boxes })
    }
undone = Zurückgenommen: { $lines }.
new-game-against-computer = Neues Spiel, { $size }, auf Stufe { $level }.
new-game-with-friend = Neues Spiel, { $size }, zu zweit.
new-game-for-crowd = Neues Spiel, { $size }, für { $count } Spieler.
playing-on-in-crowd = Von hier geht es mit { $count } Spielern weiter.
playing-on-against-computer = Von hier geht es auf Stufe { $level } weiter.
playing-on-with-friend = Von hier geht es zu zweit weiter.
brought-back = Ein früheres Spiel ist wieder da.
wait-for-computer = Einen Moment, du bist noch nicht dran.
game-is-over = Das Spiel ist aus.
nothing-to-undo = Es gibt nichts rückgängig zu machen.
nothing-to-redo = Es gibt nichts wiederherzustellen.
refused = { $fault }.
offers-none = Kein Kästchen hat drei Seiten.
offers = Drei Seiten: { $offers }.
offer = Kästchen { $box } (es fehlt { $line })

fault-empty = die Stellung ist leer: Beginne mit einer Größe, etwa 4x4
fault-not-a-size = „{ $text }“ ist keine Größe: Schreibe Spalten x Zeilen, etwa 4x4
fault-size-out-of-range = „{ $text }“ geht nicht: Ein Brett hat 1 bis 10 Kästchen in jeder Richtung
fault-not-a-line = „{ $text }“ ist keine Linie: Schreibe ihre beiden Punkte, etwa a1b1
fault-diagonal = { $text } ist schräg: Eine Linie ist waagerecht oder senkrecht
fault-not-neighbours = { $text } verbindet keine benachbarten Punkte
fault-off-every-board = { $text } liegt außerhalb des Bretts
fault-off-board = { $text } liegt außerhalb des { $size }-Bretts
fault-repeated = { $line } ist schon gezogen
fault-repeated-as = { $text } wiederholt die schon gezogene Linie { $line }
fault-players = „{ $text }“ geht nicht: Ein Spiel hat 2 bis 4 Spieler
fault-nothing-to-play = auf einem schwedischen 1x1-Brett bleibt keine Linie zu ziehen
fault-not-for-two = dieses Spiel hat mehr als zwei Spieler
fault-not-an-owner = „{ $text }“ nennt weder ein Kästchen noch das Zugrecht samt Spieler, wie b2:A oder turn:B
fault-no-turn = nach „set“ muss stehen, wer dran ist, etwa turn:A
fault-unowned = Kästchen { $box } hat vier Seiten und braucht einen Besitzer
fault-unfinished = Kästchen { $box } hat einen Besitzer, aber keine vier Seiten
fault-shared = Kästchen { $box } hat zwei Besitzer
fault-no-such-seat = in diesem Spiel gibt es keinen Spieler { $seat }
fault-not-a-setting = „{ $text }“ ist keine Einstellung
picture-size = ein Bild hat 2 bis 11 Punkte in jeder Richtung, als `+` geschrieben, mit drei Zeichen dazwischen
picture-unexpected =
    in Zeile { $row } des Bildes steht „{ $text }“, wo { $expected ->
        [dot] ein Punkt, also +, hingehört
        [across] --- oder drei Leerzeichen hingehören
        [down] | oder ein Leerzeichen hingehört
        [owner] A, B oder nichts hingehört
       *[end] die Zeile enden müsste
    }
picture-owners = { $fault }: Schreibe A oder B in jedes Kästchen mit vier Seiten, und in kein anderes
picture-turn = „{ $text }“ gehört nicht zu einem Bild: Schreibe ans Ende „A to move“ oder „B to move“
picture-above = „{ $text }“ gehört nicht zu einem Bild: Darüber dürfen nur die Buchstaben der Spalten stehen

subject-it = Diese Linie
subject-reply = Die Antwort { $line }
reason-takes-one = { $subject } nimmt ein Kästchen.
reason-takes-two = { $subject } nimmt zwei Kästchen.
reason-takes-all = { $subject } nimmt ein Kästchen, statt für die Kontrolle zu zahlen.
reason-hands-back-two = { $subject } gibt zwei zurück, um die Kontrolle zu behalten.
reason-hands-back-four = { $subject } gibt vier zurück, um die Kontrolle zu behalten.
reason-declines = { $subject } lässt die angebotenen Kästchen liegen.
reason-safe = { $subject } ist sicher: Kein Kästchen bekommt eine dritte Seite.
reason-sacrifices-early = { $subject } opfert jetzt { $count } Kästchen, statt eine sichere Linie zu ziehen.
reason-pair = { $subject } opfert ein Paar in der Mitte. So lässt es sich nicht zurückgeben.
reason-opens-loop = { $subject } öffnet einen Ring aus { $count } Kästchen, bei dem die Kontrolle vier kostet.
reason-gives-fewest =
    { $count ->
        [1] { $subject } gibt nur ein Kästchen ab.
       *[other] { $subject } gibt { $count } Kästchen ab, weniger geht nicht.
    }
reason-gives = { $subject } gibt { $count } Kästchen ab.

hint-looking = Ein Tipp kommt gleich …
hints-off = In diesem Spiel gibt es keine Tipps.
hints-in-crowd = Tipps gibt es nur bei zwei Spielern. Bei mehr lässt sich nicht beweisen, welche Linie die beste ist.
hint = Tipp: { $reason } { $proof }
hint-steering =
    { $effect ->
        [makes] Sie bildet eine lange Kette.
        [joins] Sie verbindet lange Ketten.
        [loops] Sie schließt eine lange Kette zum Ring.
       *[keeps] Sie bildet keine neue lange Kette.
    } Das ergibt { $chains }, und du willst eine { $parity ->
        [even] gerade
       *[odd] ungerade
    } Anzahl.
proof-wins = Besser geht es nachweislich nicht: Bei perfektem Spiel gewinnst du { $own }:{ $other }.
proof-draws = Besser geht es nachweislich nicht: Bei perfektem Spiel endet es { $own }:{ $other }.
proof-loses = Besser geht es nachweislich nicht: Das rettet die meisten Kästchen, aber dein Gegner muss noch einen Fehler machen.
proof-at-least-a-win = Das gewinnt nachweislich, auch wenn vielleicht ein höherer Sieg drin ist.
proof-at-least-a-draw = Das reicht nachweislich mindestens zum Unentschieden.
proof-none = Nicht bewiesen: Das Ende ist noch zu weit weg.
proof-estimate = Für einen Beweis ist es zu früh, das ist also eine Schätzung: { $chances }.
estimate =
    { $draw ->
        [0] etwa { $win } % auf Sieg
       *[other] etwa { $win } % auf Sieg und { $draw } % auf Remis
    }
proof-no-engine = Nicht bewiesen: Ein Teil der Engine wurde nicht geladen.
count-long-chains =
    { $count ->
        [one] { $count } lange Kette
       *[other] { $count } lange Ketten
    }
count-long-chains-so-far =
    { $count ->
        [one] bisher { $count } lange Kette
       *[other] bisher { $count } lange Ketten
    }
count-short-chains =
    { $count ->
        [one] { $count } kurze Kette
       *[other] { $count } kurze Ketten
    }
count-loops =
    { $count ->
        [one] { $count } Ring
       *[other] { $count } Ringe
    }
count-safe-lines =
    { $count ->
        [one] { $count } sichere Linie
       *[other] { $count } sichere Linien
    }
overlay-shown = { $chains }, { $loops }, { $safe }.
overlay-in-crowd = Die Regel der langen Ketten gilt nur bei zwei Spielern.
overlay-hidden = Ketten ausgeblendet.

game-label = Käsekästchen-Spiel
button-new-game = Neu
button-undo = Rückgängig
button-redo = Vor
button-hint = Tipp
button-review = Rückblick
button-export = Exportieren
menu = Menü
menu-title = Spieloptionen
menu-friend = Zu zweit
menu-beaten = Auf diesem Brett besiegt
menu-size = Brett
menu-starts = Wer fängt an?
menu-this-game = Dieses Spiel
menu-full-screen = Vollbild
menu-show-chains = Ketten zeigen
menu-sound = Ton
menu-copy-link = Link kopieren
menu-bring-back = Letztes Spiel zurückholen
menu-more-boards = Mehr Bretter
menu-across = Breite
menu-down = Höhe
menu-edges = Rand
menu-more-players = Mehr Spieler
menu-players = Spieler
menu-name = Name für { $colour }
menu-computer = Computer
menu-computer-plays = Der Computer spielt { $colour }
menu-back = Zurück zum Menü

pick-opponent = Gegner: { $opponent }
pick-previous-opponent = Voriger Gegner
pick-next-opponent = Nächster Gegner
pick-board = Größe: { $board }
pick-smaller = Kleineres Brett
pick-larger = Größeres Brett
pick-zoom = Heranzoomen
pick-exit-full-screen = Vollbild beenden

finale-label = Ergebnis
finale-wins-against =
    { $count ->
        [1] Das ist dein erster Sieg gegen { $name } auf diesem Brett.
       *[other] Du hast { $name } auf diesem Brett schon { $count }-mal besiegt.
    }
finale-losses-to = { $name } hat { $count }-mal in Folge gewonnen.
finale-looking = Mal sehen, wo es schiefging …
finale-no-mistake = Du hast alles richtig gemacht: Gegen perfektes Spiel war hier von Anfang an nichts zu holen.
finale-no-mistake-found = Auf den ersten Blick hast du keinen Fehler gemacht. Der Rückblick schaut weiter zurück.
finale-lesson = Lektion: { $title }
finale-try = Gegen { $name } ({ $level })
finale-again = Noch mal spielen
finale-next = Nach dem Brett kommt die Schaltfläche „{ $label }“.
finale-close = Schließen und das Brett ansehen

left-unfinished = Dein letztes Spiel war noch nicht zu Ende.
left-unfinished-button = Zurückholen
left-unfinished-spoken = Dein letztes Spiel lässt sich im Menü zurückholen.
other-window = Das ist das Spiel aus deinem anderen Fenster.
other-window-button = Spiel dieses Fensters zurückholen
other-window-moved-on = Dieses Spiel ging in einem anderen Fenster weiter. So steht es jetzt.
save-unreadable = Dein gespeichertes Spiel war nicht lesbar, darum ist dies ein neues. Die alten Daten bleiben erhalten.
save-erased = Dein Spiel wurde gelöscht, darum ist dies ein neues.
save-refused = Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst trotzdem spielen, aber exportiere deine Spiele, wenn du sie behalten willst.
backup-offer = Browser leeren manchmal ihren Speicher, Safari schon nach einer Woche ohne Besuch. Exportiere eine Kopie, damit deine Spiele sicher sind.
backup-decline = Nicht jetzt
left-out-unreadable =
    { $count ->
        [one] { $count } gespeicherter Eintrag ist nicht lesbar und fehlt hier. Nichts wurde gelöscht.
       *[other] { $count } gespeicherte Einträge sind nicht lesbar und fehlen hier. Nichts wurde gelöscht.
    }
tapped-another-board = Du hast getippt, als dein Spiel noch geladen wurde. Jetzt ist es da: Tippe noch einmal, um zu ziehen.
link-opened = Eine geteilte Stellung.
link-notice = Das hier ist ein Extrabrett. Deinem eigenen Spiel passiert nichts.
link-start-over = Von vorn
link-leave = Zu meinem Spiel
link-damaged = Dieser Link ist beschädigt: { $fault }.
link-copied = Link kopiert.
link-not-copied = Der Link steht in der Adresszeile: Kopiere ihn von dort.
engine-weakened = Ein Teil der Engine wurde nicht geladen, darum rechnet sie weniger als sonst.
exported = Exportiert als { $file }.
nothing-to-export = Es gibt nichts zu exportieren.

figures-title = { $board } · { $opponent }
figure-played = Gespielt
figure-won = Gewonnen
figure-win-rate = Siegquote
figure-streak = Serie
figure-best-streak = Beste Serie
figure-best-time = Bestzeit
percent = { $number } %
figures-may-be-short =
    { $count ->
        [one] { $count } gespeicherter Eintrag ist
       *[other] { $count } gespeicherte Einträge sind
    } nicht lesbar, darum können diese Zahlen zu niedrig sein. Nichts wurde gelöscht.
record-title = Alle Größen und Stufen
record-board = Brett
record-level = Stufe
record-caption = Gewonnen / gespielt
moves-title = Züge
moves-list = Zugliste
moves-claiming = { $lines } ({ $count } Kästchen)
moves-type = Linie eingeben
moves-draw = Ziehen
moves-offers = Kästchen mit drei Seiten
go-archive = Meine Spiele
go-friend = Zu zweit spielen
go-computer = Gegen Computer
go-daily = Tagesrätsel
go-invite = Per Link spielen
go-live = Zu einem Live-Spiel einladen
keys-title = Tasten
keys-arrows = Pfeile
keys-enter = Enter oder Leertaste
key-move = bewegen
key-draw = ziehen
key-undo = rückgängig
key-new-game = neues Spiel
key-hint = Tipp
key-full-screen = Vollbild
key-offers = Kästchen mit drei Seiten

review-in-crowd = Den Rückblick gibt es nur bei zwei Spielern. Bei mehr lässt sich nicht beweisen, welche Linie die beste ist.
review-back = Zurück
review-forward = Weiter
review-try-again = Ab hier neu versuchen
review-key-played = Gespielt
review-key-better = Besser
review-analyse = Auf dem Analysebrett öffnen
review-working = Die Suche läuft vom Ende her: Linie { $number } …
review-whole-game =
    { $count ->
        [0] Kein Fehler im ganzen Spiel.
       *[other] { $count } Fehler im ganzen Spiel.
    }
review-after-line =
    { $count ->
        [0] Kein Fehler nach Linie { $number }.
       *[other] { $count } Fehler nach Linie { $number }.
    }
review-too-deep = Davor gibt es nur Schätzungen.
review-no-engine = Ein Teil der Engine fehlt, darum sind frühere Stellungen unbekannt.
review-lost-from-start = Gegen perfektes Spiel war die Partie von Anfang an verloren.
review-lost-before = Da war das Spiel schon verloren.
review-turned = Linie { $number } hat die Partie nachweislich entschieden.
review-likely-turned = Wahrscheinlich ist die Partie bei Linie { $number } gekippt.
review-mistake =
    { $who ->
        [visitor] Du hast
       *[other] { $name } hat
    } { $line } gezogen. Das hat { $count } Kästchen gekostet.
review-decisive-mistake =
    { $who ->
        [visitor] Du hast
       *[other] { $name } hat
    } { $line } gezogen. Das hat { $count } Kästchen gekostet, und damit die Partie.
review-better = { $line } war besser.
review-likely-mistake =
    { $who ->
        [visitor] Du hast
       *[other] { $name } hat
    } { $line } gezogen und damit wahrscheinlich verloren. Das Risiko dafür stieg von etwa { $before } % auf { $after } %.
review-likely-better = { $line } sieht besser aus.
review-entry = Linie { $number }: { $mistake }
review-before-line = Als Nächstes kommt Linie { $number }.
review-best-play = Wenn niemand patzt, steht es am Ende so: { $scores }.
review-unknown = Wer gewinnt, lässt sich noch nicht sagen.
review-chances =
    { $draw ->
        [0] Geschätzte Chancen: { $first } { $win } %, { $second } { $loss } %.
       *[other] Geschätzte Chancen: { $first } { $win } %, { $second } { $loss } %, Remis { $draw } %.
    }
review-end = Das Ende.
review-graph = Das Diagramm zeigt nach jeder Linie, wer auf Gewinn stand. Geh das Spiel Schritt für Schritt durch, um es zu hören.
review-graph-key =
    Die Balken zeigen nach oben, solange { $who ->
        [visitor] du bei bestem Spiel gewinnst.
       *[other] { $name } bei bestem Spiel gewinnt.
    } Im Grauen ist nichts bewiesen, dort schätzt die gestrichelte Kurve die Chancen.

puzzle-goal-boxes = Hol dir insgesamt { $needed } Kästchen.
puzzle-goal-win = Zum Sieg brauchst du { $needed } Kästchen.
puzzle-badge = Gelöst
puzzle-retry = Von vorn
puzzle-show-solution = Lösung zeigen
puzzle-next-step = Nächster Schritt
puzzle-solution = Lösung
puzzle-key-line = Die entscheidende Linie ist { $line }. Sie ist markiert.
puzzle-no-solution = Die Engine konnte die nächste Linie nicht berechnen.
puzzle-step-draws =
    { $who ->
        [visitor] Du ziehst { $lines }.
       *[other] Der Computer zieht { $lines }.
    }
puzzle-step-takes =
    { $who ->
        [visitor] Du nimmst
       *[other] Der Computer nimmt
    } { $count } Kästchen.
puzzle-step-line =
    { $who ->
        [visitor] Deine Linie { $line }
       *[other] Die Linie { $line } des Computers
    }
puzzle-step-opens-chain = { $subject } öffnet eine lange Kette aus { $count } Kästchen.
puzzle-status-failed = Nicht ganz
puzzle-status-revealing = Die Lösung
puzzle-status-solved = Gelöst!
puzzle-good = Gut. Weiter so.
puzzle-unchecked = Die Engine konnte diese Linie nicht rechtzeitig prüfen. Spiel weiter, dann zeigt es sich.
puzzle-wrong = Die leider nicht. { $line } kostet { $cost } Kästchen: Jetzt kommst du nur noch auf { $left }, du brauchst aber { $needed }.
puzzle-gives-up-control = Das war ein Kästchen zu viel: Jetzt kannst du nichts mehr zurückgeben und verlierst die Kontrolle.
puzzle-enough = Das sind genug Kästchen. Spiel deinen Zug noch zu Ende!
puzzle-too-few = Du hättest { $needed } Kästchen gebraucht.
puzzle-try-again = Versuch es noch einmal.
puzzle-choose-retry = Mit „Von vorn“ spielst du noch einmal.
puzzle-watch = Schau, wie es weitergehen würde.
puzzle-played-out = Der Computer hat für beide Seiten zu Ende gespielt.
puzzle-played-for =
    { $who ->
        [visitor] Für dich: { $lines }.
       *[other] Für sich: { $lines }.
    }
puzzle-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll, darum wird dein Fortschritt nicht gespeichert.

walkthrough-label = Beispiel zum Mitspielen
walkthrough-show-me = Zeig’s mir
walkthrough-start-again = Noch einmal
walkthrough-onward = Weiter geht’s
walkthrough-done = Gut gemacht!
walkthrough-that-line = Diese Linie
walkthrough-also-best = Das geht genauso gut!
walkthrough-follow = Zieh hier die gestrichelte Linie, { $line }.

progress-puzzles = { $count } von { $all } gelöst
progress-next-puzzle = Nächstes ungelöstes
progress-lessons = { $count } von { $all } Lektionen geschafft
progress-start = Anfangen
progress-next-lesson = Nächste Lektion
progress-next-course = Weiter: { $title }
progress-finished = Geschafft
progress-begun = { $count } von { $all } gelöst

drill-theme =
    { $theme ->
        [claiming-boxes] Kästchen nehmen
        [safe-lines] Sichere Linien
        [cheapest-sacrifice] Kleinstes Opfer
        [pairs] Paare
        [double-deal] Doppelopfer
        [count-first] Erst zählen
        [loops] Ringe
        [long-chain-rule] Regel der langen Ketten
        [best-safe-line] Beste sichere Linie
       *[early-sacrifice] Frühes Opfer
    }
drill-difficulty =
    { $difficulty ->
        [easy] Leicht
        [medium] Mittel
       *[hard] Schwer
    }
drill-prompt-claiming = Hier gibt es Kästchen zu holen. Gewinne in einem Zug.
drill-prompt-safe-line = Fast jede Linie gibt etwas ab. Finde eine, die das nicht tut.
drill-prompt-giving = Es gibt keine sichere Linie mehr. Überleg dir, was du abgibst und wie.
drill-prompt-taking = Hier sind Kästchen zu haben. Wie viele solltest du nehmen?
drill-prompt-best-safe-line = Mehrere Linien sind sicher, aber die meisten davon gewinnen nicht.
drill-prompt-early-sacrifice = Mit einer sicheren Linie klappt es hier nicht.
drill-prompt-wish =
    { $seat ->
        [first] Du hast angefangen
       *[second] Dein Gegner hat angefangen
    }, also willst du eine { $parity ->
        [even] gerade
       *[odd] ungerade
    } Anzahl langer Ketten.
drill-either = { $others } oder { $last }
drill-claiming = Fang mit { $lines } an. Nach jedem Kästchen bist du noch mal dran, also gehören alle { $all } dir.
drill-safe-line = Nur { $lines } gibt keinem Kästchen eine dritte Seite. Danach muss dein Gegner etwas abgeben.
drill-cheapest = Opfere mit { $lines } ein einzelnes Kästchen. Dein Gegner nimmt es und muss dir dann mehr geben.
drill-pair = Opfere ein Paar in der Mitte, mit { $lines }. Öffnest du es an einem Ende, gibt dein Gegner es zurück, und es geht { $own }:{ $other } aus.
drill-double-deal =
    Nimm { $count } Kästchen und gib dann mit { $line } die letzten zwei zurück. Nimmst du alle { $all },
    musst du den Rest öffnen, und es geht { $own }:{ $other } aus.
drill-loop = Nimm { $count } Kästchen und teile dann die letzten vier in zwei Paare. Nimmst du alle { $all }, verlierst du die Kontrolle, und es geht { $own }:{ $other } aus.
drill-take-all = Nimm alle { $all }. Hier ist die Kontrolle ihren Preis nicht wert: Gibst du { $back } zurück, geht es { $own }:{ $other } aus.
drill-draw = Zieh { $lines }.
drill-early-sacrifice = Opfere jetzt { $count } Kästchen, mit { $lines }.
drill-chains-exactly =
    { $count ->
        [1] Spielen beide richtig, gibt es dann genau eine lange Kette, und dein Gegner öffnet sie.
       *[other] Spielen beide richtig, gibt es dann { $count } lange Ketten, und dein Gegner öffnet die erste.
    }
drill-chains-as-wanted =
    Spielen beide richtig, gibt es dann eine { $parity ->
        [even] gerade
       *[odd] ungerade
    } Anzahl langer Ketten, und dein Gegner öffnet die erste.
drill-chains-unsettled = Die Regel der langen Ketten reicht hier nicht, zähl also auch die Kästchen.
drill-other-safe-lines = Jede andere sichere Linie bringt höchstens ein { $own }:{ $other }.
drill-safe-lines = Eine sichere Linie bringt höchstens ein { $own }:{ $other }.
drill-result = Bei bestem Spiel gewinnst du { $own }:{ $other }.
drill-not-loaded = Die Rätsel konnten nicht geladen werden. Hilft ein neuer Versuch nicht, lade die Seite neu.
drill-load-again = Neuer Versuch

trainer-no-script = Für das Training ist JavaScript nötig.
trainer-rated = Ein Rätsel mit Wertung { $rating }
trainer-missed-before = Eines, das noch nicht geklappt hat
trainer-tried-before = Eines, das du schon kennst
trainer-from-your-game = Aus deinem eigenen Spiel
trainer-rating = Deine Wertung: { $rating }
trainer-rating-up = Deine Wertung: { $rating }, plus { $change }
trainer-rating-down = Deine Wertung: { $rating }, minus { $change }
trainer-next = Nächstes Rätsel
trainer-theme = Üben
trainer-anything = Alle Themen
trainer-own-mistakes = Meine eigenen Fehler
trainer-solved = { $count } Rätsel ohne Hilfe gelöst
trainer-mistake-prompt = Hier hast du { $line } gezogen, und das hat { $count } Kästchen gekostet. Finde etwas Besseres.
trainer-mistake-explanation = Bei bestem Spiel kommst du auf { $best } Kästchen. Nach { $line } waren es höchstens { $left }.
trainer-no-mistakes = Noch gibt es nichts zu üben. Sieh dir ein Spiel gegen den Computer im Rückblick an, dann tauchen deine Fehler hier auf.
trainer-no-such-theme = „{ $text }“ ist kein Thema: Schreibe eines von { $themes }

daily-no-script = Für das Rätsel des Tages ist JavaScript nötig.
daily-solved =
    { $tries ->
        [1] Im ersten Versuch gelöst.
       *[other] In { $tries } Versuchen gelöst.
    }
daily-solved-with-help = Mit einem Tipp gelöst.
daily-shown = Lösung angesehen.
daily-streak =
    { $count ->
        [one] Serie: { $count } Tag.
       *[other] Serie: { $count } Tage.
    }
daily-would-end-streak = Wenn du dir die Lösung ansiehst, reißt deine Serie.
daily-would-not-count = Wenn du dir die Lösung ansiehst, zählt dieser Tag nicht als gelöst.
daily-keep-trying = Weiterknobeln
daily-show-anyway = Trotzdem zeigen
daily-share = Ergebnis teilen
daily-headline = Käsekästchen-Rätsel, { $date }
daily-copied = Kopiert! Die Lösung verrätst du damit niemandem.
daily-new-day = Ein neuer Tag, ein neues Rätsel.
daily-open-new = Öffnen
daily-calendar = Frühere Rätsel
daily-earlier-month = Voriger Monat
daily-later-month = Nächster Monat
daily-weekdays = Mo Di Mi Do Fr Sa So
daily-month =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
daily-day = { $number }. { $month }
daily-day-solved = { $number }. { $month }, gelöst

worksheet-no-script = Für ein Arbeitsblatt ist JavaScript nötig.
worksheet-no-such-sheet = er führt zu keinem Arbeitsblatt, darum siehst du hier ein anderes
worksheet-count = Rätsel
worksheet-difficulty = Schwierigkeit
worksheet-shuffle = Andere Rätsel
worksheet-print = Drucken
worksheet-title = Käsekästchen-Rätsel: { $difficulty }, Blatt { $seed }
worksheet-answers = Lösungen: { $difficulty }, Blatt { $seed }
worksheet-name = Name
worksheet-opponent = G
worksheet-how = In jedem Rätsel bist du dran. Zieh deine beste Linie. Gibt es Kästchen zu nehmen, zeige, wie viele du nimmst und mit welcher Linie du den Rest zurückgibst. Kästchen mit { $other } gehören deinem Gegner.
worksheet-task = { $prompt } Zum Sieg brauchst du { $needed } Kästchen.

tree-label = Züge und Varianten
tree-variation = Variante
tree-keys = In der Liste gehen ← und → zurück und vor, und ↑ und ↓ wechseln die Variante.
tree-starting-position = Ausgangsstellung
tree-start = Anfang
tree-end = Ende
tree-at-start = Der Anfang.
tree-at-line = Linie { $number }: { $drew }
tree-also-tried = Andere Linien hier: { $lines }.
tree-fault-open-comment = dem Kommentar „{ $text }“ fehlt die schließende geschweifte Klammer
tree-fault-long-comment = der Kommentar „{ $text }“ hat mehr als { $most } Zeichen
tree-fault-open-variation = einer Variante fehlt das schließende „)“
tree-fault-stray-mark = „{ $text }“ schließt etwas, das nie geöffnet wurde
tree-fault-no-line-before = „{ $text }“ muss nach der Linie stehen, um die es geht
tree-fault-same-line = eine Variante zu { $line } beginnt ebenfalls mit { $line }: Beginne sie bei der ersten Linie, die abweicht
tree-fault-too-large = es sind insgesamt mehr als { $most } Linien
replay-label = Kommentierte Partie

analysis-label = Analysebrett
analysis-no-script = Für die Analyse ist JavaScript nötig.
analysis-wins = { $name } gewinnt { $own }:{ $other }
analysis-draws = Remis, { $own }:{ $other }
analysis-loses = { $name } verliert { $own }:{ $other }
analysis-row = { $outcome }: { $lines }.
analysis-row-estimate = Schätzung für { $line }: { $chances }.
analysis-all-equal = { $outcome }, egal welche Linie jetzt kommt.
analysis-cell-best = { $cell }, am besten: { $outcome }
analysis-cell-proven = { $cell }: { $outcome }
analysis-cell-unproven = { $cell }, nicht bewiesen
analysis-cell-estimate = { $cell }, geschätzt: { $chances }
analysis-key = Eine Zahl ist bewiesen: So weit liegt { $name } nach dieser Linie am Ende vorn, wenn niemand patzt. Siege sind eingekreist, die besten Linien ausgefüllt. Eine Prozentzahl ist nur die geschätzte Siegchance.
analysis-values = Linien, die besten zuerst
analysis-thinking = Es wird gerechnet. Bewiesen: { $count } von { $all } Linien.
analysis-stopped = Angehalten. Bewiesen: { $count } von { $all } Linien.
analysis-complete = Alle Linien sind bewiesen.
analysis-too-open = Für einen Beweis gibt es noch zu viele Möglichkeiten.
analysis-no-engine = Die Engine konnte nicht geladen werden.
analysis-in-crowd = Bei mehr als zwei Spielern ist keine Linie beweisbar die beste.
analysis-stop = Stopp
analysis-think = Rechnen
analysis-comment = Kommentar zu dieser Stellung
analysis-promote = Zur Hauptvariante
analysis-promoted = Das ist jetzt die Hauptvariante.
analysis-delete-line = Ab hier löschen
analysis-deleted = Gelöscht.
analysis-restored = Es ist wieder da.
analysis-deleted-lines =
    { $count ->
        [one] { $count } Linie gelöscht.
       *[other] { $count } Linien gelöscht.
    }
analysis-full = Eine Analyse fasst höchstens { $most } Linien. Lösche eine Variante, um Platz zu schaffen.
analysis-open-title = Spiel öffnen oder aufbauen
analysis-paste = Züge, ein Bild, einen Link oder eine Partie von Little Golem einfügen
analysis-open = Öffnen
analysis-not-opened = Das lässt sich nicht öffnen: { $fault }.
analysis-fault-cut-short = der Link ist abgeschnitten
analysis-fault-no-position = der Link enthält keine Stellung
analysis-fault-too-long = der Text ist länger als 8 MB
analysis-fault-by-link = ein Spiel per Link lässt sich erst nach seinem Ende analysieren
analysis-play-title = Ab hier spielen
analysis-play = Spielen
analysis-share-title = Teilen oder speichern
analysis-copy-notation = Als Text kopieren
analysis-copy-golem = Für Little Golem kopieren
analysis-save-picture = Bild speichern
analysis-output = Text zum Kopieren
analysis-copied = Kopiert.
analysis-not-copied = Die Zwischenablage ist nicht verfügbar. Kopiere den Text aus dem Textfeld unten.
analysis-too-long-for-link = Diese Analyse ist zu lang für einen Link. Kopiere sie stattdessen als Text.
analysis-earlier-title = Frühere Analysen
analysis-none-earlier = Wenn du ein anderes Spiel öffnest, findest du das bisherige hier wieder.
analysis-earlier = { $date }: { $beginning } (Linien: { $lines }, Kommentare: { $comments })
analysis-unreadable = Eine gespeicherte Analyse war nicht lesbar. Ihre Daten bleiben erhalten.
analysis-erased = Deine Analyse wurde in einem anderen Fenster gelöscht.
analysis-place-deleted = Die gezeigte Stellung wurde in einem anderen Fenster gelöscht.
analysis-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll, darum ist diese Analyse nicht gespeichert. Kopiere sie als Text, um sie zu behalten.

nimstring-title = Nimstring
nimstring-show = Wert jeder Region zeigen
nimstring-region =
    { $count ->
        [one] { $count } Kästchen auf { $first }: { $value }
       *[other] { $count } Kästchen ab { $first }: { $value }
    }
nimstring-working = wird berechnet …
nimstring-unknown = nicht rechtzeitig berechnet
nimstring-loony = ☽, verrückt
nimstring-choice = { $name } kann alles nehmen oder etwas zurückgeben und sich so die Kontrolle sichern.
nimstring-wins = Zusammen: { $value }. { $name } kann den Kampf um die Kontrolle gewinnen.
nimstring-loses = Zusammen: ∗0. { $name } verliert den Kampf um die Kontrolle.
nimstring-key = Nimstring zählt keine Kästchen. Die Kontrolle kann also mehr kosten, als sie einbringt.

editor-begin = Stellung aufbauen
editor-status = Aufbau
editor-help = Wähle eine Linie, um sie zu ziehen oder wegzuradieren. Wähle die Mitte eines Kästchens, um seinen Besitzer zu ändern.
editor-changed = { $cell }.
editor-possible = Diese Stellung ist möglich.
editor-impossible = Noch nicht möglich: { $fault }.
editor-to-move = { $name } am Zug
editor-finish = Analysieren
editor-clear = Leeren
editor-cancel = Abbrechen
editor-cancelled = Die Stellung, die du aufgebaut hast, ist weggeräumt.

golem-fault = Zug { $number }, „{ $text }“: { $fault }
golem-not-a-turn = schreibe einen Zug als ;b[hdb] oder ;r[vce]
golem-only-headers = diese Aufzeichnung hat Kopfzeilen, aber keine Größe und keine Züge
golem-not-a-line = „{ $text }“ ist keine Linie: Schreibe h oder v, eine Zeile und eine Spalte, etwa hdb
golem-out-of-turn = der andere Spieler ist dran
golem-goes-on = { $line } schließt kein Kästchen, also endet der Zug dort
golem-stops-early = { $line } schließt ein Kästchen, also muss der Zug weitergehen
golem-after-the-end = das Spiel geht nach der Aufgabe weiter
golem-cannot-hold = Das Format von Little Golem fasst nur Spiele zu zweit auf einem leeren, quadratischen Brett.

archive-no-script = Für deine Spiele ist JavaScript nötig.
archive-filter = Zeigen
archive-all = Alle
archive-your-turn = Du bist dran
archive-their-turn = Gegner ist dran
archive-unsent = Schick deinen Zug
archive-unfinished = Nicht beendet
archive-won = Gewonnen
archive-lost = Verloren
archive-drawn = Unentschieden
archive-won-by = { $name } hat gewonnen
archive-standing = { $status }: { $scores }
archive-first-ending = So ging es beim ersten Mal aus, darum zählt dieses Ende.
archive-later-way = Zum Üben hast du es auch anders gespielt. { $standing }
archive-opponent = Gegner
archive-anyone = Alle Gegner
archive-friends = Freunde an diesem Gerät
archive-by-link = Freunde anderswo
archive-friend-by-link = Ein Freund, per Link
archive-named-by-link = { $name }, per Link
archive-live = Live-Spiel
archive-named-live = { $name }, live
archive-resigned =
    { $who ->
        [visitor] Du hast aufgegeben
       *[other] { $name } hat aufgegeben
    }
archive-no-relay = Dieser Link gehört zu einem Live-Spiel, und die gibt es auf dieser Website zurzeit nicht.
archive-undated = Datum unbekannt
archive-empty = Noch keine Spiele. Spiel eins, dann findest du es hier.
archive-none-fit = Keines deiner Spiele passt dazu.
archive-count =
    { $count ->
        [one] { $count } Spiel.
       *[other] { $count } Spiele, die neuesten zuerst.
    }
archive-range = Spiele { $first } bis { $last } von { $count }, die neuesten zuerst.
archive-newer = Neuere
archive-older = Ältere
archive-open = Öffnen
archive-resume = Fortsetzen
archive-analyse = Analyse
archive-delete = Löschen
archive-delete-label = Löschen: { $title }
archive-deleted = Das Spiel ist gelöscht.
archive-deleted-with-result = Das Spiel ist gelöscht und zählt nicht mehr in deiner Statistik.
archive-deleted-several = { $count } Spiele sind gelöscht. „Rückgängig“ holt sie einzeln zurück.

post-take-turn = Mach deinen Zug und schick dann den Link.
post-send-turn = Schick den Link jetzt an dein Gegenüber. Nach dem Gegenzug bekommst du einen zurück.
post-turn-unfinished = Dein Gegenüber muss noch eine Linie ziehen. Sag Bescheid, dass du danach einen neuen Link brauchst.
post-send-result = Das Spiel ist aus. Schick den Link, damit dein Gegenüber das Ende sieht.
post-send = Link senden
post-copied = Link kopiert. Füge ihn in eine Nachricht ein.
post-name = Dein Name, der im Link steht
post-link = Der Link zum Senden
post-back-to-list = Zu meinen Spielen
post-old-link = Das ist ein alter Link. So steht das Spiel jetzt.
post-changed = Dieser Link ändert frühere Linien. Beide Fassungen bleiben erhalten. Hier siehst du deine bisherige.
post-drew-for-you = Dieser Link enthält Linien für dich, die nicht in diesem Browser gezogen wurden. Beide Fassungen bleiben erhalten. Hier siehst du deine bisherige.
post-use-theirs = Die aus dem Link nehmen
post-swapped = Das ist die andere Fassung. Beide bleiben erhalten.
post-swap-back = Zurückwechseln
post-other-seat = Ich spiele die andere Seite
post-other-versions = Andere Fassungen dieses Spiels
post-version = Fassung mit { $line } als { $number }. Linie nehmen
post-gone = Dieses Spiel wurde in einem anderen Fenster gelöscht.
post-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll, darum werden keine Spiele aufbewahrt. Ein Spiel per Link geht in seinen Links weiter.
post-fault-cut-short = er ist abgeschnitten
post-fault-other-board = er passt nicht zum Brett, auf dem sein Spiel begann, oder ist nicht für zwei Spieler

live-title = Live-Spiel
live-invite = Schick diesen Link weiter, oder lass den Code scannen.
live-qr-code = QR-Code der Einladung
live-on-this-screen = An diesem Bildschirm spielen
live-by-link = Per Link spielen
live-invited = Du bist zu einem Spiel für { $count } eingeladen. Das Brett: { $board }.
live-name = Dein Name
live-join = Mitspielen
live-join-note = Damit verbindest du dich mit dem Vermittlungsserver dieser Website. Er gibt die Züge weiter, kann sie aber nicht lesen.
live-already-in = Du hast in diesem Spiel schon einen Platz.
live-join-as-another = Als weiterer Spieler mitspielen
live-full = In diesem Spiel sind alle Plätze besetzt. Bitte um eine neue Einladung.
live-awaits-seat = Du bekommst deinen Platz, sobald die Person da ist, die dich eingeladen hat.
live-connected = verbunden
live-connecting = verbindet …
live-not-joined = noch nicht dabei
live-away = nicht da
live-unknown = nicht erreichbar
live-is-connected = { $name } ist da.
live-is-away = { $name } ist nicht da.
live-unreachable = Der Vermittlungsserver ist nicht erreichbar. Die Seite versucht es weiter. Bis dahin kannst du den Spielstand als Link schicken.
live-forgotten = Der Vermittlungsserver hat nichts mehr von { $name }. Ein fehlender Zug kommt an, sobald { $name } wieder da ist. Du kannst den Spielstand auch als Link schicken.
live-take-back = Um Rücknahme bitten
live-asks = { $name } möchte die letzte eigene Linie zurücknehmen.
live-allow = Erlauben
live-refuse = Ablehnen
live-awaits-answer = Du hast gebeten, deine letzte Linie zurückzunehmen.
live-refused = Die Antwort ist nein. Deine Linie bleibt.
live-resign = Aufgeben
live-resign-question = Aufgeben und das Spiel beenden?
live-resign-yes = Ja, aufgeben
live-resigned =
    { $who ->
        [visitor] Du hast aufgegeben.
       *[other] { $name } hat aufgegeben.
    }
live-wants-rematch = { $name } möchte noch mal spielen.
live-awaits-rematch = { $name } ist beim neuen Spiel noch nicht dabei.
live-withdrawn = Diese Einladung wurde zurückgezogen. Bitte um eine neue.
live-new-link = Das ist ein neuer Link. Der vorige gilt nicht mehr.
live-cannot-join = Der Vermittlungsserver ist nicht erreichbar. Die Seite versucht es weiter. Du kannst dir den Spielstand auch als Link schicken lassen.
live-not-sent = Noch nicht gesendet
live-resign-no = Weiterspielen
live-rematch-begun = Neues Spiel.
live-not-stored = Dieses Live-Spiel ist nicht in diesem Browser. Öffne stattdessen seine Einladung.
live-not-saved = Der Speicher dieses Browsers ist gesperrt oder voll. Wenn du die Seite schließt oder neu lädst, verlierst du deinen Platz.

data-import = Importieren
data-erase = Löschen
data-erase-label = Alles löschen?
data-erase-question = Alles löschen? Nur ein Export kann es zurückbringen.
data-erase-no = Behalten
data-erase-yes = Ja, löschen
data-erased = Alles, was hier gespeichert war, wurde gelöscht.
data-erased-but-copy = Alle deine hier gespeicherten Daten wurden gelöscht. Die Offline-Kopie der Website bleibt: Sie enthält nichts über dich.
data-erased-only-here = Im Tab, auf dem Startbildschirm und im Rahmen einer anderen Website kann diese Website je einen eigenen Speicher haben, den du dort löschst.
data-no-script = Zum Exportieren, Importieren und Löschen ist JavaScript nötig.
data-blocked = Der Speicher dieses Browsers ist gesperrt, darum ist nichts gespeichert.
data-counting = Gespeichertes wird gezählt …
data-nothing = In diesem Browser ist jetzt nichts gespeichert.
data-stored = Jetzt in diesem Browser gespeichert: { $things }.
data-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
data-solved =
    { $count ->
        [one] { $count } gelöstes Rätsel
       *[other] { $count } gelöste Rätsel
    }
data-tries =
    { $count ->
        [one] { $count } Rätselversuch
       *[other] { $count } Rätselversuche
    }
data-mistakes = { $count } Fehler zum Üben
data-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
data-studies =
    { $count ->
        [one] { $count } Analyse
       *[other] { $count } Analysen
    }
data-settings = deine Einstellungen
data-consent = deine Antwort zur Besuchszählung
data-unreadable =
    { $count ->
        [one] { $count } unlesbarer Eintrag
       *[other] { $count } unlesbare Einträge
    }
data-copies =
    { $count ->
        [one] { $count } Kopie unlesbarer Daten
       *[other] { $count } Kopien unlesbarer Daten
    }
data-importing = Wird importiert …
data-imported = Importiert: { $things }.
data-nothing-new = Diese Datei enthält nichts Neues.
data-left-out = Das Neueste kam zuerst dran, und hierfür war kein Platz mehr: { $things }. Behalte die Datei, denn dort ist noch alles drin.
data-passed-over = Ein Spiel, das hier läuft, bleibt auf seinem Brett. Das aus der Datei lässt sich im Menü holen.
data-too-large = Diese Datei ist zu groß für einen Export: Die Grenze liegt bei 32 MB.
data-not-an-export = Diese Datei ist kein Käsekästchen-Export, oder sie ist abgeschnitten.
data-newer = Diese Datei stammt von einer neueren Version dieser Website.
data-damaged = Diese Datei ist beschädigt: Ihr Eintrag „{ $item }“ ist nicht lesbar.
data-no-room = Der Speicher dieses Browsers ist gesperrt oder voll.
data-unchanged = Nichts wurde geändert.

page-load-failed = Das Spiel konnte nicht geladen werden. Lade die Seite neu.
page-browser-too-old = Dieser Browser ist zu alt für das Spiel.
page-wasm-blocked = Das Spiel braucht WebAssembly, aber das ist hier gesperrt.
page-frame-sandboxed = Dieser Rahmen hält das Spiel an. Seine Sandbox braucht auch allow-same-origin.

page-privacy-link = Datenschutz
page-privacy-note = Deine Spiele und deine Statistik bleiben in diesem Browser.
page-privacy-note-scripts = Das Spiel speichert deine Spiele und deine Statistik in diesem Browser, wo Skripte anderer Websites sie lesen können.
page-privacy-note-counting = Besuche werden nur gezählt, wenn du zustimmst.
page-privacy-note-live = In einem Live-Spiel gehen deine Züge und dein Name verschlüsselt an die anderen Spieler.
page-frame-summary = Deine Spiele liegen in diesem Rahmen: exportieren oder löschen
page-frame-storage = Ein Rahmen auf einer anderen Website hat einen eigenen Speicher, den die Datenschutzseite nicht erreicht. Safari behält ihn nur für diesen Besuch.
page-counting-off = Besuche werden nicht gezählt, und das Spiel setzt keine Cookies.
page-counting-on =
    Wenn du zustimmst, und nur dann, zählt diese Website Besuche mit Google Analytics. Google setzt dann
    Cookies und erhält Titel und Adresse jeder Seite (ohne alles nach einem „?“ oder „#“), deine IP-Adresse
    und Angaben zu deinem Browser, aber nie einen Zug. Sendet dein Browser Global Privacy Control, wirst du
    weder gefragt noch gezählt. Deine Antwort wird in diesem Browser gespeichert. Ein Nein oder „Löschen“
    beendet die Zählung und entfernt diese Cookies.
page-change-answer = Meine Antwort ändern
page-no-other-sites =
    { $counting ->
        [on] Davon abgesehen laden die Seiten dieser Website nichts von anderen Websites.
       *[off] Die Seiten dieser Website laden nichts von anderen Websites.
    }
page-other-sites =
    { $counting ->
        [on] Davon abgesehen können die Seiten dieser Website Inhalte von { $hosts } laden.
       *[off] Die Seiten dieser Website können Inhalte von { $hosts } laden.
    }
page-other-sites-see = Diese Websites sehen deine IP-Adresse und können Cookies setzen oder Besuche zählen.
page-other-sites-redirect = Sie können eine Anfrage auch an eine andere Website weiterleiten.
page-other-scripts =
    Die Seiten dieser Website können Skripte ausführen, die von { $hosts } kommen oder Daten dorthin senden. So
    ein Skript kann deine Besuche zählen, ohne zu fragen. Es kann die ganze Adresse einer Seite lesen und senden,
    samt Zügen und Namen hinter dem „#“, und alles, was diese Website in deinem Browser speichert.
page-offline-copy =
    Damit sie auch ohne Netz läuft, legt diese Website eine Kopie ihrer eigenen Seiten und Dateien im
    Cache-Speicher deines Browsers ab, unter einem Namen, der mit „{ $name }“ beginnt. Die Kopie ist für alle
    gleich und enthält nichts über dich, darum lässt „Löschen“ sie stehen. Sie verschwindet, wenn du in den
    Einstellungen deines Browsers die Daten dieser Website löschst.
page-relay =
    Wenn du zu einem Live-Spiel einlädst, ihm beitrittst oder zu ihm zurückkehrst, und nur dann, verbindet sich dein
    Browser mit einem Vermittlungsserver: { $host }. Er sieht deine IP-Adresse, deinen Browser, wann du verbunden
    bist, wer noch im selben Spiel ist, und Zeit und Größe jeder Nachricht. Deine Züge und deinen Namen kann er weder
    lesen noch ändern: Der Schlüssel dazu steht nur in der Einladung und in den Browsern der Spieler. Wer die
    Einladung hat, kann sie lesen. Der Server soll deine letzte Nachricht 30 Tage aufbewahren, damit die anderen
    aufholen können. Diese Kopie lässt sich von hier aus nicht löschen. Ein Export enthält die Schlüssel deiner
    Live-Spiele, also gib ihn nicht weiter.
page-relay-own-host = die Adresse dieser Website
page-any-other-site = jeder anderen Website
page-consent-label = Besuchszählung
page-consent-question = Darf diese Website deinen Besuch mit Google Analytics zählen? Es setzt Cookies und erhält nie deine Züge.
page-consent-no = Nein, danke
page-consent-yes = Ja, zählen

page-language-name = Deutsch
page-diagram = Diagramm
page-to-move =
    { $who ->
        [visitor] Du bist dran.
       *[other] { $name } ist dran.
    }
page-numbered-line = { $number }. { $name } { $line }
page-instead = Oder stattdessen:
page-analysis-example = Hier gewinnt genau eine Linie, alle anderen verlieren. Zieh irgendeine und sieh, wie es weitergeht. Mit „Anfang“ kommst du zum leeren Brett.
page-puzzle-title = Rätsel { $number }
page-puzzles-title = Rätsel
page-puzzles-introduction = In jedem Rätsel bist du dran. Spiel es zu Ende: Jede Linie, mit der du das Ziel noch erreichst, zählt.
page-draft-label = Entwurf.
page-draft-explanation = Nur diese Vorschau zeigt ihn: Veröffentlicht wird er nicht.
page-draft-future = Sein Datum liegt in der Zukunft, darum zeigt ihn nur diese Vorschau.
page-draft-expired = Er ist abgelaufen, darum zeigt ihn nur diese Vorschau.
page-draft-title = { $title } (Entwurf)
page-tag-title = Schlagwort „{ $tag }“
page-list-title = { $title }, Seite { $number }
page-list-position = Seite { $number } von { $count }
page-all-pages = Alle Seiten
page-list-previous = Vorige Seite
page-list-next = Nächste Seite
page-not-found-title = Seite nicht gefunden
page-not-found = Unter dieser Adresse gibt es keine Seite.
page-not-found-offline = Die Website ist nicht erreichbar, und ihre Offline-Kopie hat nichts unter dieser Adresse. Versuch es wieder, wenn du online bist.
page-not-found-onward = Versuch es mit der [Startseite](/).
page-alert-note = Hinweis
page-alert-tip = Tipp
page-alert-important = Wichtig
page-alert-warning = Warnung
page-alert-caution = Vorsicht
page-task-done = Erledigt
page-task-to-do = Offen
page-code-copy = Kopieren
page-code-copied = Kopiert
page-code-not-copied = Nicht kopiert
page-footnotes = Fußnoten
page-footnote-back = Zurück zum Text
page-pen-number = Spieler { $number }
page-date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

theme-skip-link = Zum Inhalt springen
theme-main-navigation = Hauptmenü
theme-footer-navigation = Mehr
theme-languages = Sprachen
theme-tags = Schlagwörter
theme-pager = Vorige und nächste Seite
theme-previous = Zurück:
theme-next = Weiter:
theme-older = Älter:
theme-newer = Neuer:
theme-menu = Menü
theme-contents = Auf dieser Seite
theme-section = In diesem Bereich
theme-trail = Du bist hier
theme-search = Suche
theme-close = Schließen
page-lesson = Lektion { $number } von { $count }
page-search-more = Weitere Treffer
page-search-none = Nichts gefunden.
page-search-found = Gefundene Seiten: { $number }
page-search-failed = Die Suche konnte nicht geladen werden. Lade die Seite neu.

### Español. Written by a model, and not yet checked by a native speaker. en.ftl explains each message.

list-last = { $others } y { $last }
list-next = { $others }, { $next }

name-visitor = Tú
name-easy = Pip
name-casual = Finn
name-medium = Mo
name-hard = Bea
name-skilled = Kit
name-advanced = Vix
name-expert = Otto
name-one-of-the-computers = { $name }{ $number }
name-player = J{ $number }
colour-purple = Morado
colour-teal = Turquesa
colour-amber = Ámbar
colour-crimson = Carmesí
players = { $count } jugadores

level-easy = Fácil
level-casual = Relajado
level-medium = Medio
level-hard = Difícil
level-skilled = Hábil
level-advanced = Avanzado
level-expert = Experto
opponent-title = { $name } · { $level }
opponent-friends = Entre amigos
style-easy = Traza donde le parece, y hasta pasa por alto las cajas regaladas.
style-casual = No deja escapar una caja, pero no siempre ve las líneas seguras.
style-medium = Toma todas las cajas que puede y regala lo menos posible.
style-hard = Te da dos cajas para llevarse el resto, pero nunca hace planes.
style-skilled = Calcula el final, aunque muchas veces un poco tarde.
style-advanced = Calcula pronto el final, pero a veces pierde la cuenta.
style-expert = Ve muy lejos, y con el final a la vista no falla nunca.
style-friend = Por turnos, en esta misma pantalla.
style-crowd = Solo por diversión: en tus estadísticas solo hay partidas de dos.
uncounted-played-on = Esta es de práctica, porque continúa una partida anterior.
uncounted-from-position = Esta es de práctica, porque no empezó con el tablero vacío.

board-size = { $columns }×{ $rows }
board-with-edges = { $size } { $edges }
edges-open = Normal
edges-swedish = Sueco
edges-icelandic = Islandés

score-of = { $name } { $boxes }
status-turn =
    { $who ->
        [visitor] Te toca
       *[other] Le toca a { $name }
    }
status-turn-again =
    { $who ->
        [visitor] Te toca otra vez
       *[other] Repite { $name }
    }
status-won =
    { $who ->
        [visitor] ¡Ganas!
       *[other] ¡Gana { $name }!
    }
status-drawn = ¡Empate!
status-tied = Empate: { $names }
status-thinking = { $name } está pensando
status-review = Repaso
status-over = Fin de la partida
caption-start = Toca entre dos puntos y empieza.
caption-run = ¡{ $count } seguidas!
caption-double-deal = ¡Doble sacrificio!
status-loading = Cargando…
status-no-script = Para jugar hace falta JavaScript.
standing = Marcador: { $scores }. { $status }.
standing-at-end = Fin de la partida. Marcador: { $scores }. { $status }

board-label = Tablero de { $columns } por { $rows } cajas. Cursor en { $cell }
line-in-words = { $from } a { $to }
cell-drawn = { $words }, trazada
cell-not-drawn = { $words }, sin trazar
cell-claimed =
    { $who ->
        [visitor] Caja { $box }, tuya
       *[other] Caja { $box }, de { $name }
    }
cell-unclaimed = Caja { $box }, libre, { $sides } de 4 lados
cell-marked = { $cell }, marcada
cell-played = { $cell }, jugada a continuación
cell-safe = { $cell }, segura
cell-in-chain = { $cell }, en una cadena de { $boxes }
cell-in-loop = { $cell }, en un ciclo de { $boxes }
cell-is-no-line = { $cell }. Ve a una línea para trazarla.

diagram-empty = Un tablero vacío de { $columns } por { $rows } cajas.
diagram-full = Un tablero de { $columns } por { $rows } cajas, con todas las líneas trazadas.
diagram-drawn = Un tablero de { $columns } por { $rows } cajas. Líneas trazadas: { $lines }.
diagram-undrawn = Un tablero de { $columns } por { $rows } cajas. Todas las líneas están trazadas salvo { $lines }.
diagram-just-drawn = Se acaba de trazar { $lines }.
diagram-owned =
    { $who ->
        [visitor] Tienes
       *[other] { $name } tiene
    } { $count ->
        [one] la caja
       *[other] las cajas
    } { $boxes }.
diagram-chain = Hay una cadena de { $count }: { $boxes }.
diagram-loop = Hay un ciclo de { $count }: { $boxes }.
diagram-marked-lines = Líneas marcadas: { $lines }.
diagram-marked-box = La caja { $box } está marcada.
diagram-labelled-box = La caja { $box } lleva la marca { $label }.

drew =
    { $who ->
        [visitor] Trazaste { $lines }.
       *[other] { $name } trazó { $lines }.
    }
line-claiming =
    { $count ->
        [one] { $line } (cierra la caja { $boxes })
       *[other] { $line } (cierra las cajas { $boxes })
    }
undone = Se deshizo { $lines }.
new-game-against-computer = Partida nueva, { $size }, contra el nivel { $level }.
new-game-with-friend = Partida nueva, { $size }, con un amigo.
new-game-for-crowd = Partida nueva, { $size }, para { $count } jugadores.
playing-on-in-crowd = La partida sigue desde aquí, con { $count } jugadores.
playing-on-against-computer = La partida sigue desde aquí, contra el nivel { $level }.
playing-on-with-friend = La partida sigue desde aquí, con un amigo.
brought-back = Se recuperó una partida anterior.
wait-for-computer = Un momento: todavía no te toca.
game-is-over = La partida ha terminado.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.
refused = { $fault }.
offers-none = Ninguna caja tiene tres lados.
offers = Con tres lados: { $offers }.
offer = caja { $box } (falta { $line })

fault-empty = la posición está vacía: empieza por un tamaño, como 4x4
fault-not-a-size = «{ $text }» no es un tamaño: escribe columnas x filas, como 4x4
fault-size-out-of-range = «{ $text }» está fuera de los límites: un tablero tiene de 1 a 10 cajas por lado
fault-not-a-line = «{ $text }» no es una línea: escribe sus dos puntos, como a1b1
fault-diagonal = { $text } es diagonal: una línea es horizontal o vertical
fault-not-neighbours = { $text } no une dos puntos vecinos
fault-off-every-board = { $text } está fuera del tablero
fault-off-board = { $text } está fuera del tablero de { $size }
fault-repeated = { $line } ya está trazada
fault-repeated-as = { $text } repite { $line }, que ya está trazada
fault-players = «{ $text }» está fuera de los límites: una partida tiene de 2 a 4 jugadores
fault-nothing-to-play = en un tablero sueco de 1x1 no queda ninguna línea por trazar
fault-not-for-two = es una partida de más de dos jugadores
fault-not-an-owner = «{ $text }» no es una caja ni el turno con su jugador, como b2:A o turn:B
fault-no-turn = después de «set» hace falta el turno, como turn:A
fault-unowned = la caja { $box } tiene cuatro lados y necesita un dueño
fault-unfinished = la caja { $box } tiene dueño, pero no los cuatro lados
fault-shared = la caja { $box } tiene dos dueños
fault-no-such-seat = en esta partida no hay jugador { $seat }
fault-not-a-setting = «{ $text }» no es un ajuste
picture-size = un dibujo tiene de 2 a 11 puntos por lado, escritos `+`, con tres caracteres entre ellos
picture-unexpected =
    la fila { $row } del dibujo tiene «{ $text }» en lugar de { $expected ->
        [dot] un punto, +
        [across] --- o tres espacios
        [down] | o un espacio
        [owner] A, B o nada
       *[end] su final
    }
picture-owners = { $fault }: escribe A o B en cada caja con cuatro lados, y en ninguna otra
picture-turn = «{ $text }» no es parte de un dibujo: termina con «A to move» o «B to move»
picture-above = «{ $text }» no es parte de un dibujo: encima solo pueden ir las letras de las columnas

subject-it = Esta línea
subject-reply = La respuesta { $line }
reason-takes-one = { $subject } toma una caja.
reason-takes-two = { $subject } toma dos cajas.
reason-takes-all = { $subject } toma una caja en vez de pagar por el control.
reason-hands-back-two = { $subject } devuelve dos para mantener el control.
reason-hands-back-four = { $subject } devuelve cuatro para mantener el control.
reason-declines = { $subject } deja sin tomar las cajas regaladas.
reason-safe = { $subject } es segura: no le pone el tercer lado a ninguna caja.
reason-sacrifices-early =
    { $count ->
        [one] { $subject } regala { $count } caja ahora, aunque quedan líneas seguras.
       *[other] { $subject } regala { $count } cajas ahora, aunque quedan líneas seguras.
    }
reason-pair = { $subject } regala una pareja por el medio, para que no se pueda devolver.
reason-opens-loop = { $subject } abre un ciclo de { $count }, donde mantener el control cuesta cuatro.
reason-gives-fewest =
    { $count ->
        [1] { $subject } regala solo una caja.
       *[other] { $subject } regala { $count } cajas, el mínimo posible.
    }
reason-gives =
    { $count ->
        [one] { $subject } regala { $count } caja.
       *[other] { $subject } regala { $count } cajas.
    }

hint-looking = Buscando una pista…
hints-off = En esta partida no hay pistas.
hints-in-crowd = Solo hay pistas en partidas de dos. Con más jugadores, no se puede demostrar qué línea es la mejor.
hint = Pista: { $reason } { $proof }
hint-steering =
    { $effect ->
        [makes] Forma una cadena larga.
        [joins] Une cadenas largas.
        [loops] Cierra una cadena larga en un ciclo.
       *[keeps] No añade ninguna cadena larga.
    } Eso deja { $chains }, y te conviene un número { $parity ->
        [even] par
       *[odd] impar
    }.
proof-wins = Está demostrado que es la mejor: con juego perfecto gana { $own }–{ $other }.
proof-draws = Está demostrado que es la mejor: con juego perfecto empata { $own }–{ $other }.
proof-loses = Está demostrado que es la que más cajas salva, pero necesitas que tu rival se equivoque.
proof-at-least-a-win = Está demostrado que gana, aunque quizá se pueda ganar por más.
proof-at-least-a-draw = Está demostrado que no pierde.
proof-none = Sin demostrar: aún es pronto para ver el final.
proof-estimate = Aún es pronto para demostrarlo, así que es una estimación: { $chances }.
estimate =
    { $draw ->
        [0] cerca de un { $win } % de ganar
       *[other] cerca de un { $win } % de ganar y un { $draw } % de empatar
    }
proof-no-engine = Sin demostrar: no se pudo cargar parte del motor.
count-long-chains =
    { $count ->
        [one] { $count } cadena larga
       *[other] { $count } cadenas largas
    }
count-long-chains-so-far =
    { $count ->
        [one] { $count } cadena larga por ahora
       *[other] { $count } cadenas largas por ahora
    }
count-short-chains =
    { $count ->
        [one] { $count } cadena corta
       *[other] { $count } cadenas cortas
    }
count-loops =
    { $count ->
        [one] { $count } ciclo
       *[other] { $count } ciclos
    }
count-safe-lines =
    { $count ->
        [one] { $count } línea segura
       *[other] { $count } líneas seguras
    }
overlay-shown = { $chains }, { $loops }, { $safe }.
overlay-in-crowd = La regla de las cadenas largas es solo para dos jugadores.
overlay-hidden = Cadenas ocultas.

game-label = Juego de Puntos y cajas
button-new-game = Nueva
button-undo = Deshacer
button-redo = Rehacer
button-hint = Pista
button-review = Repasar
button-export = Exportar
menu = Menú
menu-title = Opciones de la partida
menu-friend = Amigo
menu-beaten = Vencido en este tablero
menu-size = Tablero
menu-starts = Quién empieza
menu-this-game = Esta partida
menu-full-screen = Pantalla completa
menu-show-chains = Ver cadenas
menu-sound = Sonido
menu-copy-link = Copiar enlace
menu-bring-back = Recuperar partida
menu-more-boards = Más tableros
menu-across = Ancho
menu-down = Alto
menu-edges = Bordes
menu-more-players = Más jugadores
menu-players = Jugadores
menu-name = Nombre de { $colour }
menu-computer = Máquina
menu-computer-plays = La máquina juega como { $colour }
menu-back = Volver al menú

pick-opponent = Rival: { $opponent }
pick-previous-opponent = Rival anterior
pick-next-opponent = Rival siguiente
pick-board = Tamaño: { $board }
pick-smaller = Tablero más pequeño
pick-larger = Tablero más grande
pick-zoom = Ampliar
pick-exit-full-screen = Salir de la pantalla completa

finale-label = Resultado
finale-wins-against =
    { $count ->
        [1] Es tu primera victoria contra { $name } en este tablero.
       *[other] Ya le has ganado { $count } veces a { $name } en este tablero.
    }
finale-losses-to = { $name } lleva { $count } victorias seguidas.
finale-looking = Buscando dónde estuvo el error…
finale-no-mistake = No fallaste en nada: contra un juego perfecto, esta partida estaba perdida desde el principio.
finale-no-mistake-found = No salta a la vista ningún error tuyo. «Repasar» busca más atrás.
finale-lesson = Lección: { $title }
finale-try = Retar a { $name } ({ $level })
finale-again = Jugar otra vez
finale-next = Después del tablero está el botón { $label }.
finale-close = Cerrar y ver el tablero

left-unfinished = Dejaste tu última partida sin terminar.
left-unfinished-button = Recuperarla
left-unfinished-spoken = Puedes recuperar tu última partida desde el menú.
other-window = Esta es la partida de tu otra ventana.
other-window-button = Recuperar la de aquí
other-window-moved-on = Esta partida ha seguido en otra ventana. Así está ahora.
save-unreadable = No se pudo leer tu partida guardada, así que esta es nueva. Los datos antiguos se conservan.
save-erased = Tu partida se borró, así que esta es nueva.
save-refused = El almacenamiento de este navegador está bloqueado o lleno. Puedes seguir jugando, pero exporta tus partidas si quieres conservarlas.
backup-offer = A veces los navegadores borran lo que guardan; Safari lo hace si pasas una semana sin venir. Exporta una copia para no perder tus partidas.
backup-decline = Ahora no
left-out-unreadable =
    { $count ->
        [one] { $count } elemento guardado no se puede leer y falta aquí. No se ha borrado nada.
       *[other] { $count } elementos guardados no se pueden leer y faltan aquí. No se ha borrado nada.
    }
tapped-another-board = Tocaste mientras se cargaba tu partida. Aquí está: toca otra vez para trazar.
link-opened = Una posición compartida.
link-notice = Este es un tablero aparte, así que tu partida está a salvo.
link-start-over = Empezar de nuevo
link-leave = Volver a mi partida
link-damaged = Ese enlace está dañado: { $fault }.
link-copied = Enlace copiado.
link-not-copied = El enlace está en la barra de direcciones: cópialo de ahí.
engine-weakened = No se pudo cargar parte del motor, así que piensa menos de lo habitual.
exported = Exportado como { $file }.
nothing-to-export = No hay nada que exportar.

figures-title = { $board } · { $opponent }
figure-played = Partidas
figure-won = Ganadas
figure-win-rate = Efectividad
figure-streak = Racha
figure-best-streak = Mejor racha
figure-best-time = Mejor tiempo
percent = { $number } %
figures-may-be-short =
    { $count ->
        [one] No se puede leer { $count } elemento guardado
       *[other] No se pueden leer { $count } elementos guardados
    }, así que estas cifras pueden quedarse cortas. No se borró nada.
record-title = Todos los tamaños y niveles
record-board = Tablero
record-level = Nivel
record-caption = Partidas ganadas / jugadas
moves-title = Jugadas
moves-list = Lista de jugadas
moves-claiming =
    { $count ->
        [one] { $lines } ({ $count } caja)
       *[other] { $lines } ({ $count } cajas)
    }
moves-type = Escribe una línea
moves-draw = Trazar
moves-offers = Cajas con tres lados
go-archive = Mis partidas
go-friend = Con un amigo
go-computer = Con la máquina
go-daily = Problema de hoy
go-invite = Jugar por enlace
go-live = Invitar a jugar en directo
keys-title = Teclas
keys-arrows = Flechas
keys-enter = Intro o Espacio
key-move = mover
key-draw = trazar
key-undo = deshacer
key-new-game = partida nueva
key-hint = pista
key-full-screen = pantalla completa
key-offers = cajas con tres lados

review-in-crowd = Solo se pueden repasar partidas de dos. Con más jugadores, no se puede demostrar qué línea es la mejor.
review-back = Atrás
review-forward = Adelante
review-try-again = Probar desde aquí
review-key-played = Trazada
review-key-better = Mejor
review-analyse = Abrir en el tablero de análisis
review-working = Calculando desde el final: línea { $number }…
review-whole-game =
    { $count ->
        [0] Ningún error en toda la partida.
        [one] { $count } error en toda la partida.
       *[other] { $count } errores en toda la partida.
    }
review-after-line =
    { $count ->
        [0] Ningún error tras la línea { $number }.
        [one] { $count } error tras la línea { $number }.
       *[other] { $count } errores tras la línea { $number }.
    }
review-too-deep = Antes de eso solo hay estimaciones.
review-no-engine = No se pudo cargar parte del motor, así que las posiciones anteriores quedan sin calcular.
review-lost-from-start = Contra un juego perfecto, la partida estaba perdida desde el principio.
review-lost-before = Para entonces ya estaba perdida.
review-turned = Está demostrado que la línea { $number } decidió la partida.
review-likely-turned = Es probable que la partida se decidiera en la línea { $number }.
review-mistake =
    { $who ->
        [visitor] Trazaste
       *[other] { $name } trazó
    } { $line }, que costó { $count ->
        [one] { $count } caja.
       *[other] { $count } cajas.
    }
review-decisive-mistake =
    { $who ->
        [visitor] Trazaste
       *[other] { $name } trazó
    } { $line }, que costó { $count ->
        [one] { $count } caja
       *[other] { $count } cajas
    } y la partida.
review-better = Era mejor { $line }.
review-likely-mistake =
    { $who ->
        [visitor] Trazaste
       *[other] { $name } trazó
    } { $line }, que probablemente costó la partida. El riesgo de perder subió de cerca del { $before } % al { $after } %.
review-likely-better = { $line } parece mejor.
review-entry = Línea { $number }: { $mistake }
review-before-line = Ahora viene la línea { $number }.
review-best-play = Si nadie falla, acaba así: { $scores }.
review-unknown = Aún es pronto para saber quién gana.
review-chances =
    { $draw ->
        [0] Probabilidades estimadas: { $first } { $win } %, { $second } { $loss } %.
       *[other] Probabilidades estimadas: { $first } { $win } %, { $second } { $loss } %, empate { $draw } %.
    }
review-end = Fin.
review-graph = Gráfico de quién iba ganando tras cada línea. Recorre la partida para oírlo.
review-graph-key =
    Las barras suben mientras { $who ->
        [visitor] ganas tú
       *[other] gana { $name }
    } si nadie falla. En lo gris no hay nada demostrado, y la curva discontinua estima las probabilidades.

puzzle-goal-boxes =
    { $needed ->
        [one] Intenta conseguir { $needed } caja en total.
       *[other] Intenta conseguir { $needed } cajas en total.
    }
puzzle-goal-win =
    { $needed ->
        [one] Necesitas { $needed } caja para ganar.
       *[other] Necesitas { $needed } cajas para ganar.
    }
puzzle-badge = Resuelto
puzzle-retry = Reintentar
puzzle-show-solution = Ver solución
puzzle-next-step = Siguiente paso
puzzle-solution = Solución
puzzle-key-line = La línea clave es { $line }, que está marcada.
puzzle-no-solution = El motor no pudo calcular la siguiente línea.
puzzle-step-draws =
    { $who ->
        [visitor] Tu bando traza { $lines }.
       *[other] La máquina traza { $lines }.
    }
puzzle-step-takes =
    { $who ->
        [visitor] Tomas
       *[other] La máquina toma
    } { $count ->
        [one] { $count } caja.
       *[other] { $count } cajas.
    }
puzzle-step-line =
    { $who ->
        [visitor] Tu línea { $line }
       *[other] La línea { $line } de la máquina
    }
puzzle-step-opens-chain = { $subject } abre una cadena larga de { $count }.
puzzle-status-failed = No es así
puzzle-status-revealing = La solución
puzzle-status-solved = ¡Resuelto!
puzzle-good = Bien. Sigue así.
puzzle-unchecked = El motor no pudo comprobar esa línea a tiempo: sigue jugando y lo verás.
puzzle-wrong =
    Esa no. { $line } cuesta { $cost ->
        [one] { $cost } caja
       *[other] { $cost } cajas
    }, así que ya solo puedes llegar a { $left }, y necesitas { $needed }.
puzzle-gives-up-control = Tomaste una caja de más: sin nada que devolver, pierdes el control.
puzzle-enough = Ya tienes cajas suficientes. ¡Termina tu turno!
puzzle-too-few =
    { $needed ->
        [one] Necesitabas { $needed } caja.
       *[other] Necesitabas { $needed } cajas.
    }
puzzle-try-again = Inténtalo de nuevo.
puzzle-choose-retry = Elige «Reintentar» para volver a jugar.
puzzle-watch = Mira cómo seguiría.
puzzle-played-out = La máquina jugó hasta el final por los dos bandos.
puzzle-played-for =
    { $who ->
        [visitor] Por tu bando: { $lines }.
       *[other] Por el suyo: { $lines }.
    }
puzzle-not-saved = El almacenamiento de este navegador está bloqueado o lleno, así que tu progreso no se guarda.

walkthrough-label = Ejemplo para jugar paso a paso
walkthrough-show-me = Muéstramelo
walkthrough-start-again = Volver a empezar
walkthrough-onward = Continuar
walkthrough-done = ¡Muy bien!
walkthrough-that-line = Esa línea
walkthrough-also-best = ¡Esa es igual de buena!
walkthrough-follow = Aquí, traza la línea discontinua, { $line }.

progress-puzzles = Resueltos: { $count } de { $all }
progress-next-puzzle = Siguiente sin resolver
progress-lessons = Lecciones terminadas: { $count } de { $all }
progress-start = Empezar
progress-next-lesson = Siguiente lección
progress-next-course = Ahora: { $title }
progress-finished = Terminada
progress-begun = Resueltos: { $count } de { $all }

drill-theme =
    { $theme ->
        [claiming-boxes] Cerrar cajas
        [safe-lines] Líneas seguras
        [cheapest-sacrifice] El menor sacrificio
        [pairs] Parejas
        [double-deal] Doble sacrificio
        [count-first] Primero, cuenta
        [loops] Ciclos
        [long-chain-rule] Regla de las cadenas largas
        [best-safe-line] La mejor línea segura
       *[early-sacrifice] Sacrificio temprano
    }
drill-difficulty =
    { $difficulty ->
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
drill-prompt-claiming = Hay cajas listas para tomar. Gana en un solo turno.
drill-prompt-safe-line = Casi todas las líneas regalan algo. Encuentra una que no.
drill-prompt-giving = No quedan líneas seguras. Elige qué regalar, y cómo.
drill-prompt-taking = Te ofrecen cajas. ¿Cuántas te conviene tomar?
drill-prompt-best-safe-line = Hay varias líneas seguras, pero la mayoría no gana.
drill-prompt-early-sacrifice = Ninguna línea segura sirve.
drill-prompt-wish =
    { $seat ->
        [first] Empezaste tú
       *[second] Empezó tu rival
    }, así que te conviene un número { $parity ->
        [even] par
       *[odd] impar
    } de cadenas largas.
drill-either = { $others } o { $last }
drill-claiming = Empieza por { $lines }. Con cada caja vuelves a trazar, así que te llevas las { $all }.
drill-safe-line = Solo { $lines } no le pone el tercer lado a ninguna caja. Después le toca regalar a tu rival.
drill-cheapest = Regala una sola caja, con { $lines }. Tu rival la toma y luego tiene que darte más.
drill-pair = Regala una pareja por el medio, con { $lines }. Si la abres por un extremo, tu rival te la devuelve y acabas { $own }–{ $other }.
drill-double-deal =
    { $count ->
        [one] Toma { $count } caja
       *[other] Toma { $count } cajas
    } y devuelve las dos últimas con { $line }. Si tomaras las { $all }, tendrías que abrir lo que queda
    y acabarías { $own }–{ $other }.
drill-loop = Toma { $count } cajas y divide las cuatro últimas en dos parejas. Si tomas las { $all }, cedes el control y acabas { $own }–{ $other }.
drill-take-all = Toma las { $all }. Aquí el control no vale lo que cuesta: si devolvieras { $back }, acabarías { $own }–{ $other }.
drill-draw = Traza { $lines }.
drill-early-sacrifice =
    { $count ->
        [one] Regala { $count } caja ahora, con { $lines }.
       *[other] Regala { $count } cajas ahora, con { $lines }.
    }
drill-chains-exactly =
    { $count ->
        [1] Si nadie falla, queda 1 cadena larga, y la abre tu rival.
       *[other] Si nadie falla, quedan { $count } cadenas largas, y tu rival abre la primera.
    }
drill-chains-as-wanted =
    Si nadie falla, queda un número { $parity ->
        [even] par
       *[odd] impar
    } de cadenas largas, y tu rival abre la primera.
drill-chains-unsettled = La regla de las cadenas largas no decide este caso, así que cuenta también las cajas.
drill-other-safe-lines = Con cualquier otra línea segura acabas { $own }–{ $other } como mucho.
drill-safe-lines = Con una línea segura acabas { $own }–{ $other } como mucho.
drill-result = Con juego perfecto ganas { $own }–{ $other }.
drill-not-loaded = No se pudieron cargar los problemas. Si sigue fallando, recarga la página.
drill-load-again = Volver a cargarlos

trainer-no-script = Para entrenar hace falta JavaScript.
trainer-rated = Un problema de dificultad { $rating }
trainer-missed-before = Uno que fallaste
trainer-tried-before = Uno que ya intentaste
trainer-from-your-game = De una partida tuya
trainer-rating = Tu puntuación: { $rating }
trainer-rating-up = Tu puntuación: { $rating }, sube { $change }
trainer-rating-down = Tu puntuación: { $rating }, baja { $change }
trainer-next = Otro problema
trainer-theme = Practicar
trainer-anything = Todos los temas
trainer-own-mistakes = Mis propios errores
trainer-solved =
    { $count ->
        [one] { $count } problema resuelto sin ayuda
       *[other] { $count } problemas resueltos sin ayuda
    }
trainer-mistake-prompt =
    { $count ->
        [one] Aquí trazaste { $line }, que costó { $count } caja. Busca algo mejor.
       *[other] Aquí trazaste { $line }, que costó { $count } cajas. Busca algo mejor.
    }
trainer-mistake-explanation = Con juego perfecto, tus cajas llegan a { $best }. Tras { $line } llegaban a { $left } como mucho.
trainer-no-mistakes = Aún no hay nada que practicar. Repasa una partida contra la máquina y tus errores aparecerán aquí.
trainer-no-such-theme = «{ $text }» no es un tema: escribe uno de { $themes }

daily-no-script = Para el problema del día hace falta JavaScript.
daily-solved =
    { $tries ->
        [1] Resuelto a la primera.
       *[other] Resuelto en { $tries } intentos.
    }
daily-solved-with-help = Resuelto con una pista.
daily-shown = Viste la solución.
daily-streak =
    { $count ->
        [one] Racha: { $count } día.
       *[other] Racha: { $count } días.
    }
daily-would-end-streak = Si miras la solución, se acaba tu racha.
daily-would-not-count = Si miras la solución, este día no contará como resuelto.
daily-keep-trying = Seguir intentándolo
daily-show-anyway = Verla de todos modos
daily-share = Compartir resultado
daily-headline = Problema de Puntos y cajas, { $date }
daily-copied = ¡Copiado! No le revela la solución a nadie.
daily-new-day = Ya es otro día, y hay un problema nuevo.
daily-open-new = Abrirlo
daily-calendar = Problemas anteriores
daily-earlier-month = Mes anterior
daily-later-month = Mes siguiente
daily-weekdays = Lu Ma Mi Ju Vi Sá Do
daily-month =
    { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
daily-day = { $number } de { $month }
daily-day-solved = { $number } de { $month }, resuelto

worksheet-no-script = Para crear una ficha hace falta JavaScript.
worksheet-no-such-sheet = no indica ninguna ficha, así que esta es otra
worksheet-count = Cantidad
worksheet-difficulty = Dificultad
worksheet-shuffle = Otros problemas
worksheet-print = Imprimir
worksheet-title = Problemas de Puntos y cajas: { $difficulty }, serie { $seed }
worksheet-answers = Soluciones: { $difficulty }, serie { $seed }
worksheet-name = Nombre
worksheet-opponent = R
worksheet-how = En cada problema te toca a ti. Traza tu mejor línea. Si hay cajas que tomar, indica cuántas tomas y con qué línea devuelves el resto. Las cajas con { $other } son de tu rival.
worksheet-task = { $prompt } Necesitas { $needed } cajas para ganar.

tree-label = Jugadas y variantes
tree-variation = Variante
tree-keys = En la lista, ← y → retroceden y avanzan, y ↑ y ↓ cambian de variante.
tree-starting-position = Posición inicial
tree-start = Inicio
tree-end = Final
tree-at-start = El inicio.
tree-at-line = Línea { $number }: { $drew }
tree-also-tried = Otras líneas aquí: { $lines }.
tree-fault-open-comment = al comentario «{ $text }» le falta la llave de cierre
tree-fault-long-comment = el comentario «{ $text }» tiene más de { $most } caracteres
tree-fault-open-variation = a una variante le falta el «)» de cierre
tree-fault-stray-mark = «{ $text }» cierra algo que nunca se abrió
tree-fault-no-line-before = «{ $text }» debe ir después de la línea a la que se refiere
tree-fault-same-line = una variante en lugar de { $line } empieza también por { $line }: empiézala en la primera línea distinta
tree-fault-too-large = hay más de { $most } líneas en total
replay-label = Partida comentada

analysis-label = Tablero de análisis
analysis-no-script = Para analizar hace falta JavaScript.
analysis-wins = { $name } gana { $own }–{ $other }
analysis-draws = Empate, { $own }–{ $other }
analysis-loses = { $name } pierde { $own }–{ $other }
analysis-row = { $outcome }: { $lines }.
analysis-row-estimate = Estimación para { $line }: { $chances }.
analysis-all-equal = { $outcome }, sea cual sea la próxima línea.
analysis-cell-best = { $cell }, la mejor: { $outcome }
analysis-cell-proven = { $cell }: { $outcome }
analysis-cell-unproven = { $cell }, sin demostrar
analysis-cell-estimate = { $cell }, estimación: { $chances }
analysis-key = Un número está demostrado: es la ventaja con la que acaba { $name } tras esa línea, si nadie falla. Las que ganan llevan un círculo, y en las mejores está relleno. Un porcentaje solo estima la probabilidad de ganar.
analysis-values = Líneas, las mejores primero
analysis-thinking = Pensando. Líneas demostradas: { $count } de { $all }.
analysis-stopped = Detenido. Líneas demostradas: { $count } de { $all }.
analysis-complete = Todas las líneas están demostradas.
analysis-too-open = Todavía hay demasiadas posibilidades para demostrar nada.
analysis-no-engine = No se pudo cargar el motor.
analysis-in-crowd = Con más de dos jugadores no se puede demostrar qué línea es la mejor.
analysis-stop = Parar
analysis-think = Pensar
analysis-comment = Comentario de esta posición
analysis-promote = Hacer principal
analysis-promoted = Ahora es la variante principal.
analysis-delete-line = Borrar desde aquí
analysis-deleted = Borrado.
analysis-restored = Se ha recuperado.
analysis-deleted-lines =
    { $count ->
        [one] { $count } línea borrada.
       *[other] { $count } líneas borradas.
    }
analysis-full = Un análisis admite { $most } líneas como máximo. Borra una variante para hacer espacio.
analysis-open-title = Abrir o preparar una partida
analysis-paste = Pega jugadas, un dibujo, un enlace o una partida de Little Golem
analysis-open = Abrir
analysis-not-opened = No se puede abrir: { $fault }.
analysis-fault-cut-short = el enlace está cortado
analysis-fault-no-position = el enlace no contiene ninguna posición
analysis-fault-too-long = el texto ocupa más de 8 MB
analysis-fault-by-link = una partida por enlace se puede analizar cuando termina
analysis-play-title = Jugar desde aquí
analysis-play = Jugar
analysis-share-title = Compartir o guardar
analysis-copy-notation = Copiar como texto
analysis-copy-golem = Copiar para Little Golem
analysis-save-picture = Guardar imagen
analysis-output = Texto para copiar
analysis-copied = Copiado.
analysis-not-copied = No se pudo usar el portapapeles. Cópialo del cuadro de abajo.
analysis-too-long-for-link = Este análisis es demasiado largo para un enlace. Cópialo como texto.
analysis-earlier-title = Análisis anteriores
analysis-none-earlier = Cuando abres otra partida, la del tablero se guarda aquí.
analysis-earlier = { $date }: { $beginning } (líneas: { $lines }, comentarios: { $comments })
analysis-unreadable = No se pudo leer un análisis guardado. Sus datos se conservan.
analysis-erased = Tu análisis se borró en otra ventana.
analysis-place-deleted = La posición que se mostraba se ha borrado en otra ventana.
analysis-not-saved = El almacenamiento de este navegador está bloqueado o lleno, así que este análisis no se guarda. Cópialo como texto para conservarlo.

nimstring-title = Nimstring
nimstring-show = Ver el valor de cada región
nimstring-region =
    { $count ->
        [one] { $count } caja en { $first }: { $value }
       *[other] { $count } cajas desde { $first }: { $value }
    }
nimstring-working = calculando…
nimstring-unknown = no se calculó a tiempo
nimstring-loony = ☽, lunática
nimstring-choice = { $name } puede tomarlo todo o devolver parte, y así tener el control.
nimstring-wins = En total: { $value }. { $name } puede ganar la lucha por el control.
nimstring-loses = En total: ∗0. { $name } pierde la lucha por el control.
nimstring-key = Nimstring no cuenta las cajas, así que el control puede costar más de lo que da.

editor-begin = Preparar una posición
editor-status = Preparando
editor-help = Elige una línea para trazarla o borrarla. Elige el centro de una caja para cambiar su dueño.
editor-changed = { $cell }.
editor-possible = Esta posición es posible.
editor-impossible = Aún no es posible: { $fault }.
editor-to-move = Juega { $name }
editor-finish = Analizarla
editor-clear = Vaciar
editor-cancel = Cancelar
editor-cancelled = Se ha descartado la posición que estabas preparando.

golem-fault = turno { $number }, «{ $text }»: { $fault }
golem-not-a-turn = escribe un turno como ;b[hdb] o ;r[vce]
golem-only-headers = este registro tiene cabeceras, pero no tiene tamaño ni turnos
golem-not-a-line = «{ $text }» no es una línea: escribe h o v, una fila y una columna, como hdb
golem-out-of-turn = le toca al otro jugador
golem-goes-on = { $line } no cierra ninguna caja, así que el turno termina ahí
golem-stops-early = { $line } cierra una caja, así que el turno debe seguir
golem-after-the-end = la partida sigue después del abandono
golem-cannot-hold = El formato de Little Golem solo admite partidas de dos desde un tablero vacío y cuadrado.

archive-no-script = Para ver tus partidas hace falta JavaScript.
archive-filter = Mostrar
archive-all = Todas
archive-your-turn = Te toca
archive-their-turn = Le toca al rival
archive-unsent = Envía tu turno
archive-unfinished = Sin terminar
archive-won = Victoria
archive-lost = Derrota
archive-drawn = Empate
archive-won-by = Ganó { $name }
archive-standing = { $status }: { $scores }
archive-first-ending = Este fue el primer final, así que es el que cuenta.
archive-later-way = También la jugaste de otra manera, solo para practicar. { $standing }
archive-opponent = Rival
archive-anyone = Cualquiera
archive-friends = Amigos en esta pantalla
archive-by-link = Amigos a distancia
archive-friend-by-link = Un amigo, por enlace
archive-named-by-link = { $name }, por enlace
archive-live = Partida en directo
archive-named-live = { $name }, en directo
archive-resigned =
    { $who ->
        [visitor] Abandonaste
       *[other] { $name } abandonó
    }
archive-no-relay = Ese enlace es de una partida en directo, y este sitio no las ofrece por ahora.
archive-undated = Fecha desconocida
archive-empty = Aún no hay partidas. Juega una y la encontrarás aquí.
archive-none-fit = Ninguna de tus partidas coincide.
archive-count =
    { $count ->
        [one] { $count } partida.
       *[other] { $count } partidas, las más recientes primero.
    }
archive-range = Partidas { $first } a { $last } de { $count }, las más recientes primero.
archive-newer = Más recientes
archive-older = Más antiguas
archive-open = Abrir
archive-resume = Seguir
archive-analyse = Analizar
archive-delete = Borrar
archive-delete-label = Borrar { $title }
archive-deleted = La partida se ha borrado.
archive-deleted-with-result = La partida se ha borrado y ya no cuenta en tus estadísticas.
archive-deleted-several = Se han borrado { $count } partidas. «Deshacer» las recupera, de una en una.

post-take-turn = Juega tu turno y envía el enlace.
post-send-turn = Ahora envíale el enlace a tu amigo. Jugará su turno y te enviará otro.
post-turn-unfinished = A tu amigo aún le falta trazar una línea. Pídele que termine su turno y te envíe el enlace otra vez.
post-send-result = La partida ha terminado. Envía el enlace para que tu amigo vea cómo acabó.
post-send = Enviar enlace
post-copied = Enlace copiado. Pégalo en un mensaje para tu amigo.
post-name = Tu nombre, que va en el enlace
post-link = El enlace que hay que enviar
post-back-to-list = Volver a mis partidas
post-old-link = Ese enlace es antiguo. Así está ahora la partida.
post-changed = Ese enlace cambia líneas anteriores. Se conservan las dos versiones, y esta es la que tenías.
post-drew-for-you = Ese enlace trae líneas tuyas que no se trazaron en este navegador. Se conservan las dos versiones, y esta es la que tenías.
post-use-theirs = Usar la del enlace
post-swapped = Esta es la otra versión. Se conservan las dos.
post-swap-back = Volver a cambiar
post-other-seat = Soy el otro jugador
post-other-versions = Otras versiones de esta partida
post-version = Usar la versión en la que la línea { $number } es { $line }
post-gone = Esa partida se borró en otra ventana.
post-not-saved = El almacenamiento de este navegador está bloqueado o lleno, así que las partidas no se guardan. Una partida por enlace sigue en sus enlaces.
post-fault-cut-short = está cortado
post-fault-other-board = no es del tablero en que empezó su partida, o no es para dos jugadores

live-title = Partida en directo
live-invite = Envía este enlace a un amigo, o deja que escanee el código.
live-qr-code = Código QR de la invitación
live-on-this-screen = Jugar en esta pantalla
live-by-link = Jugar por enlace
live-invited = Te invitan a una partida para { $count }. El tablero: { $board }.
live-name = Tu nombre
live-join = Unirme a la partida
live-join-note = Al unirte te conectas al servidor intermedio de este sitio, que transmite las jugadas pero no puede leerlas.
live-already-in = Ya tienes un sitio en esta partida.
live-join-as-another = Unirme como otro jugador
live-full = Todos los sitios de esta partida están ocupados. Pide otra invitación.
live-awaits-seat = Tendrás tu sitio en cuanto llegue quien te invitó.
live-connected = en línea
live-connecting = conectando…
live-not-joined = aún no se ha unido
live-away = ausente
live-unknown = sin noticias
live-is-connected = { $name } está aquí.
live-is-away = { $name } no está.
live-unreachable = No se puede llegar al servidor, y la página seguirá intentándolo. Mientras tanto, puedes enviar la partida como enlace.
live-forgotten = El servidor ya no tiene nada de { $name }. Si falta una jugada suya, llegará cuando vuelva. También puedes enviarle la partida como enlace.
live-take-back = Pedir deshacer
live-asks = { $name } pide deshacer su última línea.
live-allow = Permitir
live-refuse = Rechazar
live-awaits-answer = Has pedido deshacer tu última línea.
live-refused = La respuesta es no, así que tu línea se queda.
live-resign = Abandonar
live-resign-question = ¿Abandonar y terminar la partida?
live-resign-yes = Sí, abandonar
live-resigned =
    { $who ->
        [visitor] Has abandonado.
       *[other] { $name } ha abandonado.
    }
live-wants-rematch = { $name } quiere jugar otra vez.
live-awaits-rematch = { $name } aún no se ha unido a la nueva partida.
live-withdrawn = Esta invitación se ha retirado. Pide otra.
live-new-link = Este enlace es nuevo. El anterior ya no sirve.
live-cannot-join = No se puede llegar al servidor, y la página seguirá intentándolo. También pueden enviarte la partida como enlace.
live-not-sent = Aún sin enviar
live-resign-no = Seguir jugando
live-rematch-begun = Nueva partida.
live-not-stored = Esa partida en directo no está en este navegador. Abre su invitación.
live-not-saved = El almacenamiento de este navegador está bloqueado o lleno. Si cierras o recargas la página, perderás tu sitio.

data-import = Importar
data-erase = Borrar todo
data-erase-label = ¿Borrarlo todo?
data-erase-question = ¿Borrarlo todo? Solo podrás recuperarlo si lo has exportado.
data-erase-no = Conservarlo
data-erase-yes = Sí, borrar
data-erased = Se ha borrado todo lo guardado aquí.
data-erased-but-copy = Se han borrado todos tus datos guardados aquí. Queda la copia del sitio para usarlo sin conexión: no contiene nada sobre ti.
data-erased-only-here = El sitio puede guardar sus datos por separado en una pestaña, en la pantalla de inicio y en un marco de otro sitio, cada uno con su propio «Borrar todo».
data-no-script = Para exportar, importar o borrar hace falta JavaScript.
data-blocked = El almacenamiento de este navegador está bloqueado, así que no hay nada guardado.
data-counting = Contando lo guardado…
data-nothing = Ahora no hay nada guardado en este navegador.
data-stored = Guardado ahora en este navegador: { $things }.
data-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
data-solved =
    { $count ->
        [one] { $count } problema resuelto
       *[other] { $count } problemas resueltos
    }
data-tries =
    { $count ->
        [one] { $count } intento de problema
       *[other] { $count } intentos de problemas
    }
data-mistakes =
    { $count ->
        [one] { $count } error para practicar
       *[other] { $count } errores para practicar
    }
data-games =
    { $count ->
        [one] { $count } partida guardada
       *[other] { $count } partidas guardadas
    }
data-studies = { $count } análisis
data-settings = tus ajustes
data-consent = tu respuesta sobre el recuento de visitas
data-unreadable =
    { $count ->
        [one] { $count } elemento ilegible
       *[other] { $count } elementos ilegibles
    }
data-copies =
    { $count ->
        [one] { $count } copia de datos ilegibles
       *[other] { $count } copias de datos ilegibles
    }
data-importing = Importando…
data-imported = Importado: { $things }.
data-nothing-new = Ese archivo no trae nada nuevo.
data-left-out = Lo más reciente entró primero, y no quedó espacio para { $things }. Guarda el archivo: ahí sigue todo.
data-passed-over = La partida que tienes en curso sigue en su tablero; puedes recuperar la del archivo desde el menú.
data-too-large = Ese archivo es demasiado grande para ser una exportación: el límite es 32 MB.
data-not-an-export = Ese archivo no es una exportación de Puntos y cajas, o está incompleto.
data-newer = Ese archivo procede de una versión más nueva de este sitio.
data-damaged = Ese archivo está dañado: no se puede leer su elemento «{ $item }».
data-no-room = El almacenamiento de este navegador está bloqueado o lleno.
data-unchanged = No se cambió nada.

page-load-failed = No se pudo cargar el juego. Recarga la página.
page-browser-too-old = Este navegador es demasiado antiguo para el juego.
page-wasm-blocked = El juego necesita WebAssembly, que está bloqueado.
page-frame-sandboxed = Este marco no deja funcionar el juego. Su sandbox también necesita allow-same-origin.

page-privacy-link = Privacidad
page-privacy-note = Tus partidas y estadísticas se quedan en este navegador.
page-privacy-note-scripts = El juego guarda tus partidas y estadísticas en este navegador, donde pueden leerlas scripts de otros sitios.
page-privacy-note-counting = Las visitas solo se cuentan si aceptas.
page-privacy-note-live = En una partida en directo, tus jugadas y tu nombre llegan cifrados a los demás jugadores.
page-frame-summary = Tus partidas se guardan en este marco: expórtalas o bórralas
page-frame-storage = Un marco en otro sitio tiene su propio almacenamiento, al que no llega la página de privacidad. Safari solo lo conserva durante esta visita.
page-counting-off = No se cuentan las visitas, y el juego no usa cookies.
page-counting-on =
    Si aceptas, y solo entonces, este sitio cuenta las visitas con Google Analytics. Google guarda entonces
    cookies y recibe el título y la dirección de cada página (sin lo que sigue a un «?» o un «#»), tu
    dirección IP y datos de tu navegador. Nunca recibe una jugada. Si tu navegador envía Global Privacy
    Control, ni se te pregunta ni se te cuenta. Tu respuesta se guarda en este navegador. Un no, o «Borrar todo»,
    detiene el recuento y elimina esas cookies.
page-change-answer = Cambiar mi respuesta
page-no-other-sites =
    { $counting ->
        [on] Aparte de eso, las páginas de este sitio no cargan nada de ningún otro.
       *[off] Las páginas de este sitio no cargan nada de ningún otro.
    }
page-other-sites =
    { $counting ->
        [on] Aparte de eso, las páginas de este sitio pueden cargar contenido de { $hosts }.
       *[off] Las páginas de este sitio pueden cargar contenido de { $hosts }.
    }
page-other-sites-see = Esos sitios ven tu dirección IP, y pueden guardar cookies o contar visitas.
page-other-sites-redirect = También pueden redirigir una solicitud a otro sitio.
page-other-scripts =
    Las páginas de este sitio pueden ejecutar scripts que vienen de { $hosts } o que envían datos allí. Un script
    así puede contar tus visitas sin preguntar. Puede leer y enviar la dirección completa de una página, con las
    jugadas y los nombres tras el «#», y todo lo que este sitio guarda en tu navegador.
page-offline-copy =
    Para funcionar sin conexión, este sitio guarda una copia de sus propias páginas y archivos en el
    almacenamiento en caché de tu navegador, con un nombre que empieza por «{ $name }». La copia es igual para
    todos y no contiene nada sobre ti, así que «Borrar todo» la deja. Se elimina al borrar los datos de este sitio
    en los ajustes del navegador.
page-relay =
    Cuando creas una invitación a una partida en directo, te unes a una o vuelves a ella, y solo entonces, tu navegador se conecta
    a un servidor intermedio: { $host }. Ese servidor ve tu dirección IP, qué navegador usas, cuándo estás en línea,
    quién más está en la misma partida, y la hora y el tamaño de cada mensaje. No puede leer ni cambiar tus jugadas
    ni tu nombre: van cifrados con una clave que solo está en la invitación y en los navegadores de los jugadores.
    Quien tenga la invitación puede leerlos. Se le pide que guarde tu último mensaje 30 días, para que los demás
    puedan ponerse al día, y esa copia no se puede borrar desde aquí. Una exportación contiene las claves de tus
    partidas en directo, así que no la compartas.
page-relay-own-host = la dirección de este mismo sitio
page-any-other-site = cualquier otro sitio
page-consent-label = Recuento de visitas
page-consent-question = ¿Puede este sitio contar tu visita con Google Analytics? Guarda cookies, y nunca recibe tus jugadas.
page-consent-no = No, gracias
page-consent-yes = Sí, acepto

page-language-name = Español
page-diagram = Diagrama
page-to-move =
    { $who ->
        [visitor] Te toca.
       *[other] Le toca a { $name }.
    }
page-numbered-line = { $number }. { $name } { $line }
page-instead = O bien:
page-analysis-example = Aquí una línea gana y todas las demás pierden. Traza cualquiera para ver qué pasa, o elige «Inicio» para tener el tablero vacío.
page-puzzle-title = Problema { $number }
page-puzzles-title = Problemas
page-puzzles-introduction = En cada uno te toca a ti. Juégalo hasta el final: vale cualquier línea que aún alcance el objetivo.
page-draft-label = Borrador.
page-draft-explanation = Solo se ve en esta vista previa: no se publica.
page-draft-future = Su fecha aún no ha llegado, así que solo se ve en esta vista previa.
page-draft-expired = Ha caducado, así que solo se ve en esta vista previa.
page-draft-title = { $title } (borrador)
page-tag-title = Etiqueta «{ $tag }»
page-list-title = { $title }, página { $number }
page-list-position = Página { $number } de { $count }
page-all-pages = Todas las páginas
page-list-previous = Página anterior
page-list-next = Página siguiente
page-not-found-title = Página no encontrada
page-not-found = No hay ninguna página en esta dirección.
page-not-found-offline = No se puede acceder al sitio, y su copia sin conexión no tiene nada en esta dirección. Inténtalo de nuevo cuando tengas conexión.
page-not-found-onward = Prueba en la [página de inicio](/).
page-alert-note = Nota
page-alert-tip = Consejo
page-alert-important = Importante
page-alert-warning = Advertencia
page-alert-caution = Precaución
page-task-done = Hecho
page-task-to-do = Pendiente
page-code-copy = Copiar
page-code-copied = Copiado
page-code-not-copied = No se ha copiado
page-footnotes = Notas al pie
page-footnote-back = Volver al texto
page-pen-number = Jugador { $number }
page-date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }

theme-skip-link = Saltar al contenido
theme-main-navigation = Principal
theme-footer-navigation = Más
theme-languages = Idiomas
theme-tags = Etiquetas
theme-pager = Anterior y siguiente
theme-previous = Anterior:
theme-next = Siguiente:
theme-older = Más antiguo:
theme-newer = Más reciente:
theme-menu = Menú
theme-contents = En esta página
theme-section = En esta sección
theme-trail = Estás aquí
theme-search = Buscar
theme-close = Cerrar
page-lesson = Lección { $number } de { $count }
page-search-more = Más resultados
page-search-none = No se ha encontrado nada.
page-search-found = Páginas encontradas: { $number }
page-search-failed = No se ha podido cargar la búsqueda. Prueba a recargar la página.

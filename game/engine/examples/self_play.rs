//! Makes the data that the model learns from. `scripts/train` runs it for each round.
//!
//!     self_play WEIGHTS OUTPUT SEED POSITIONS NODES DEPTH
//!
//! The network plays a game against itself, and the game is then labelled from its end backwards.
//! The solver labels every move for as long as `NODES` are enough for a position. The search
//! labels the `DEPTH` positions before those. It keeps its tree, so what it found later in the game
//! informs each earlier position. A few positions that are earlier still are labelled half by the
//! search, and half by how the game went on.
//!
//! The output has rows of eight bytes, which `training/data.py` describes.

use std::error::Error;
use std::sync::Arc;
use std::{env, fs};

use engine::Random;
use engine::model::{Inputs, Model, Probabilities, State, Tree};
use engine::rules::{Board, Edges, Line, Position, Size};
use engine::search::{Budget, Proof, Solver};
use engine::theory::take_all;

/// The boards to play on, each with its share of the games. The last are there so that the model
/// has seen something of every size.
const BOARDS: [(u8, u8, f32); 12] = [
    (5, 5, 56.0),
    (4, 4, 2.0),
    (5, 4, 1.0),
    (6, 6, 20.0),
    (7, 7, 12.0),
    (6, 5, 3.0),
    (7, 6, 1.5),
    (7, 5, 1.5),
    (9, 4, 1.0),
    (8, 8, 1.5),
    (9, 9, 0.7),
    (10, 10, 0.5),
];
const EDGES: [(Edges, f32); 3] = [
    (Edges::Open, 8.0),
    (Edges::Swedish, 1.0),
    (Edges::Icelandic, 1.0),
];
/// The leads that a game may start with. An odd one changes whether it can be drawn.
const HANDICAPS: [(i8, f32); 5] = [(0, 76.0), (1, 8.0), (-1, 8.0), (2, 4.0), (-2, 4.0)];
/// How strongly a game's moves follow the network. People and other programs play looser games.
const STRICTNESS: [(i32, f32); 3] = [(0, 1.0), (4, 3.0), (12, 4.0)];

const SEARCH_STEPS: u32 = 150;
/// One in this many is labelled, of the positions that have little to teach: those that the network
/// is sure of, and those that are too early or too small.
const RARELY: usize = 10;
const FEW_CORRIDORS: usize = 12;

/// A board with no box on offer, and the lead of the player to move.
type Turn = (Board, i8);

struct Labels {
    position: Probabilities,
    moves: Vec<Probabilities>,
    is_proven: bool,
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().skip(1).collect();
    let [weights, output, seed, positions, nodes, depth] = arguments.as_slice() else {
        return Err("usage: self_play WEIGHTS OUTPUT SEED POSITIONS NODES DEPTH".into());
    };
    let model = Model::read(&fs::read(weights)?).map_err(|_| "the weights do not fit")?;
    let mut player = Player {
        model: Arc::new(model),
        solver: Solver::with_table_bits(17),
        random: Random::new(seed.parse()?),
        rows: Vec::new(),
        labelled: 0,
        budget: Budget::Nodes(nodes.parse()?),
    };
    let (positions, depth) = (positions.parse()?, depth.parse()?);
    while player.labelled < positions {
        let game = player.play();
        player.label(&game, depth);
    }
    Ok(fs::write(output, player.rows.as_flattened())?)
}

struct Player {
    model: Arc<Model>,
    solver: Solver,
    random: Random,
    rows: Vec<[u8; 8]>,
    labelled: usize,
    budget: Budget,
}

impl Player {
    fn play(&mut self) -> Vec<Turn> {
        let size =
            self.weighted(&BOARDS.map(|(columns, rows, share)| (Size::new(columns, rows), share)));
        let (size, edges) = (size.expect("the sizes are valid"), self.weighted(&EDGES));
        let start: Position = format!("{size} {}", edges.key())
            .parse()
            .expect("it is notation");
        let (mut board, mut lead) = (start.board(), self.weighted(&HANDICAPS));
        let (strictness, mut game) = (self.weighted(&STRICTNESS), Vec::new());
        while let Some(line) = self.choose((board, lead), strictness) {
            game.push((board, lead));
            let (boxes, rest) = take_all(board.after(line));
            (board, lead) = (rest, boxes as i8 - lead);
        }
        game
    }

    /// Chooses a corridor of up to two boxes to give away, if there is one.
    fn choose(&mut self, (board, lead): Turn, strictness: i32) -> Option<Line> {
        let inputs = Inputs::new(board, lead);
        let judged = self.model.judge(&inputs).moves;
        let choices: Vec<_> = (inputs.corridors.iter().zip(judged))
            .filter_map(|(input, chances)| {
                let habit = [1.0, 0.1, 0.03].get(usize::from(input.corridor.boxes))?;
                let line = input.corridor.best_lines(board).first()?;
                Some((line, habit * (chances.points() + 0.05).powi(strictness)))
            })
            .collect();
        (!choices.is_empty()).then(|| self.weighted(&choices))
    }

    fn weighted<T: Copy>(&mut self, choices: &[(T, f32)]) -> T {
        let total: f32 = choices.iter().map(|(_, weight)| weight).sum();
        let mut left = total * self.random.below(1 << 20) as f32 / (1 << 20) as f32;
        let chosen = choices.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        chosen.unwrap_or(&choices[0]).0
    }

    fn label(&mut self, game: &[Turn], depth: usize) {
        let mut tree = Tree::new(self.model.clone());
        // How many positions have been beyond the solver.
        let mut unsolved = 0;
        // The last label within `depth`, for the player to move.
        let mut outcome = Probabilities::new(0.5, 0.5);
        for &(board, lead) in game.iter().rev() {
            outcome = outcome.reversed();
            let inputs = Inputs::new(board, lead);
            let lines: Vec<_> = (inputs.corridors.iter())
                .filter_map(|input| input.corridor.best_lines(board).first())
                .collect();
            // This must not depend on the label, or the model's chances would be skewed.
            let is_dull = lines.len() < FEW_CORRIDORS
                || unsolved > depth
                || !(0.03..0.97).contains(&self.model.judge(&inputs).position.points());
            if is_dull && self.random.below(RARELY) > 0 {
                unsolved += usize::from(unsolved > 0);
                continue;
            }
            if unsolved == 0
                && let Ok(labels) = self.solve((board, lead), &lines)
            {
                outcome = labels.position;
                self.write(&inputs, &labels);
                continue;
            }
            if depth == 0 {
                return;
            }
            unsolved += 1;
            let mut labels = self.search(&mut tree, (board, lead), &lines);
            if unsolved <= depth {
                outcome = labels.position;
            } else {
                // This far from any proof the search only echoes the network, which would talk
                // itself into being sure of the opening.
                let Probabilities { win, loss } = labels.position;
                labels.position =
                    Probabilities::new(win.midpoint(outcome.win), loss.midpoint(outcome.loss));
            }
            self.write(&inputs, &labels);
        }
    }

    fn solve(&mut self, (board, lead): Turn, lines: &[Line]) -> Proof<Labels> {
        let results = self.solver.within(self.budget, |solver| {
            (lines.iter())
                .map(|&line| Ok(solver.result(board.after(line), -lead)?.reverse()))
                .collect::<Proof<Vec<_>>>()
        })?;
        Ok(Labels {
            position: Probabilities::certain(*results.iter().max().expect("a turn has a move")),
            moves: results.into_iter().map(Probabilities::certain).collect(),
            is_proven: true,
        })
    }

    fn search(&mut self, tree: &mut Tree, (board, lead): Turn, lines: &[Line]) -> Labels {
        let state = State { board, lead };
        let position = tree.search(&mut self.solver, state, SEARCH_STEPS).chances;
        let moves = tree.search_lines(&mut self.solver, state, lines, 0);
        Labels {
            position,
            moves: moves.iter().map(|estimate| estimate.chances).collect(),
            is_proven: false,
        }
    }

    fn write(&mut self, inputs: &Inputs, labels: &Labels) {
        let bytes = |chances: Probabilities| {
            [chances.win, chances.loss].map(|chance| (255.0 * chance).round() as u8)
        };
        let ([win, loss], [facts @ .., last_fact]) = (bytes(labels.position), inputs.rows);
        let (corridors, junctions) = (inputs.corridors.len() as u8, inputs.junctions as u8);
        self.labelled += 1;
        self.rows.push(facts);
        self.rows.push([
            last_fact,
            win,
            loss,
            corridors,
            junctions,
            inputs.can_draw.into(),
            labels.is_proven.into(),
            255,
        ]);
        for (input, &chances) in inputs.corridors.iter().zip(&labels.moves) {
            let ([kind, cycle, region], [one, other], [win, loss]) =
                (input.rows, input.ends, bytes(chances));
            self.rows
                .push([kind, win, loss, cycle, region, one, other, 0]);
        }
    }
}

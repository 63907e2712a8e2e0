//! Plays seeded games over a relay that drops, repeats and reorders messages, stops and forgets,
//! while the players reload their pages and take lines back.
//!
//! The model is the list of boards that the game has had. Only a player's own tap, or a take-back
//! that was asked for, may add to it. Every window must show one of those boards, and never an
//! earlier one than it showed before.

use engine::Random;
use engine::rules::{Line, Record};

use super::network::Network;
use crate::live::{Act, SocketEvent};
use crate::tests::browser::Disk;
use crate::widget::Input;
use crate::widget::live::{Action, LiveAction};

const SEEDS: u64 = 60;
const EVENTS: usize = 1200;

struct Model {
    network: Network,
    random: Random,
    boards: Vec<Record>,
    /// For each window, the index of the board that it shows.
    shown: Vec<usize>,
    /// Whether anybody has asked to take a line back from the last board.
    is_asked: bool,
    take_backs: usize,
}

impl Model {
    fn new(seed: u64) -> Self {
        let (mut network, players) = (Network::default(), 2 + seed as usize % 3);
        let invitation = network.invite("3x2", players);
        for _ in 1..players {
            let friend = network.open(&Disk::default(), &invitation);
            network.send(friend, Input::Typed(String::new()));
        }
        Self {
            boards: vec![network.tab(0).record()],
            network,
            random: Random::new(seed),
            shown: vec![0; players],
            is_asked: false,
            take_backs: 0,
        }
    }

    fn check(&mut self, index: usize, tapped: Option<Line>) {
        let standing = self.network.tab(index).widget.room().unwrap().standing();
        let (step, record) = (usize::from(standing.step), standing.record);
        assert!(step >= self.shown[index], "a move was lost");
        self.shown[index] = step;
        if let Some(board) = self.boards.get(step) {
            return assert_eq!(record, *board);
        }
        assert_eq!(step, self.boards.len(), "a move was made twice");
        let (before, after) = (self.boards[step - 1].lines(), record.lines());
        match tapped {
            Some(line) => assert_eq!(after, [before, vec![line]].concat()),
            None => {
                assert!(self.is_asked && after.len() < before.len() && before.starts_with(&after));
                self.take_backs += 1;
            }
        }
        self.is_asked = false;
        self.boards.push(record);
    }

    fn tap(&mut self, index: usize) -> Option<Line> {
        let room = self.network.tab(index).widget.room()?;
        let line = (self.random).pick(room.standing().record.state().board().open())?;
        self.network.with_tab(index, |tab| tab.tap(line));
        Some(line)
    }

    fn ask_or_answer(&mut self, index: usize) {
        let room = self.network.tab(index).widget.room().unwrap();
        let act = match room.standing().take_backs.first() {
            Some(request) => Act::Answer(request.asker, self.random.below(4) > 0),
            None if self.random.below(2) == 0 => Act::AskToTakeBack,
            None => return,
        };
        self.is_asked |= act == Act::AskToTakeBack && self.shown[index] + 1 == self.boards.len();
        (self.network).with_tab(index, |tab| tab.act(Action::Game(LiveAction::Do(act))));
    }

    /// Drops, repeats or delays one of the packets that are on their way to a window.
    fn disturb(&mut self, index: usize) -> Option<()> {
        let queue = &mut self.network.windows[index].socket.as_mut()?.to_window;
        let at = self.random.below(queue.len().max(1));
        matches!(queue.get(at)?, SocketEvent::Received(_)).then_some(())?;
        let event = queue.remove(at)?;
        queue.extend(vec![event; self.random.below(3)]);
        Some(())
    }

    fn random_event(&mut self) {
        let (index, mut tapped) = (self.random.below(self.shown.len()), None);
        let network = &mut self.network;
        match self.random.below(500) {
            0 => network.stop(),
            1 => network.retained.clear(),
            2..4 => network.cut(index),
            // A friend who has no seat yet would be asked to join again.
            4..6 if network.tab(index).widget.room().unwrap().has_joined() => network.reload(index),
            4..10 => network.is_down = false,
            10..16 => network.end_wait(index),
            16..20 => {
                let old = self.random.below(network.published.len());
                let (topic, payload) = network.published[old].clone();
                network.publish(&topic, &payload);
            }
            20..24 => {
                let socket = network.windows[index].socket.as_mut();
                socket.and_then(|socket| socket.to_relay.pop_front());
            }
            24..34 => drop(self.disturb(index)),
            34..110 => self.ask_or_answer(index),
            110..150 => tapped = self.tap(index),
            150..280 => drop(network.step_relay(index)),
            _ => drop(network.step_window(index)),
        }
        self.check(index, tapped);
    }

    /// Mends the relay, after which every player must catch up and be able to finish.
    fn finish(&mut self) {
        self.network.is_down = false;
        // A connection that lost a packet takes one wait to be given up, and one to be made again.
        (0..3).for_each(|_| self.network.wait());
        while !self.boards.last().unwrap().state().is_over() {
            (0..self.shown.len()).for_each(|index| self.check(index, None));
            let count = self.boards.len();
            assert!(self.shown.iter().all(|shown| shown + 1 == count));
            for index in 0..self.shown.len() {
                let tapped = self.tap(index);
                self.check(index, tapped);
                self.network.settle();
            }
            assert!(self.boards.len() > count, "nobody can move");
        }
        for window in &self.network.windows {
            let stored = window.disk.games();
            assert_eq!(stored.len(), 1);
            assert_eq!(Some(stored[0].record()), self.boards.last());
        }
    }
}

#[test]
fn no_move_is_lost_or_made_twice_whatever_the_relay_does() {
    let (mut steps, mut take_backs) = (0, 0);
    for seed in 0..SEEDS {
        print!("{seed} ");
        let mut model = Model::new(seed);
        (0..EVENTS).for_each(|_| model.random_event());
        steps += model.boards.len();
        take_backs += model.take_backs;
        model.finish();
    }
    println!("{steps} boards and {take_backs} take-backs while the relay was faulty");
    assert!(steps > 5 * SEEDS as usize && take_backs > 10);
}

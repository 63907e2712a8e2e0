//! A position drawn in plain text. `A` marks the first player's boxes and `B` the second's.
//!
//! ```text
//!   a   b   c
//! 1 +---+   +
//!   | B |
//! 2 +---+   +
//! B to move
//! ```

use super::{Dot, Line, Player, Position, Square};

pub fn letter(player: Player) -> char {
    match player {
        Player::First => 'A',
        Player::Second => 'B',
    }
}

pub fn draw(position: &Position) -> String {
    let (size, drawn) = (position.size(), position.board().drawn());
    let mut rows =
        vec![(0..=size.columns()).flat_map(|column| [' ', ' ', char::from(b'a' + column), ' ']).collect()];
    for row in 0..=size.rows() {
        let (mut dots, mut boxes) = (format!("{} ", row + 1), String::from("  "));
        for column in 0..=size.columns() {
            let dot = Dot::at(column, row);
            dots += if drawn.contains(Line::across(dot)) { "+---" } else { "+   " };
            let owner = position.owner(Square::at(column, row)).map_or(' ', letter);
            boxes.extend([if drawn.contains(Line::down(dot)) { '|' } else { ' ' }, ' ', owner, ' ']);
        }
        rows.push(dots);
        rows.extend((row < size.rows()).then_some(boxes));
    }
    if !position.is_over() {
        rows.push(format!("{} to move", letter(position.turn())));
    }
    rows.iter().flat_map(|row| [row.trim_end(), "\n"]).collect()
}

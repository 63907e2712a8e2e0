//! Tests of the public API, as another crate sees it.

use std::collections::HashSet;
use std::error::Error;

use game::{
    Computer, Effort, Level, Line, MoveError, NotationError, Player, Position, Size, SolveError,
    Solver,
};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// This uses each of the core items with its exact type, so that a breaking change fails to
/// compile.
#[test]
fn a_program_that_uses_the_core_api_compiles_and_runs() -> Result<(), Box<dyn Error + Send + Sync>>
{
    const SIZE: Option<Size> = Size::new(2, 1);
    let size: Size = SIZE.unwrap();
    assert_eq!(
        (size.columns(), size.rows(), size.to_string()),
        (2u8, 1u8, "2x1".to_owned())
    );
    let mut game = Position::new(size);
    let lines = game.legal_lines();
    let claimed: Result<u8, MoveError> = game.play("a1b1".parse::<Line>()?);
    assert_eq!((claimed?, lines.count()), (0, 7));
    assert!(matches!(
        game.play("a1b1".parse()?),
        Err(MoveError::Repeated(_))
    ));
    assert!(
        matches!(game.play("c1d1".parse()?), Err(MoveError::OffBoard(_, own)) if own == game.size())
    );
    let seat = match !game.turn() {
        Player::First => 1,
        Player::Second => 2,
    };
    assert_eq!(
        (
            seat,
            game.score(Player::First),
            game.winner(),
            game.is_over()
        ),
        (1, 0, None, false)
    );
    let error: NotationError = "2x1 a1b2".parse::<Position>().unwrap_err();
    assert_eq!(
        error.to_string(),
        "a1b2 is diagonal: a line goes across or down"
    );
    assert_eq!(serde_json::to_string(&game)?, r#""2x1 a1b1""#);
    Ok(())
}

#[test]
fn coordinates_name_every_line_of_the_largest_board_and_no_other() {
    let every = (0..=u8::MAX).flat_map(|column| (0..=u8::MAX).map(move |row| (column, row)));
    let lines = every
        .flat_map(|(column, row)| [Line::horizontal(column, row), Line::vertical(column, row)]);
    let mut lines: Vec<_> = lines.flatten().collect();
    lines.sort();
    assert_eq!(lines, position("10x10").legal_lines().collect::<Vec<_>>());
}

#[test]
fn undo_retraces_the_history_through_positions_that_hash_alike() {
    let (mut game, mut computer) = (position("3x2"), Computer::new(Level::Medium, 3));
    let mut seen = HashSet::from([game.clone()]);
    while let Some(choice) = computer.choose(&game, Effort::Nodes(0)) {
        game.play(choice.line).unwrap();
        seen.insert(game.clone());
    }
    assert!(
        game.owner(2, 1).is_some() && game.owner(3, 1).is_none() && game.owner(255, 255).is_none()
    );
    for (player, line) in game.clone().history().rev() {
        assert!(game.is_drawn(line) && seen.remove(&game));
        assert_eq!(
            (game.undo(), game.turn(), game.is_drawn(line)),
            (Some(line), player, false)
        );
    }
    assert_eq!((game.undo(), seen.len()), (None, 1));
}

#[test]
fn the_solver_rejects_a_line_that_cannot_be_drawn() {
    let line = "a1b1".parse().unwrap();
    let value = Solver::with_memory(0).line_value(&position("2x2 a1b1"), line, Effort::Unlimited);
    assert_eq!(value, Err(SolveError::Illegal(MoveError::Repeated(line))));
}

#[test]
fn expert_with_no_limit_gives_the_solvers_value() {
    let choice = Computer::new(Level::Expert, 0)
        .choose(&position("3x2"), Effort::Unlimited)
        .unwrap();
    assert_eq!(
        choice.value,
        Solver::new()
            .value(&position("3x2"), Effort::Unlimited)
            .ok()
    );
    assert!(choice.value.is_some());
}

#[test]
fn an_svg_carries_its_own_colours() {
    let svg = position("2x1 a1b1 a1a2 a2b2 b1b2").to_svg();
    assert!(svg.contains(r#"xmlns="http://www.w3.org/2000/svg""#) && !svg.contains("class="));
    assert_eq!(
        [r##"stroke="#6d28d9""##, r##"stroke="#0f766e""##].map(|pen| svg.matches(pen).count()),
        [2, 2]
    );
    assert!(svg.contains(r##"fill="#d3f1ec""##) && svg.contains(">P2</text>"));
}

#[test]
fn expert_gives_chances_only_where_it_has_no_proof() {
    let choose = |text| {
        Computer::new(Level::Expert, 0)
            .choose(&position(text), Effort::Nodes(50_000))
            .unwrap()
    };
    let (early, solved) = (choose("5x5"), choose("2x2"));
    assert!(early.value.is_none() && early.chances.is_some_and(|chances| chances.draw == 0));
    assert_eq!((solved.value, solved.chances), (Some(2), None));
}

#[test]
fn an_estimator_prefers_a_safe_line_to_giving_boxes_away() {
    fn is_send_and_sync(_: &(impl Send + Sync)) {}
    let mut estimator = game::Estimator::new();
    is_send_and_sync(&estimator);
    let all = estimator.line_chances(&position("5x5 a1b1 b1c1 a2b2 b2c2"), Effort::Nodes(50_000));
    let win = |name: &str| {
        all.iter()
            .find(|(line, _)| line.to_string() == name)
            .unwrap()
            .1
            .win
    };
    assert_eq!(all.len(), 56);
    assert!(win("b1b2") + 10 < win("e5f5"), "{all:?}");
    assert_eq!(
        estimator.chances(&position("1x1 a1b1 a1a2 a2b2 b1b2"), Effort::Unlimited),
        None
    );
}

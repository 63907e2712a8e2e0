//! Tests of the puzzle of the day: which puzzle a date gets, the streak, and what happens at
//! midnight.

use super::browser::*;
use super::support::*;
use crate::site::WidgetSpec;
use crate::widget::daily::Daily;
use crate::widget::{Command, Input};

const HOUR: u64 = 60 * 60 * 1000;

fn move_to(tab: &mut Tab<Daily>, day: u64, hour: u64) {
    tab.host.now = (day * 24 + hour) * HOUR;
    tab.send(Input::Shown);
    tab.run_commands();
}

fn open(disk: &Disk, day: u64) -> Tab<Daily> {
    let mut tab = Tab::at_time(
        WidgetSpec::Daily(bank_options()),
        disk,
        day,
        (day * 24 + 12) * HOUR,
    );
    tab.nodes = 5_000_000;
    tab.host.format_date = Box::new(|_| "That Day".to_owned());
    tab.run_commands();
    tab
}

#[test]
fn a_date_has_one_puzzle_in_every_zone() {
    let mut east = open(&Disk::default(), 7);
    east.host.utc_offset_at = |_| 13 * HOUR as i64;
    move_to(&mut east, 7, 12);
    east.click("Open it");
    east.run_commands();
    assert_eq!(east.position(), open(&Disk::default(), 8).position());
    assert_ne!(east.position(), open(&Disk::default(), 7).position());
}

#[test]
fn the_streak_lasts_until_a_day_is_skipped_or_its_solution_is_shown() {
    let disk = Disk::default();
    for day in [7, 8] {
        open(&disk, day).solve();
    }
    assert!(open(&disk, 8).shows("Solved at the first try. Streak: 2 days."));
    assert!(open(&disk, 9).shows("Streak: 2 days.") && !open(&disk, 10).shows("Streak"));
    let mut tab = open(&disk, 9);
    tab.click("Show solution");
    tab.click("Show solution");
    assert!(tab.shows("would end your streak") && open(&disk, 9).shows("Streak: 2 days."));
    tab.click("Show it anyway");
    tab.click("Retry");
    tab.solve();
    assert!(tab.shows("Solution shown.") && !tab.shows("Streak"));
}

#[test]
fn the_shared_result_counts_misses_across_a_reload_and_hides_the_solution() {
    let disk = Disk::default();
    open(&disk, 7).miss();
    let mut tab = open(&disk, 7);
    assert!(!tab.shows("Share result"));
    tab.solve();
    tab.host.page_url = "https://example.org/daily/".to_owned();
    tab.click("Share result");
    let text = "Dots and Boxes puzzle, That Day\n⬜🟪 Solved in 2 tries. Streak: 1 day.\nhttps://example.org/daily/";
    assert_eq!(tab.run_commands(), [Command::ShareText(text.to_owned())]);
}

#[test]
fn midnight_only_offers_the_new_puzzle() {
    let disk = Disk::default();
    let mut tab = open(&disk, 7);
    tab.send(Input::Shown);
    let Some(Command::StartTimer(midnight, ms)) = tab.host.commands.pop() else {
        panic!("it set no timer")
    };
    tab.host.now += u64::from(ms);
    assert_eq!(tab.host.now, 8 * 24 * HOUR);
    tab.send(Input::Timer(midnight));
    tab.run_commands();
    assert_eq!(tab.position(), open(&disk, 7).position());
    tab.click("Open it");
    tab.run_commands();
    assert_eq!(tab.position(), open(&disk, 8).position());
    tab.solve();
    move_to(&mut tab, 9, 1);
    assert!(tab.shows("Solved!") && tab.shows("It’s a new day"));
    tab.click("Open it");
    tab.run_commands();
    assert!(tab.position() == open(&disk, 9).position() && tab.shows("Streak: 1 day."));
}

#[test]
fn a_puzzle_that_was_missed_before_midnight_can_be_solved_after_it_for_the_streak() {
    let disk = Disk::default();
    open(&disk, 7).solve();
    let mut tab = open(&disk, 8);
    let start = tab.position();
    tab.miss();
    move_to(&mut tab, 9, 0);
    tab.click("Retry");
    tab.run_commands();
    assert!(tab.position() == start && tab.shows("Streak: 1 day."));
    tab.solve();
    assert!(open(&disk, 9).shows("Streak: 2 days."));
}

#[test]
fn with_no_streak_to_lose_the_solution_is_still_confirmed() {
    let mut tab = open(&Disk::default(), 7);
    tab.click("Show solution");
    tab.click("Keep trying");
    assert!(!tab.shows("Solution shown.") && !tab.shows("Show it anyway"));
    tab.click("Show solution");
    tab.click("Show it anyway");
    assert!(tab.shows("Solution shown."));
}

#[test]
fn a_reload_after_midnight_keeps_the_puzzle_that_is_under_way_but_no_older_one() {
    let disk = Disk::default();
    let mut tab = open(&disk, 7);
    let start = tab.position();
    tab.miss();
    let reload = |day| {
        let mut reloaded = open(&disk, day);
        reloaded.send(Input::Link(tab.fragment.clone().unwrap()));
        reloaded.run_commands();
        reloaded
    };
    assert!(reload(9).position() != start && reload(9).fragment.is_none());
    let mut tab = reload(8);
    assert!(tab.position() == start && tab.fragment.is_some());
    tab.solve();
    assert!(tab.fragment.is_none() && open(&disk, 8).shows("Streak: 1 day."));
}

#[test]
fn after_a_wrong_move_the_page_says_that_the_computer_plays_both_sides() {
    let mut tab = open(&Disk::default(), 7);
    tab.miss();
    assert!(tab.shows("Watch how it would go on."));
}

#[test]
fn an_earlier_day_can_be_played_and_only_yesterday_saves_the_streak() {
    let disk = Disk::default();
    let mut tab = open(&disk, 40);
    tab.solve();
    assert!(tab.shows("10 February 1970, solved") && tab.shows("dab-badge"));
    assert!(!tab.can("11") && tab.can("9"));
    for (name, day, streak) in [("9 February 1970", 39, 2), ("8 February 1970", 38, 2)] {
        tab.click(name);
        tab.run_commands();
        assert_eq!(tab.position(), open(&Disk::default(), day).position());
        assert!(!tab.shows("dab-badge") && !tab.shows("new day"));
        tab.solve();
        assert!(tab.shows(&format!("{name}, solved")));
        assert!(open(&disk, 40).shows(&format!("Streak: {streak} days.")));
    }
    tab.click("Earlier month");
    tab.click("31 January 1970");
    tab.run_commands();

    let mut reloaded = open(&disk, 40);
    reloaded.send(Input::Link(tab.fragment.clone().unwrap()));
    reloaded.run_commands();
    assert!(reloaded.position() == tab.position() && reloaded.shows("January 1970"));
    reloaded.send(Input::Link("past=41".to_owned()));
    reloaded.run_commands();
    assert_eq!(reloaded.position(), open(&disk, 40).position());
}

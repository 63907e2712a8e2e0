//! Tests of the widget that counts solved puzzles and finished lessons.

use super::browser::*;
use crate::site::{Milestone, ProgressOptions, WidgetSpec};
use crate::widget::progress::Progress;

/// Opens the widget. Each milestone is a string whose letters are its puzzles' ids, and that string
/// is also its URL.
fn open(are_pages: bool, milestones: &[&str], solved: &str) -> Tab<Progress> {
    let disk = Disk::default();
    for (time, id) in (1..).zip(solved.chars()) {
        // This is the format of storage version 1.
        disk.put(
            &format!("solved:{id}"),
            &format!(r#"{{"v":1,"data":{{"solved_at":{time}}}}}"#),
        );
    }
    let milestone = |ids: &&str| Milestone {
        url: (*ids).to_owned(),
        puzzles: ids.chars().map(String::from).collect(),
        ..Milestone::default()
    };
    let options = ProgressOptions {
        are_pages,
        next_course: are_pages.then(|| ("Club".to_owned(), "/club/".to_owned())),
        milestones: milestones.iter().map(milestone).collect(),
    };
    Tab::with(WidgetSpec::Progress(options), &disk, 1)
}

fn next(tab: &Tab<Progress>) -> Option<String> {
    let html = tab.html();
    let (before, _) = html.split_once("\" class=\"dab-button")?;
    Some(before.rsplit('"').next()?.to_owned())
}

#[test]
fn the_next_puzzle_follows_the_last_one_solved_and_wraps_round() {
    for (solved, expected) in [
        ("", Some("a")),
        ("b", Some("c")),
        ("cb", Some("d")),
        ("bd", Some("a")),
        ("abcd", None),
    ] {
        let tab = open(false, &["a", "b", "c", "d"], solved);
        assert!(tab.shows(&format!("{} of 4 solved", solved.len())));
        assert_eq!(next(&tab).as_deref(), expected, "{solved}");
    }
}

#[test]
fn a_lesson_is_finished_with_its_last_exercise_and_the_first_unfinished_one_is_next() {
    let tab = open(true, &["", "ab", "cd", "ef"], "abcfe");
    assert!(tab.shows("2 of 3 lessons finished") && tab.shows("1 of 2 solved"));
    assert_eq!(
        (
            tab.html().matches("Finished").count(),
            next(&tab).as_deref()
        ),
        (2, Some("/cd"))
    );
}

#[test]
fn a_finished_course_leads_on_to_the_next() {
    let tab = open(true, &["ab", "c"], "abc");
    assert!(tab.shows("Next: Club") && next(&tab).as_deref() == Some("/club/"));
}

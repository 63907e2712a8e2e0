//! Tests of correspondence games, in which two browsers share nothing but the links that they send.

use proptest::prelude::*;

use super::archive;
use super::browser::*;
use super::finished::follow;
use super::support::*;
use crate::session::Pen;
use crate::storage::transfer::{export, import};
use crate::view::Field;
use crate::widget::archive::Archive;
use crate::widget::{Command, Input, Shortcut};

const OTHER_SEAT: &str = "I am the other player";

fn at(fragment: &str, disk: &Disk) -> Tab<Archive> {
    let mut tab = archive::open(disk, disk.snapshot().len() as u64);
    tab.send(Input::Link(fragment.to_owned()));
    tab
}

/// Clicks Send link, and returns the fragment of the link that was shared.
fn sent(tab: &mut Tab<Archive>) -> String {
    tab.click("Send link");
    let Some(Command::Share(url)) = tab.run_commands().pop() else {
        panic!("nothing was sent")
    };
    tab.send(Input::Shared);
    url.split_once('#').unwrap().1.to_owned()
}

/// Opens `link` in the browser `disk`, draws `lines`, and returns the link to send back.
fn reply(link: &str, disk: &Disk, lines: &str) -> String {
    let mut tab = at(link, disk);
    tab.draw(lines);
    sent(&mut tab)
}

#[test]
fn each_player_moves_only_for_their_own_seat_and_sees_what_the_other_drew() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let mut tab = at("invite=2x1", &ada);
    tab.send(Input::Edited(
        Field::Name(Pen::Purple),
        "<Ada> & é".to_owned(),
    ));
    tab.draw("a1b1 b1c1");
    let first = sent(&mut tab);
    assert!(first.ends_with("&lines=2x1,a1b1"), "{first}");
    let mut own_link = at(&first, &ada);
    own_link.draw("a1a2");
    assert_eq!(own_link.position().to_string(), "2x1 a1b1");

    assert_eq!(
        at(&first, &ben).live_text(),
        "<Ada> & é drew a1b1. Score: You 0, <Ada> & é 0. Your turn."
    );
    let third = reply(&reply(&first, &ben, "a1a2"), &ada, "a2b2");
    let fourth = reply(&third, &ben, "b1b2 b1c1");
    let tab = at(&fourth, &ada);
    assert!(
        tab.shows("P2 drew b1b2 (claiming box a1) and b1c1.")
            && tab.html().matches(" last").count() == 2
    );
    assert!(
        archive::open(&ada, 9).shows("Your turn: ") && archive::open(&ben, 9).shows("Their turn: ")
    );
    let last = reply(&reply(&fourth, &ada, "b2c2"), &ben, "c1c2");
    let mut tab = at(&last, &ada);
    assert!(
        tab.shows("P2 wins!")
            && tab.shows("/analyse/#position=")
            && !tab.can("Send link")
            && ada.played() == 0
    );
    tab.click("Play again");
    tab.draw("c1c2");
    assert!(archive::open(&ada, 9).shows("2 games"));
}

#[test]
fn no_hint_or_analysis_is_offered_before_the_end() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let link = reply("invite=3x3,swedish", &ada, "b2c2");
    let mut tab = at(&link, &ben);
    tab.send(Input::Shortcut(Shortcut::Hint));
    assert!(
        !tab.run_commands()
            .iter()
            .any(|command| matches!(command, Command::SendRequest(..)))
    );
    for html in [tab.html(), archive::open(&ben, 1).html()] {
        assert!(!html.contains("Hint") && !html.contains("nalys") && !html.contains("Resume"));
    }
    assert!(
        crate::study::read(&format!("#{link}"))
            .unwrap_err()
            .to_string()
            .contains("once it has ended")
    );
}

#[test]
fn a_reply_to_a_move_that_was_undone_after_its_link_was_copied_is_accepted() {
    let ada = Disk::default();
    let mut tab = at("invite=3x3", &ada);
    tab.draw("a1b1");
    let copied = tab.fragment.clone().unwrap();
    tab.click("Undo");
    let tab = at(&reply(&copied, &Disk::default(), "b1c1"), &ada);
    assert!(!tab.shows("lines for you"));
    assert_eq!(tab.position().to_string(), "3x3 a1b1 b1c1");
}

#[test]
fn an_old_link_does_not_rewind_a_game() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let second = reply(&reply("invite=3x3", &ada, "a1b1"), &ben, "b1c1");
    let third = reply(&second, &ada, "c1d1");
    let tab = at(&second, &ada);
    assert!(tab.shows("That is an old link") && tab.position().moves().len() == 3);
    assert_eq!(tab.fragment, Some(third));
}

#[test]
fn a_link_that_changes_earlier_lines_or_draws_for_you_says_so_and_both_are_kept() {
    for (from, to, warning) in [
        ("a1b1,b1c1", "a1b1,b2c2", "changes earlier lines"),
        ("b1c1", "b1c1,c3d3,a4b4", "lines for you"),
    ] {
        let (ada, ben) = (Disk::default(), Disk::default());
        let honest = reply(&reply("invite=3x3", &ada, "a1b1"), &ben, "b1c1");
        at(&honest, &ada);
        let changed = honest.replace(from, to);
        let mut tab = at(&changed, &ada);
        assert!(tab.shows(warning) && tab.position().to_string() == "3x3 a1b1 b1c1");
        assert!(!tab.shows(OTHER_SEAT));
        tab.click("Use the link’s");
        let theirs = at(&changed, &ada).record();
        assert!(theirs.to_string().ends_with(&to.replace(',', " ")));
        let [game] = &ada.games()[..] else {
            panic!("it became two games")
        };
        assert!(game.has_prefix(&["a1b1", "b1c1"].map(line)) && game.has_prefix(&theirs.lines()));
        tab.click("Change back");
        assert_eq!(at(&honest, &ada).position().to_string(), "3x3 a1b1 b1c1");
    }
}

#[test]
fn another_branch_can_be_chosen_later_but_an_undone_move_is_not_offered() {
    let ada = Disk::default();
    let mut first = at("invite=3x3", &ada);
    first.draw("d3d4");
    first.click("Undo");
    first.draw("a1b1");
    assert!(!first.shows("Other versions"));
    let invitation = sent(&mut first);
    let [bens, cys] = ["b1c1", "b2c2"].map(|line| reply(&invitation, &Disk::default(), line));
    at(&bens, &ada);
    at(&cys, &ada);
    let mut later = at(&bens, &ada);
    later.click("Use the one where line 2 is b2c2");
    assert_eq!(later.position().to_string(), "3x3 a1b1 b2c2");
    assert!(at(&cys, &ada).can("Use the one where line 2 is b1c1"));
}

#[test]
fn an_export_from_an_earlier_device_does_not_rewind_a_game() {
    let (old, new, ben) = (Disk::default(), Disk::default(), Disk::default());
    let mut tab = at("invite=3x3", &old);
    for name in ["A", "Ad", "Ada", "Adam", "Ada"] {
        tab.send(Input::Edited(Field::Name(Pen::Purple), name.to_owned()));
    }
    tab.draw("a1b1");
    let third = reply(&reply(&sent(&mut tab), &ben, "b1c1"), &old, "c1d1");
    let fourth = reply(&third, &ben, "a4b4");
    let mut tab = at(&fourth, &old);
    tab.draw("d1d2");
    tab.click("Undo");
    let mut tab = at(&fourth, &new);
    tab.host.now += 60_000;
    tab.draw("b4c4");
    let fifth = sent(&mut tab);
    let file = export(&mut old.store()).unwrap();
    import(&mut new.store(), file.as_bytes()).unwrap();
    assert_eq!(new.games()[0].record().moves().len(), 5);
    let tab = at(&reply(&fifth, &ben, "c4d4"), &new);
    assert!(tab.position().moves().len() == 6 && !tab.shows("Both versions"));
}

#[test]
fn whoever_opened_their_own_link_in_another_browser_can_take_their_seat_there() {
    let (ada, in_chat, ben) = (Disk::default(), Disk::default(), Disk::default());
    let first = reply("invite=3x3", &ada, "a1b1");
    assert!(!at(&first, &in_chat).shows(OTHER_SEAT));
    let second = reply(&first, &ben, "b1c1");
    let mut tab = at(&second, &in_chat);
    tab.click(OTHER_SEAT);
    tab.draw("c1d1");
    let fourth = reply(&sent(&mut tab), &ben, "a4b4");
    let tab = at(&fourth, &in_chat);
    assert!(tab.shows("Your turn") && !tab.shows(OTHER_SEAT) && !tab.shows("Both versions"));
    assert_eq!(
        (tab.position().moves().len(), in_chat.games().len()),
        (4, 1)
    );
}

#[test]
fn with_nothing_stored_a_reload_does_not_cost_the_visitor_their_seat() {
    let disk = Disk::default();
    disk.is_full.set(true);
    let link = reply("invite=3x3", &disk, "a1b1");
    let mut reloaded = at(&link, &disk);
    reloaded.click(OTHER_SEAT);
    reloaded.draw("b1c1");
    assert_eq!(sent(&mut reloaded), link);
}

#[test]
fn a_line_can_be_undone_only_until_it_is_sent() {
    let mut tab = at("invite=3x3", &Disk::default());
    tab.draw("a1b1");
    tab.click("Undo");
    tab.draw("b2c2");
    assert!(sent(&mut tab).ends_with("=3x3,b2c2"));
    tab.click("Undo");
    assert_eq!(tab.position().to_string(), "3x3 b2c2");
}

#[test]
fn a_damaged_link_says_why_and_harms_no_game() {
    let ada = Disk::default();
    let link = reply("invite=3x3", &ada, "a1b1");
    let before = ada.snapshot();
    for (damaged, cause) in [
        (link[..12].to_owned(), "it was cut short"),
        (link.replace("a1b1", "a1b"), "“a1b” is not a line"),
        (link.replace("3x3", "4x4"), "not for the board"),
        ("invite=3x3,3p".to_owned(), "not for two players"),
    ] {
        assert!(
            at(&damaged, &ada).shows(cause) && ada.snapshot() == before,
            "{damaged}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn links_opened_in_any_order_lose_no_move(choices in prop::collection::vec(any::<[usize; 3]>(), 1..60)) {
        let disks = [Disk::default(), Disk::default()];
        let mut links = vec![reply("invite=2x2", &disks[0], "a1b1")];
        let mut longest = [0, 0];
        for [side, link, line] in choices {
            let mut tab = at(&links[link % links.len()], &disks[side % 2]);
            let open: Vec<_> = tab.position().legal_lines().collect();
            prop_assert!(tab.position().moves().len() >= longest[side % 2] && !tab.shows("Both versions"));
            if let Some(&line) = open.get(line % open.len().max(1)) {
                tab.tap(line);
            }
            longest[side % 2] = tab.position().moves().len();
            if tab.can("Send link") {
                links.push(sent(&mut tab));
            }
        }
    }
}

#[test]
fn the_address_before_the_first_line_gives_away_neither_seat_nor_name() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let mut tab = at("invite=2x1", &ada);
    tab.send(Input::Edited(Field::Name(Pen::Purple), "Ada".to_owned()));
    let address = tab.fragment.clone().unwrap();
    for address in [&address, "game=0123456789abcdef&a=Ada&lines=2x1"] {
        let mut friends = archive::open(&ben, 50 + address.len() as u64);
        friends.send(Input::Link(address.to_owned()));
        assert!(!friends.shows("Ada"));
        friends.draw("a1a2");
        assert!(at(&sent(&mut friends), &ada).shows("Take your turn"));
    }
    tab.draw("a1b1");
    let mut friends = archive::open(&ben, 99);
    friends.send(Input::Link(sent(&mut tab)));
    assert!(friends.shows("Take your turn") && friends.shows("Ada drew a1b1"));
}

#[test]
fn when_both_players_moved_for_one_seat_one_can_switch_seats() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let adas = reply("invite=2x1", &ada, "a1b1");
    let address = reply(&adas, &Disk::default(), "a1a2");
    let (from_ada, _) = (reply(&address, &ada, "b1c1"), reply(&address, &ben, "c1c2"));
    let mut tab = at(&from_ada, &ben);
    tab.click(OTHER_SEAT);
    assert!(tab.shows("Take your turn"));
}

#[test]
fn a_turn_is_the_visitors_until_it_is_sent() {
    let disk = Disk::default();
    let mut tab = at("invite=2x1", &disk);
    tab.draw("a1b1");
    tab.click("Send link");
    let mut list = archive::open(&disk, 9);
    list.click("Your turn");
    assert!(list.shows("Send your turn: "));
    tab.send(Input::Copied(true));
    assert!(archive::open(&disk, 9).shows("Their turn: "));
}

#[test]
fn a_link_that_is_cut_anywhere_is_rejected() {
    let link = reply(
        &reply("invite=3x3", &Disk::default(), "a1b1"),
        &Disk::default(),
        "a1a2",
    );
    for end in "game=".len()..link.len() {
        assert!(
            at(&link[..end], &Disk::default()).shows("That link is damaged"),
            "{}",
            &link[..end]
        );
    }
}

#[test]
fn a_link_with_the_visitors_name_offers_the_other_seat_and_an_unfinished_turn_is_reported() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let mut tab = at("invite=2x1", &ada);
    tab.send(Input::Edited(Field::Name(Pen::Purple), "Ada".to_owned()));
    tab.draw("a1b1");
    let first = sent(&mut tab);
    archive::open(&ada, 9).click("Delete 2×1 · A friend, by link");
    at(&first, &ada).click(OTHER_SEAT);
    let mut tab = at(&reply(&reply(&first, &ben, "a1a2"), &ada, "a2b2"), &ben);
    tab.draw("b1b2");
    assert!(at(&tab.fragment.unwrap(), &ada).shows("still has a line to draw"));
}

#[test]
fn the_shortcut_that_lists_offered_boxes_shows_them_as_well_as_saying_them() {
    let mut tab = at("invite=2x1", &Disk::default());
    tab.send(Input::Shortcut(Shortcut::ListOffers));
    assert_eq!(tab.html().matches("No box has three sides.").count(), 2);
}

#[test]
fn a_finished_game_is_reviewed_with_its_names_and_is_still_listed_once() {
    let (ada, ben) = (Disk::default(), Disk::default());
    let turn = |link: &str, disk: &Disk, name: &str, lines: &str| {
        let mut tab = at(link, disk);
        tab.send(Input::Edited(Field::Name(Pen::Purple), name.to_owned()));
        tab.draw(lines);
        sent(&mut tab)
    };
    let mut link = turn("invite=2x1", &ada, "Ada", "a1b1");
    link = turn(&link, &ben, "Ben", "a1a2");
    link = turn(&link, &ada, "Ada", "a2b2");
    link = turn(&link, &ben, "Ben", "b1b2 b1c1");
    link = turn(&link, &ada, "Ada", "b2c2");
    link = turn(&link, &ben, "Ben", "c1c2");
    let mut tab = at(&link, &ada);
    tab.click("Review");
    let mut review = follow(&mut tab, &ada);
    review.run_commands();
    assert!(review.shows("Ada 1, Ben 1. Ada drew a1b1, which cost"));
    assert!(archive::open(&ada, 9).shows("1 game."));
}

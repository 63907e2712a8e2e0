//! Tests of inviting, joining, playing, leaving and coming back.

use super::network::Network;
use crate::session::Pen;
use crate::site::{GameOptions, PageUrls, WidgetSpec};
use crate::storage::transfer::{export, import};
use crate::tests::archive;
use crate::tests::browser::{Disk, Tab};
use crate::view::Field;
use crate::widget::Input;
use crate::widget::play::Play;

const ADA: usize = 0;
const BEN: usize = 1;

fn position(network: &Network, index: usize) -> String {
    network.tab(index).record().to_string()
}

/// Returns the fragment of the Open link in a window's list of games.
fn open_link(network: &Network, index: usize) -> String {
    let html = network.tab(index).html();
    let (_, rest) = html.split_once("href=\"#resume=").unwrap();
    format!("resume={}", rest.split('"').next().unwrap())
}

#[test]
fn play_a_friend_leads_to_an_invitation_only_on_a_site_with_a_relay() {
    for live in [true, false] {
        let places = PageUrls {
            archive: Some("/games/".to_owned()),
            live,
            ..PageUrls::default()
        };
        let options = GameOptions {
            places,
            ..GameOptions::default()
        };
        let tab = Tab::<Play>::with(WidgetSpec::Game(options.into()), &Disk::default(), 1);
        assert_eq!(tab.shows(">Play a friend</a>"), live);
    }
}

#[test]
fn nothing_connects_or_is_stored_until_an_invitation_is_accepted() {
    let mut network = Network::default();
    let invitation = network.invite("3x3", 2);
    assert!(network.tab(ADA).shows("QR code of the invitation"));
    let (connections, disk) = (network.connections, Disk::default());
    network.open(&disk, &invitation);
    network.wait();
    assert!(network.tab(BEN).shows("a game for 2, on a 3×3 board"));
    assert_eq!((network.connections, disk.games()), (connections, vec![]));

    network.join(BEN, "Ben");
    assert!(network.tab(ADA).shows("Ben connected"));
    assert_eq!(network.tab(ADA).live_text(), "Ben is here.");
    assert!(!network.tab(ADA).shows("QR code"));
}

#[test]
fn a_move_is_shown_spoken_and_marked_in_the_title() {
    let mut network = Network::with_game("2x2", 2);
    network.draw(BEN, "a1b1");
    assert_eq!(position(&network, ADA), "2x2", "it was not Ben's turn");
    network.draw(ADA, "a1b1");
    assert_eq!(position(&network, BEN), "2x2 a1b1");
    let spoken = network.tab(BEN).live_text();
    assert!(
        spoken.starts_with("Ada drew") && spoken.ends_with("Your turn."),
        "{spoken}"
    );
    let marks = network.windows.iter().map(|window| &window.title_mark);
    assert_eq!(Vec::from_iter(marks), ["", "Your turn"]);
}

#[test]
fn two_to_four_players_finish_a_game_on_any_board() {
    for (start, players) in [("10x10", 2), ("3x2,swedish", 3), ("3x3,icelandic", 4)] {
        let mut network = Network::with_game(start, players);
        network.play_out();
        for window in &network.windows {
            assert!(window.tab.record().state().is_over());
            assert_eq!(window.tab.record(), network.tab(ADA).record());
            assert_eq!(window.disk.games().len(), 1);
            assert_eq!(
                window.disk.played(),
                0,
                "only games with the computer count"
            );
        }
    }
}

#[test]
fn a_player_who_comes_back_finds_the_move_of_a_friend_who_has_left() {
    let mut network = Network::with_game("2x2", 2);
    network.draw(ADA, "a1b1");
    network.leave(ADA);
    network.settle();
    assert!(network.tab(BEN).shows("Ada away"));
    network.draw(BEN, "b1c1");
    network.leave(BEN);

    assert!(network.tab(ADA).shows("2×2 · Ben, live"));
    network.send(ADA, Input::Link(open_link(&network, ADA)));
    network.settle();
    assert_eq!(position(&network, ADA), "2x2 a1b1 b1c1");
    assert!(network.tab(ADA).shows("Ben away"));
}

#[test]
fn a_friend_can_join_and_reply_while_the_host_is_away() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    network.draw(ADA, "a1b1");
    network.leave(ADA);
    network.open(&Disk::default(), &invitation);
    network.join(BEN, "Ben");
    network.draw(BEN, "b1c1");
    network.leave(BEN);
    network.send(ADA, Input::Link(invitation));
    network.settle();
    assert_eq!(position(&network, ADA), "2x2 a1b1 b1c1");
}

#[test]
fn a_line_is_taken_back_only_when_everybody_agrees() {
    let mut network = Network::with_game("2x2", 3);
    network.draw(ADA, "a1b1");
    network.click(ADA, "Ask to take back");
    network.click(BEN, "Allow it");
    network.click(2, "Say no");
    assert!(network.tab(ADA).shows("your line stays"));
    assert!(!network.tab(ADA).can("Ask to take back"));

    network.draw(BEN, "b1c1");
    network.click(ADA, "Ask to take back");
    network.click(2, "Allow it");
    assert_eq!(network.tab(ADA).record().moves().len(), 2);
    network.click(BEN, "Allow it");
    for index in 0..3 {
        assert_eq!(position(&network, index), "2x2 3p");
    }
}

#[test]
fn a_resigned_game_is_listed_as_lost_and_a_rematch_needs_no_link() {
    let mut network = Network::with_game("2x2", 2);
    network.draw(ADA, "a1b1");
    network.click(BEN, "Resign");
    assert!(!network.tab(ADA).shows("resigned"), "it asks first");
    network.click(BEN, "Yes, resign");
    assert_eq!(network.tab(ADA).live_text(), "Ben resigned.");
    assert!(network.tab(ADA).shows("You win!") && network.tab(BEN).shows("Ada wins!"));

    network.click(BEN, "Play again");
    network.draw(BEN, "b2c2");
    assert!(network.tab(ADA).shows("Ben wants to play again."));
    network.click(ADA, "Play again");
    assert!(
        network
            .tab(ADA)
            .live_text()
            .starts_with("New game. Ben drew b2c2.")
    );
    assert_eq!(
        position(&network, ADA),
        "2x2 b2c2",
        "the other player starts"
    );

    network.click(ADA, "Back to my games");
    assert!(network.windows[ADA].socket.is_none());
    assert!(network.tab(ADA).shows("2 games"));
    network.click(ADA, "Won");
    assert!(network.tab(ADA).shows("Ben resigned: Ada 0, Ben 0"));
}

#[test]
fn a_finished_game_is_reviewed_with_its_names() {
    let mut network = Network::with_game("2x2", 2);
    network.play_out();
    network.click(BEN, "Review");
    let window = &network.windows[BEN];
    let mut review = Tab::at(&window.link, &window.disk, 1);
    review.run_commands();
    assert_eq!(review.record(), window.tab.record());
    assert!(review.shows("Ada") && review.shows("mistake"));
}

#[test]
fn a_game_goes_on_by_links_while_the_relay_is_down() {
    let mut network = Network::with_game("2x2", 2);
    network.stop();
    assert!(
        !network.tab(ADA).shows("The relay"),
        "it may be back at once"
    );
    network.wait();
    network.draw(ADA, "a1b1");
    assert!(network.tab(ADA).shows("The relay can’t be reached"));
    let link = network.copy_link(ADA);
    network.send(BEN, Input::Link(link));
    network.draw(BEN, "b1c1");

    network.is_down = false;
    network.wait();
    assert_eq!(position(&network, ADA), "2x2 a1b1 b1c1");
    assert!(!network.tab(ADA).shows("The relay"));
}

#[test]
fn a_move_is_listed_as_unsent_until_the_relay_has_it() {
    let mut network = Network::with_game("2x2", 2);
    network.cut(ADA);
    network.draw(ADA, "a1b1");
    network.leave(ADA);
    assert!(network.tab(ADA).shows("Send your turn"));
    network.send(ADA, Input::Link(open_link(&network, ADA)));
    network.settle();
    network.leave(ADA);
    assert!(network.tab(ADA).shows("Their turn"));
    assert_eq!(position(&network, BEN), "2x2 a1b1");
}

#[test]
fn a_friend_is_told_that_an_invitation_was_replaced() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    network.open(&Disk::default(), &invitation);
    network.send(ADA, Input::Edited(Field::Count, "3".into()));
    assert!(network.tab(ADA).shows("This is a new link"));
    network.join(BEN, "Ben");
    assert!(network.tab(BEN).shows("withdrawn"));
    assert_eq!(network.windows[BEN].disk.games(), []);
}

#[test]
fn a_rematch_with_no_room_to_store_it_keeps_the_keys() {
    let mut network = Network::with_game("1x1", 2);
    network.play_out();
    network.windows[ADA].disk.is_full.set(true);
    network.click(ADA, "Play again");
    assert!(network.windows[ADA].disk.games()[0].has_room());
}

#[test]
fn a_link_within_the_page_does_not_lose_the_games_address() {
    let mut network = Network::with_game("2x2", 2);
    network.send(ADA, Input::Link("_main".into()));
    network.reload(ADA);
    assert_eq!(position(&network, ADA), "2x2");
}

#[test]
fn a_player_is_told_when_the_relay_has_forgotten_a_friend() {
    let mut network = Network::with_game("2x2", 2);
    network.leave(BEN);
    network.stop();
    network.is_down = false;
    network.wait();
    assert!(network.tab(ADA).shows("no longer has Ben’s side"));
    assert!(network.copy_link(ADA).contains("&logs="));
}

#[test]
fn a_second_window_of_one_browser_shares_the_seat_or_takes_another() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    let disk = network.windows[ADA].disk.clone();
    network.open(&disk, &invitation);
    network.draw(BEN, "a1b1");
    network.draw(ADA, "b1c1");
    assert_eq!(position(&network, ADA), "2x2 a1b1", "both windows are Ada");

    network.send(BEN, Input::Link(invitation));
    network.click(BEN, "Join as another player");
    network.join(BEN, "Ben");
    network.draw(BEN, "b1c1");
    [ADA, BEN]
        .into_iter()
        .for_each(|index| network.reload(index));
    network.settle();
    assert_eq!(position(&network, ADA), "2x2 a1b1 b1c1");
    assert_eq!(network.windows[ADA].title_mark, "Your turn");
    assert_eq!(network.windows[BEN].title_mark, "");
}

#[test]
fn an_export_takes_the_seat_to_another_device() {
    let mut network = Network::with_game("2x2", 2);
    network.leave(ADA);
    let (file, phone) = (
        export(&mut network.windows[ADA].disk.store()),
        Disk::default(),
    );
    import(&mut phone.store(), file.unwrap().as_bytes()).unwrap();
    let window = network.open(&phone, &open_link(&network, ADA));
    network.draw(window, "a1b1");
    assert_eq!(position(&network, BEN), "2x2 a1b1");
}

#[test]
fn an_erased_game_closes_and_is_not_stored_again() {
    let mut network = Network::with_game("2x2", 2);
    network.windows[BEN].disk.store().erase();
    network.with_tab(BEN, Tab::deliver_storage_events);
    network.draw(ADA, "a1b1");
    let ben = &network.windows[BEN];
    assert!(ben.tab.shows("erased or deleted") && ben.socket.is_none());
    assert_eq!(ben.disk.games(), []);
}

#[test]
fn choosing_another_way_to_play_leaves_no_game_behind() {
    for way_out in ["Play by sending links", "Play on this screen"] {
        let (mut network, disk) = (Network::default(), Disk::default());
        network.open(&disk, "invite=3x3");
        network.send(ADA, Input::Edited(Field::Board, "5x5".into()));
        assert_eq!(position(&network, ADA), "5x5");
        network.click(ADA, way_out);
        assert_eq!(disk.games(), [], "{way_out}");
        assert!(network.windows[ADA].socket.is_none());
    }
}

#[test]
fn a_game_by_link_stays_one_after_a_reload() {
    let mut network = Network::default();
    network.open(&Disk::default(), "invite=3x3");
    network.click(ADA, "Play by sending links");
    network.reload(ADA);
    network.send(ADA, Input::Edited(Field::Name(Pen::Purple), "Ada".into()));
    network.draw(ADA, "a1b1");
    assert!(network.copy_link(ADA).starts_with("game="));
    assert_eq!(network.connections, 1);
}

#[test]
fn a_site_without_a_relay_says_why_it_cannot_open_an_invitation() {
    let mut tab = archive::open(&Disk::default(), 1);
    tab.send(Input::Link(Network::default().invite("2x2", 2)));
    assert!(tab.shows("That link is for a live game"));
}

#[test]
fn an_invitation_that_was_cut_short_says_so() {
    let mut network = Network::default();
    let invitation = network.invite("2x2", 2);
    network.open(&Disk::default(), &invitation[..invitation.len() - 8]);
    assert!(network.tab(BEN).shows("cut short"));
    network.send(BEN, Input::Link(invitation.to_lowercase() + "."));
    assert!(network.tab(BEN).shows("Join the game"));
}

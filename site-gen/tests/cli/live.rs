//! Tests the `[live]` settings, and what a relay changes in a built site.

use crate::fixture::*;

fn site(settings: &str) -> Site {
    Site::new()
        .with("site.toml", format!("title = \"Club\"\n{settings}"))
        .page("index.md", "```game\n```")
        .page("games.md", "```archive\n```")
        .page("privacy.md", "```privacy\n```")
}

building_test! {
    fn without_a_relay_no_page_can_connect_or_loads_the_code() {
        let site = site("").build();
        for page in ["index.html", "games/index.html", "privacy/index.html"] {
            let html = site.output(page);
            assert!(html.contains("connect-src 'self';") && !html.contains("/live.") && !html.contains("relay"), "{page}");
        }
    }

    fn only_my_games_may_reach_the_relay_and_the_privacy_page_names_it() {
        let site = site("[live]\nrelay = \"WSS://Relay.example.org:8884/mqtt\"\nusername = \"club\"").build()
            .expect("games/index.html", &["connect-src 'self' wss://relay.example.org:8884;", "/live.", "&quot;club&quot;"])
            .expect("_headers", &["wss://relay.example.org:8884"])
            .expect("privacy/index.html", &["a relay at relay.example.org:8884", "load nothing from any other site"])
            .expect("index.html", &["stay in this browser. In a live game", "#invite=4x4"]);
        let home = site.output("index.html");
        assert!(!home.contains("relay.example.org") && !home.contains("/live."));
    }

    fn an_address_that_a_browser_cannot_use_is_an_error() {
        for (address, cause) in [
            ("relay.example.org", "not a whole address"),
            ("mqtts://relay.example.org:8883", "only through a WebSocket"),
            ("https://relay.example.org", "only through a WebSocket"),
            ("wss://club:secret@relay.example.org", "does not read a login"),
            ("wss://relay.example.org/#games", "cannot have a #"),
        ] {
            site(&format!("[live]\nrelay = \"{address}\"")).check().fails_with(&[cause, "site.toml:3"]);
        }
        site("[live]\nusername = \"club\"").check().fails_with(&["relay"]);
    }

    fn a_relay_that_a_secure_site_may_not_use_is_an_error() {
        let settings = |relay| format!("base_url = \"https://example.org/\"\n[live]\nrelay = \"{relay}\"");
        site(&settings("ws://relay.example.org")).check().fails_with(&["wss://"]);
        site(&settings("wss://relay.example.org")).check().succeeds();
    }

    fn a_relay_with_no_page_to_play_on_gets_a_warning() {
        let site = site("[live]\nrelay = \"wss://relay.example.org\"").without("content/games.md");
        site.check().succeeds().reports(&["no page to play live games on"]);
    }
}

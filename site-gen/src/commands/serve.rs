//! `site-gen serve`: starts the preview server.

use std::io::ErrorKind;
use std::net::{IpAddr, TcpListener};

use crate::config::Config;
use crate::diagnostic::{Diagnostic, Diagnostics};
use crate::serve::Restart;
use crate::{assets, serve, site, terminal};

#[derive(clap::Args)]
pub struct Serve {
    #[command(flatten)]
    site: site::Options,
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 8000)]
    port: u16,
    /// The address to listen on; 0.0.0.0 lets other devices in, such as a phone
    #[arg(long, value_name = "IP", default_value = "127.0.0.1")]
    host: IpAddr,
    /// Show drafts even when --host lets other devices in
    #[arg(long)]
    drafts: bool,
    /// Open the site in a browser
    #[arg(long)]
    open: bool,
}

impl Serve {
    pub fn run(mut self) -> Result<(), Diagnostics> {
        let restart = Restart::from_env();
        if let Some(restart) = &restart {
            self.port = restart.port;
            self.open &= !restart.was_serving;
        }
        self.site.shows_drafts = self.drafts || self.host.is_loopback();
        assets::require_wasm()?;
        // Other errors are shown in the browser, but a folder with no site in it is a mistake in
        // the command.
        Config::read(&self.site.root, &mut Diagnostics::new())?;
        let listener =
            TcpListener::bind((self.host, self.port)).map_err(|error| match error.kind() {
                ErrorKind::AddrInUse => Diagnostic::new(
                    format!(
                        "port {} is in use, perhaps by another site-gen serve",
                        self.port
                    ),
                    "stop that program, or choose another port with --port N (0 picks a free one)",
                ),
                _ => Diagnostic::new(
                    format!(
                        "cannot listen on {}, port {}: {error}",
                        self.host, self.port
                    ),
                    "choose another --port or --host",
                ),
            })?;
        let failed =
            |error| Diagnostic::new(format!("the server failed: {error}"), "start it again");
        let address = listener.local_addr().map_err(failed)?;
        Restart::install_handler(address.port(), false);
        let previews = serve::watch(self.site, restart.map(|restart| restart.report))?;
        Restart::install_handler(address.port(), true);
        let url = format!("http://{address}{}", previews.borrow().base_path);
        terminal::log(&format!("Serving at {url} (Ctrl+C stops it)"));
        if self.open && open::that_detached(&url).is_err() {
            terminal::log("Couldn't open a browser, so please visit that address yourself.");
        }
        Ok(serve::run(listener, previews).map_err(failed)?)
    }
}

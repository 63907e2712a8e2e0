//! Which pages other sites may put in a frame.

use crate::config::{self, Config};
use crate::fault::{Fault, Faults};
use crate::page::Catalog;
use crate::route;

pub struct Framing {
    /// Of the embedded pages, on their host.
    pub paths: Vec<String>,
    /// The policy that lets the other sites in.
    pub policy: String,
}

impl Framing {
    /// `None` if only the site itself may frame any page.
    pub fn of(config: &Config, catalog: &Catalog, faults: &mut Faults) -> Option<Self> {
        let embedded = catalog.pages().iter().filter(|page| page.settings.is_embed);
        let first = embedded.clone().next()?;
        if config.framers.is_empty() {
            let fix = format!(
                "in {}, add [embed] and then allow = [\"https://blog.example.org\"]",
                config::FILE
            );
            let fault = Fault::new("no other site may put this page in a frame", fix);
            faults.push(fault.warning().in_file(&first.source.name));
            return None;
        }
        let path = |output| format!("{}{}", config.base_path(), route::url(output));
        Some(Self {
            paths: embedded.map(|page| path(&page.output)).collect(),
            policy: format!("frame-ancestors 'self' {}", config.framers.join(" ")),
        })
    }
}

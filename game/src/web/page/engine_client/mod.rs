//! The page's interface to the engine. Every request that is not cancelled gets a reply, even if a
//! file is missing or late.
//!
//! `client` queues the requests, `worker` starts a worker and exchanges messages with it, and
//! `resource` loads things on demand with time limits.

mod client;
mod resource;
mod worker;

use std::rc::Rc;

use engine::Request;

use self::client::{Client, Job};
use super::WidgetId;
use super::files::Files;
use crate::widget::Ticket;

pub struct Engines {
    main: Rc<Client>,
    /// A client with a worker of its own, for optional requests that are only worth running on a
    /// spare core.
    secondary: Rc<Client>,
}

impl Engines {
    pub fn new(files: Files) -> Self {
        Self {
            main: Client::new(files.clone()),
            secondary: Client::new(files),
        }
    }

    pub fn ask(&self, widget: WidgetId, ticket: Ticket, request: Request) {
        let client = if request.is_optional() {
            &self.secondary
        } else {
            &self.main
        };
        client.ask(Job {
            widget,
            ticket,
            request,
        });
    }

    pub fn cancel(&self, ticket: Ticket) {
        self.main.cancel(ticket);
        self.secondary.cancel(ticket);
    }
}

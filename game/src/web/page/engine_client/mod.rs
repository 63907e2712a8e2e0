//! The page's side of the engine. Whatever is missing or late, every request gets its reply.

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
    /// With a worker of its own, for requests that are worth only a core that is spare.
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

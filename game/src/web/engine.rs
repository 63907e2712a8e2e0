//! The page's side of the worker: starts it on demand, and gives it one request at a time.

use std::cell::RefCell;
use std::collections::VecDeque;

use js_sys::Function;
use wasm_bindgen::prelude::*;
use web_sys::Worker;

use super::commands::after;
use super::page::{self, WidgetId};
use super::worker::time_budget;
use crate::engine::{Engine, Reply, Request};
use crate::session::Ticket;
use crate::widget::Input;

/// Without a worker, thinking blocks the page, so it must end well inside a 50 ms task.
const STAND_IN_MS: u32 = 20;

struct Job {
    widget: WidgetId,
    ticket: Ticket,
    request: Request,
}

#[derive(Default)]
struct Client {
    /// From the loader: takes a function for the replies, which gets null on failure, and gives a worker.
    spawn: Option<Function>,
    worker: Option<Worker>,
    stand_in: Option<Engine>,
    running: Option<Job>,
    waiting: VecDeque<Job>,
    /// Counts workers, so that a terminated one's last words are ignored.
    generation: u32,
}

thread_local! {
    static CLIENT: RefCell<Client> = RefCell::default();
}

pub fn set_spawn(spawn: Function) {
    CLIENT.with_borrow_mut(|client| client.spawn = Some(spawn));
}

pub fn ask(widget: WidgetId, ticket: Ticket, request: Request) {
    CLIENT.with_borrow_mut(|client| {
        client.waiting.push_back(Job { widget, ticket, request });
        client.start_next();
    });
}

pub fn cancel(widget: WidgetId) {
    CLIENT.with_borrow_mut(|client| {
        client.waiting.retain(|job| job.widget != widget);
        // A busy worker cannot read a message, so it is ended, and another started when needed.
        if client.running.take_if(|job| job.widget == widget).is_some() {
            client.end_worker();
            client.start_next();
        }
    });
}

/// Ends the running job with `reply`, or without one, with the stand-in's.
fn finish(generation: u32, reply: Option<Reply>) {
    let finished = CLIENT.with_borrow_mut(|client| {
        if generation != client.generation {
            return None;
        }
        if reply.is_none() {
            client.end_worker();
            client.stand_in.get_or_insert_with(Engine::small);
        }
        let job = client.running.take()?;
        let reply = reply
            .or_else(|| Some(client.stand_in.as_mut()?.answer(&job.request, time_budget(STAND_IN_MS))))?;
        client.start_next();
        Some((job, reply))
    });
    if let Some((job, reply)) = finished {
        page::send(job.widget, Input::Answer(job.ticket, reply));
    }
}

impl Client {
    fn start_next(&mut self) {
        if self.running.is_some() {
            return;
        }
        self.running = self.waiting.pop_front();
        let Some(request) = self.running.as_ref().map(|job| job.request.write()) else { return };
        if self.stand_in.is_some() || self.post(&request).is_none() {
            let generation = self.generation;
            after(0, move || finish(generation, None));
        }
    }

    fn post(&mut self, request: &str) -> Option<()> {
        if self.worker.is_none() {
            let generation = self.generation;
            let on_message = Closure::<dyn Fn(JsValue)>::new(move |message: JsValue| {
                finish(generation, message.as_string().and_then(|text| Reply::read(&text)));
            });
            self.worker = Some(
                self.spawn
                    .as_ref()?
                    .call1(&JsValue::NULL, &on_message.into_js_value())
                    .ok()?
                    .unchecked_into(),
            );
        }
        self.worker.as_ref()?.post_message(&request.into()).ok()
    }

    fn end_worker(&mut self) {
        self.generation += 1;
        if let Some(worker) = self.worker.take() {
            worker.terminate();
        }
    }
}

//! Queues engine requests, and sends them to a worker one at a time. The engine's wasm, the opening
//! book and the model are fetched on demand, and if the worker fails, a fallback engine answers on
//! the main thread.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use engine::{Reply, Request};
use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::{JsFuture, future_to_promise, spawn_local};
use web_sys::{AbortController, AbortSignal, Response};

use super::super::files::Files;
use super::super::{WidgetId, js, queue};
use super::resource::Resource;
use super::worker;
use crate::widget::{Input, Ticket};

/// The time that a worker gets beyond a request's own limit, for work such as reading the book.
const GRACE_MS: u32 = 5000;

pub struct Job {
    pub widget: WidgetId,
    pub ticket: Ticket,
    pub request: Request,
}

pub struct Client {
    files: Files,
    compiled: Resource,
    worker: Resource,
    fallback: Resource,
    book: Resource,
    model: Resource,
    waiting: RefCell<VecDeque<Job>>,
    running: RefCell<Option<(Ticket, AbortController)>>,
    is_working: Cell<bool>,
}

impl Client {
    pub fn new(files: Files) -> Rc<Self> {
        Rc::new(Self {
            files,
            compiled: Resource::new(),
            worker: Resource::new(),
            fallback: Resource::new(),
            book: Resource::new(),
            model: Resource::new(),
            waiting: RefCell::default(),
            running: RefCell::default(),
            is_working: Cell::new(false),
        })
    }

    pub fn ask(self: &Rc<Self>, job: Job) {
        self.waiting.borrow_mut().push_back(job);
        if !self.is_working.replace(true) {
            spawn_local(Rc::clone(self).work());
        }
    }

    pub fn cancel(&self, ticket: Ticket) {
        self.waiting.borrow_mut().retain(|job| job.ticket != ticket);
        let running = self.running.borrow_mut().take_if(|(own, _)| *own == ticket);
        if let Some((_, control)) = running {
            // A busy worker cannot read a message, so it is terminated. Another is started when it
            // is needed.
            self.worker.discard();
            control.abort();
        }
    }

    async fn work(self: Rc<Self>) {
        let next = || self.waiting.borrow_mut().pop_front();
        while let Some(Job {
            widget,
            ticket,
            request,
        }) = next()
        {
            let control = AbortController::new().unwrap_throw();
            let (client, signal) = (Rc::clone(&self), control.signal());
            let cancelled = Promise::new(&mut |resolve, _| signal.set_onabort(Some(&resolve)));
            self.running.replace(Some((ticket, control)));
            let answered =
                future_to_promise(async move { Ok(client.answer(request, signal).await.into()) });
            let reply = js::first_of(&answered, &cancelled).await;
            if self.running.take().is_some() {
                let reply = reply.and_then(|reply| Reply::read(&reply.as_string()?));
                queue::send(
                    widget,
                    Input::Reply(ticket, reply.unwrap_or(Reply::MISSING)),
                );
            }
        }
        self.is_working.set(false);
    }

    async fn answer(self: &Rc<Self>, request: Request, signal: AbortSignal) -> Option<JsValue> {
        if request.is_optional() && js::window().navigator().hardware_concurrency() < 2.0 {
            return None;
        }
        let worker = self.worker.get(|signal| self.spawn_worker(signal));
        let book = self.file(&self.book, request.needs_book().then(|| self.files.book()));
        let model = self.file(
            &self.model,
            request.needs_model().then(|| self.files.model()),
        );
        let (worker, book, model) = (worker.await, book.await, model.await);
        let text = JsValue::from(request.write());
        if let Some(worker) = worker.filter(|_| !signal.aborted()) {
            let is_hidden = js::document().hidden().into();
            let message = js::object(&[
                ("request", &text),
                ("book", &book),
                ("model", &model),
                ("isHidden", &is_hidden),
            ]);
            let answered = worker::exchange(worker.unchecked_ref(), &message);
            let reply = js::first_of(&answered, &js::timer(request.longest_ms() + GRACE_MS)).await;
            if reply.is_some() || signal.aborted() {
                return reply;
            }
            self.worker.discard();
        }
        if request.is_optional() || signal.aborted() {
            return None;
        }
        self.answer_on_page(&[&text, &book, &model], &signal).await
    }

    /// Answers with the fallback engine on the main thread. The search and the handling of its
    /// reply each get a browser task of their own, so that neither freezes the page.
    async fn answer_on_page(
        &self,
        arguments: &[&JsValue],
        signal: &AbortSignal,
    ) -> Option<JsValue> {
        let compiled = self.compiled().await?;
        let fallback = self
            .fallback
            .get(|_| self.files.fallback(&compiled))
            .await?;
        js::sleep(0).await;
        let answered = (!signal.aborted()).then(|| js::try_call(&fallback, "answer", arguments))?;
        js::sleep(0).await;
        answered.await.ok()
    }

    fn compiled(&self) -> impl Future<Output = Option<JsValue>> {
        self.compiled
            .get(|signal| self.files.compile_engine(&signal))
    }

    fn spawn_worker(self: &Rc<Self>, signal: AbortSignal) -> Promise {
        let client = Rc::clone(self);
        future_to_promise(async move {
            worker::spawn(client.files.worker(), client.compiled(), signal).await
        })
    }

    /// Starts to fetch `url` into `resource`, and returns its bytes. They are `undefined` if there
    /// is no URL, or if they do not arrive in time.
    fn file<'a>(
        &'a self,
        resource: &'a Resource,
        url: Option<String>,
    ) -> impl Future<Output = JsValue> {
        let bytes = url.map(|url| resource.get(move |signal| self.fetch_bytes(&url, &signal)));
        async move {
            match bytes {
                Some(bytes) => bytes.await.into(),
                None => JsValue::UNDEFINED,
            }
        }
    }

    fn fetch_bytes(&self, url: &str, signal: &AbortSignal) -> Promise {
        let response = JsFuture::from(self.files.fetch(url, Some(signal)));
        future_to_promise(async move {
            let buffer = response
                .await?
                .unchecked_into::<Response>()
                .array_buffer()?;
            Ok(Uint8Array::new(&JsFuture::from(buffer).await?).into())
        })
    }
}

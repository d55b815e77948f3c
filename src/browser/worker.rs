use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use js_sys::{Array, Promise};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, MessageEvent, Worker, WorkerOptions, WorkerType};
use workers::Question;

use super::{page, server::json};

/// The milliseconds that a worker has to start, and as many more after each failure, so that a slow
/// connection gets there in the end. Its thinking is never timed.
const START_TIMEOUT: i32 = 15_000;

/// Enough for both sides of a review of the longest battle.
const MAX_REMEMBERED: usize = 400;

thread_local! {
    /// The latest messages of [`WorkerClient::recall`], and their replies.
    static REMEMBERED: RefCell<VecDeque<[String; 2]>> = RefCell::default();
}

/// A Web Worker that lives as long as the current component.
#[derive(Clone, Copy)]
pub struct WorkerClient {
    started: StoredValue<Option<Started>, LocalStorage>,
    is_loading: RwSignal<bool>,
    /// Counts the calls of [`WorkerClient::ask`], so that a late answer is known for what it is.
    asked: StoredValue<u32>,
    patience: StoredValue<i32>,
}

impl WorkerClient {
    pub fn new() -> Self {
        Self {
            started: StoredValue::new_local(None),
            is_loading: RwSignal::new(false),
            asked: StoredValue::new(0),
            patience: StoredValue::new(START_TIMEOUT),
        }
    }

    /// Whether the worker has been started, and its program has yet to arrive.
    pub fn is_loading(self) -> bool {
        self.is_loading.get()
    }

    /// Starts the worker ahead of its first question.
    pub fn wake<Q: Question>(self) {
        self.start(Q::WORKER);
    }

    /// The answer, or none if the worker cannot start or has failed. The question is sent at once.
    pub fn answer<Q: Question>(
        self,
        question: &Q,
    ) -> impl Future<Output = Option<Q::Answer>> + use<Q> {
        let reply = self.send(Q::WORKER, &question.message());
        async move { Q::read_answer(&reply.await?) }
    }

    /// Calls `then` with the answer, unless this is called again first.
    pub fn ask<Q: Question + 'static>(
        self,
        question: &Q,
        then: impl FnOnce(Option<Q::Answer>) + 'static,
    ) {
        self.cancel();
        let (number, answer) = (self.asked.get_value(), self.answer(question));
        spawn_local(async move {
            let answer = answer.await;
            if self.asked.try_get_value() == Some(number) {
                then(answer);
            }
        });
    }

    /// As [`WorkerClient::ask`], for a question that always has the same answer. If this tab has
    /// lately had it, `then` is called at once.
    pub fn recall<Q: Question + 'static>(
        self,
        question: &Q,
        then: impl FnOnce(Option<Q::Answer>) + 'static,
    ) {
        let message = question.message();
        let known = REMEMBERED.with_borrow(|known| {
            known
                .iter()
                .find(|[asked, _]| *asked == message)
                .and_then(|[_, reply]| Q::read_answer(reply))
        });
        if known.is_some() {
            self.cancel();
            return then(known);
        }
        self.ask(question, |answer| {
            if let Some(answer) = &answer {
                REMEMBERED.with_borrow_mut(|known| {
                    known.truncate(MAX_REMEMBERED - 1);
                    known.push_front([message, json(answer)]);
                });
            }
            then(answer);
        });
    }

    /// Whether its component has gone, and the worker with it.
    pub fn is_gone(self) -> bool {
        self.asked.is_disposed()
    }

    /// Drops the answer that [`WorkerClient::ask`] is waiting for.
    pub fn cancel(self) {
        *self.asked.write_value() += 1;
    }

    /// Stops the worker in the middle of its thought, though not of its download. The next question
    /// starts it again.
    pub fn interrupt(self) {
        if !self.is_loading.get_untracked() {
            self.started.set_value(None);
        }
    }

    fn start(self, program: &str) {
        let mut started = self.started.write_value();
        if started.as_ref().is_none_or(|started| started.has_failed.get()) {
            let on_ready = move || _ = self.is_loading.try_set(false);
            *started = Started::new(program, self.patience.get_value(), on_ready).ok();
            self.is_loading.set(started.is_some());
            // It may fail before any question is there to notice.
            if let Some(Started { failure, has_failed, .. }) = &*started {
                let failed = self.reply(failure.clone(), has_failed.clone());
                spawn_local(async { _ = failed.await });
            }
        }
    }

    fn send(self, program: &str, message: &str) -> impl Future<Output = Option<String>> + use<> {
        self.start(program);
        let post =
            |started: &Started| Some((started.post(message).ok()?, started.has_failed.clone()));
        let posted = self.started.read_value().as_ref().and_then(post);
        async move {
            let (outcome, has_failed) = posted?;
            self.reply(outcome, has_failed).await
        }
    }

    /// The text of an outcome. With none, the next question gets a fresh start.
    async fn reply(self, outcome: Promise, has_failed: Rc<Cell<bool>>) -> Option<String> {
        let event = JsFuture::from(outcome).await.ok()?.dyn_into::<MessageEvent>();
        let reply = event.ok().and_then(|event| event.data().as_string());
        if reply.is_none() && !has_failed.replace(true) {
            self.patience.try_update_value(|patience| *patience += START_TIMEOUT);
            self.is_loading.try_set(false);
        }
        reply
    }
}

struct Started {
    worker: Worker,
    /// Settles if the worker's script cannot be loaded, or is too slow to arrive.
    failure: Promise,
    has_failed: Rc<Cell<bool>>,
}

impl Started {
    fn new(
        program: &str,
        patience: i32,
        on_ready: impl Fn() + Copy + 'static,
    ) -> Result<Self, JsValue> {
        let folder = page::attribute("meta[name=workers]", "content").unwrap_or_default();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(program);
        let worker = Worker::new_with_options(&(folder + "worker.js"), &options)?;
        let failure = Promise::new(&mut |settle, _| {
            worker.set_onerror(Some(&settle));
            let timer =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&settle, patience);
            // Its one message outside a reply says whether its program has arrived.
            let ready = Closure::once_into_js(move |message: MessageEvent| {
                if let Ok(timer) = timer {
                    window().clear_timeout_with_handle(timer);
                }
                if message.data().is_truthy() {
                    on_ready();
                } else {
                    _ = settle.call0(&JsValue::NULL);
                }
            });
            worker.set_onmessage(Some(ready.unchecked_ref()));
        });
        Ok(Self { worker, failure, has_failed: Rc::default() })
    }

    /// The event of the reply, or of the failure.
    fn post(&self, message: &str) -> Result<Promise, JsValue> {
        let channel = MessageChannel::new()?;
        let reply = Promise::new(&mut |settle, _| channel.port1().set_onmessage(Some(&settle)));
        self.worker.post_message_with_transfer(&message.into(), &Array::of1(&channel.port2()))?;
        Ok(Promise::race(&Array::of2(&reply, &self.failure)))
    }
}

impl Drop for Started {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

use js_sys::{Array, Promise};
use leptos::{prelude::*, task::spawn_local};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageChannel, MessageEvent, Worker, WorkerOptions, WorkerType};
use workers::Question;

/// The milliseconds that a worker has to start. Its thinking is never timed.
const PATIENCE: i32 = 15_000;

/// A Web Worker that lives as long as the current component. Only the last question is answered.
#[derive(Clone, Copy)]
pub struct Thinker {
    running: StoredValue<Option<Running>, LocalStorage>,
    /// Counts the questions, so that a late answer is known for what it is.
    asked: StoredValue<u32>,
}

impl Thinker {
    pub fn new() -> Self {
        Self { running: StoredValue::new_local(None), asked: StoredValue::new(0) }
    }

    /// Starts the worker ahead of its first question.
    pub fn wake<Q: Question>(self) {
        self.start(Q::WORKER);
    }

    /// Calls `then` with the answer, or with none if the worker cannot start or has failed.
    pub fn ask<Q: Question>(self, question: &Q, then: impl FnOnce(Option<Q::Answer>) + 'static) {
        let read = |reply: Option<String>| then(Q::read_answer(&reply.unwrap_or_default()));
        self.send(Q::WORKER, &question.message(), Box::new(read));
    }

    /// Drops the answer that is on its way.
    pub fn never_mind(self) {
        *self.asked.write_value() += 1;
    }

    /// Stops the worker in the middle of its thought. The next question starts it again.
    pub fn interrupt(self) {
        self.never_mind();
        self.running.set_value(None);
    }

    fn start(self, program: &str) {
        let mut running = self.running.write_value();
        if running.is_none() {
            *running = Running::start(program).ok();
        }
    }

    fn send(self, program: &str, message: &str, then: Box<dyn FnOnce(Option<String>)>) {
        self.start(program);
        self.never_mind();
        let number = self.asked.get_value();
        let outcome =
            self.running.read_value().as_ref().and_then(|running| running.post(message).ok());
        spawn_local(async move {
            let event =
                JsFuture::from(outcome.unwrap_or_else(|| Promise::reject(&JsValue::NULL))).await;
            let reply = event
                .ok()
                .and_then(|event| event.dyn_into::<MessageEvent>().ok()?.data().as_string());
            if self.asked.try_get_value() == Some(number) {
                if reply.is_none() {
                    // The next question gets a fresh start.
                    self.running.set_value(None);
                }
                then(reply);
            }
        });
    }
}

struct Running {
    worker: Worker,
    /// Settles if the worker's script cannot be loaded, or is too slow to arrive.
    failure: Promise,
}

impl Running {
    fn start(program: &str) -> Result<Self, JsValue> {
        let folder = document().query_selector("meta[name=workers]")?;
        let folder = folder.and_then(|meta| meta.get_attribute("content")).unwrap_or_default();
        let options = WorkerOptions::new();
        options.set_type(WorkerType::Module);
        options.set_name(program);
        let worker = Worker::new_with_options(&(folder + "worker.js"), &options)?;
        let failure = Promise::new(&mut |settle, _| {
            worker.set_onerror(Some(&settle));
            let timer =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(&settle, PATIENCE);
            // Its one message outside a reply says that it is ready.
            let ready = Closure::once_into_js(move || {
                if let Ok(timer) = timer {
                    window().clear_timeout_with_handle(timer);
                }
            });
            worker.set_onmessage(Some(ready.unchecked_ref()));
        });
        Ok(Self { worker, failure })
    }

    /// The event of the reply, or of the failure.
    fn post(&self, message: &str) -> Result<Promise, JsValue> {
        let channel = MessageChannel::new()?;
        let reply = Promise::new(&mut |settle, _| channel.port1().set_onmessage(Some(&settle)));
        self.worker.post_message_with_transfer(&message.into(), &Array::of1(&channel.port2()))?;
        Ok(Promise::race(&Array::of2(&reply, &self.failure)))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

use leptos::prelude::*;
use workers::Question;

use super::WorkerClient;

/// Answers that a worker gives one after another. After a failure it waits to be told to go on.
pub struct Analysis<T> {
    pub answers: RwSignal<Vec<T>>,
    pub total: usize,
    pub has_failed: RwSignal<bool>,
    pub go_on: Callback<()>,
}

impl<T> Clone for Analysis<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Analysis<T> {}

impl<T: Send + Sync + 'static> Analysis<T> {
    pub fn of<Q: Question<Answer = T> + Send + Sync + 'static>(
        questions: Vec<Q>,
        worker: WorkerClient,
    ) -> Self {
        let (answers, has_failed, again) =
            (RwSignal::new(Vec::new()), RwSignal::new(false), Trigger::new());
        let total = questions.len();
        Effect::new(move || {
            again.track();
            has_failed.set(false);
            if let Some(question) = questions.get(answers.read().len()) {
                worker.ask(question, move |answer| match answer {
                    Some(answer) => answers.write().push(answer),
                    None => has_failed.set(true),
                });
            }
        });
        Self { answers, total, has_failed, go_on: Callback::new(move |()| again.notify()) }
    }

    /// The answer to a lone question, from a worker of its own.
    pub fn single<Q: Question<Answer = T> + Send + Sync + 'static>(question: Q) -> Self {
        Self::of(vec![question], WorkerClient::new())
    }

    pub fn is_done(self) -> bool {
        self.answers.read().len() == self.total
    }
}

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
        let (total, questions) = (questions.len(), StoredValue::new(questions));
        let (answers, has_failed) = (RwSignal::default(), RwSignal::new(false));
        let go_on = Callback::new(move |()| ask_next(questions, answers, has_failed, worker));
        go_on.run(());
        Self { answers, total, has_failed, go_on }
    }

    /// The answer to a lone question, from a worker of its own.
    pub fn single<Q: Question<Answer = T> + Send + Sync + 'static>(question: Q) -> Self {
        Self::of(vec![question], WorkerClient::new())
    }

    pub fn is_done(self) -> bool {
        self.answers.read().len() == self.total
    }
}

fn ask_next<Q: Question<Answer: Send + Sync> + Send + Sync + 'static>(
    questions: StoredValue<Vec<Q>>,
    answers: RwSignal<Vec<Q::Answer>>,
    has_failed: RwSignal<bool>,
    worker: WorkerClient,
) {
    has_failed.set(false);
    let next = answers.read_untracked().len();
    if let Some(question) = questions.read_value().get(next) {
        worker.recall(question, move |answer| match answer {
            Some(answer) => {
                answers.write().push(answer);
                ask_next(questions, answers, has_failed, worker);
            }
            None => has_failed.set(true),
        });
    }
}

use leptos::prelude::*;
use protocol::Report;

use super::{Client, form};

/// Tells the operator of a name. Pressing it again changes nothing.
#[component]
pub fn ReportButton(report: Report, #[prop(into)] name: Signal<String>) -> impl IntoView {
    let (client, report) = (Client::get()?, StoredValue::new(report));
    let send = form::submission(move || async move { client.report(&report.get_value()).await });
    let is_done = move || send.value().read().as_ref().is_some_and(Result::is_ok);
    Some(view! {
        <form class="report-name" on:submit=form::on_submit(send)>
            <button class="quiet">{move || t!(report_name, name = name.get())}</button>
            <p class="help" aria-live="polite">
                {move || is_done().then_some(t!(report_done))}
            </p>
            {form::failure(send)}
        </form>
    })
}

//! This browser's subscription to Web Push. `service-worker.js` shows what arrives.

use js_sys::{Array, JSON, Promise, Reflect};
use leptos::prelude::*;
use store::GameId;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Notification, NotificationPermission, PushSubscription, PushSubscriptionOptionsInit,
    ServiceWorkerRegistration,
};

use super::{notify, page};

/// Whether the browser has push, and has not been told to refuse it here. An iPhone has it only once the
/// site is on its Home Screen, and a chat app's own browser has none.
pub fn is_possible() -> bool {
    notify::is_possible()
        && Notification::permission() != NotificationPermission::Denied
        && page::navigator_has("serviceWorker")
        && Reflect::has(&window(), &"PushManager".into()) == Ok(true)
}

/// Subscribes to the server that has this key, unless it is subscribed already.
pub async fn subscribe(key: &str) -> Option<protocol::PushSubscription> {
    let (manager, options) =
        (registration().await?.push_manager().ok()?, PushSubscriptionOptionsInit::new());
    options.set_user_visible_only(true);
    Reflect::set(&options, &"applicationServerKey".into(), &key.into()).ok()?;
    let attempt = || settle::<PushSubscription>(manager.subscribe_with_options(&options));
    let mut subscription = attempt().await;
    // One with another key is in the way, if the server has a new database.
    if subscription.is_none() && unsubscribe().await.is_some() {
        subscription = attempt().await;
    }
    serde_json::from_str(&String::from(JSON::stringify(&subscription?.into()).ok()?)).ok()
}

/// Gives the endpoint of the subscription that it has ended.
pub async fn unsubscribe() -> Option<String> {
    let manager = registration().await?.push_manager().ok()?;
    let subscription: PushSubscription = settle(manager.get_subscription()).await?;
    settle::<JsValue>(subscription.unsubscribe()).await;
    Some(subscription.endpoint())
}

/// Takes away the notification of a game that the player has opened.
pub async fn dismiss(game: GameId) -> Option<()> {
    let shown: Array = settle(registration().await?.get_notifications()).await?;
    let mut shown = shown.iter().map(JsCast::unchecked_into::<Notification>);
    shown.find(|notification| notification.tag() == Some(game.to_string())).map(|own| own.close())
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    page::navigator_has("serviceWorker").then_some(())?;
    settle(window().navigator().service_worker().ready()).await
}

/// None if it fails, or gives nothing.
async fn settle<T: JsCast>(promise: Result<Promise, JsValue>) -> Option<T> {
    let value = JsFuture::from(promise.ok()?).await.ok()?;
    (!value.is_null()).then(|| value.unchecked_into())
}

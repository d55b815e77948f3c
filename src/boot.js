// Runs before the wasm arrives: paints in the right theme, and never leaves a page blank or dead.

try {
  const stored = JSON.parse(localStorage.getItem("wardroom/settings") ?? "");
  document.documentElement.dataset.theme = stored.settings.theme;
} catch {
  // With no settings to read, the device's theme stands.
}

// A host serves each page under its file's name too, which is no route.
if (location.pathname.endsWith("/index.html"))
  history.replaceState(null, "", location.href.replace("/index.html", "/"));

/**
 * Shows the failure message for a load that fails, or for a panic, which traps.
 * Once the app is up, other errors may be an extension's, and the game goes on.
 * @param {unknown} error
 */
function report(error) {
  if (document.readyState === "loading") {
    addEventListener("DOMContentLoaded", () => report(error));
  } else if (document.getElementById("splash") || error instanceof WebAssembly.RuntimeError) {
    document.getElementById("failure")?.removeAttribute("hidden");
  }
}

// A download that hangs raises no error. It is still awaited after this.
setTimeout(() => document.getElementById("slow")?.removeAttribute("hidden"), 12_000);

// These buttons work without the app. A strict content security policy allows no `onclick`.
addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if ("reload" in target.dataset) location.reload();
  if ("dismiss" in target.dataset) target.parentElement?.setAttribute("hidden", "");
});

addEventListener("unhandledrejection", (event) => report(event.reason));
addEventListener(
  "error",
  (event) => {
    // A missing icon is no reason to stop.
    if (!(event.target instanceof HTMLLinkElement)) report(event.error);
  },
  { capture: true },
);

if (navigator.serviceWorker) {
  const workers = navigator.serviceWorker;
  let isCached = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isCached) document.getElementById("update")?.removeAttribute("hidden");
    isCached = true;
  });
  // The service worker caches only the languages that are noted here.
  const keepLanguage = async () => {
    const noted = await caches.open(`wardroom-languages ${new URL(".", document.baseURI)}`);
    await noted.put(document.documentElement.lang, new Response());
    workers.controller?.postMessage("fill");
  };
  // Only a release sends this, since a development build must never be cached. It does so once the
  // app is up, so that filling the cache never holds up the first screen.
  addEventListener("release-started", async () => {
    try {
      await keepLanguage();
      addEventListener("language-entered", keepLanguage);
      await (await workers.register("service-worker.js")).update();
    } catch {
      // Offline, or not allowed here: the app works without it.
    }
  });
}

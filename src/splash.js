// The prerendered HTML, until the app takes its place: what is done to it meanwhile is done again to the app.

{
  const CONTROLS = "a, button, input, select, summary";
  const root = document.documentElement;
  const meta = (/** @type {string} */ name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");

  root.classList.toggle("served", meta("server") !== undefined);

  /** Whether the front page may have the visitor's own choices or games to show. */
  const hasOwnFrontPage = () => {
    try {
      return Object.keys(localStorage).some((key) =>
        /^wardroom\/(settings|online|battleship\/(open|daily|puzzle)\/)/.test(key),
      );
    } catch {
      return false;
    }
  };

  // Offline, the front page's file stands for every route.
  const { route } = root.dataset;
  root.classList.toggle("awaiting", meta("prerendered") !== route || (route === "/" && hasOwnFrontPage()));

  /** The option that a list came with. */
  const shown = (/** @type {HTMLSelectElement} */ list) => list.querySelector("[selected]")?.getAttribute("value");

  /** @type {HTMLElement | undefined} */
  let pressed;
  /** @type {Set<HTMLInputElement>} */
  const switched = new Set();

  addEventListener("click", ({ target }) => {
    const control = target instanceof Element && target.closest("#splash :is(button, input, .scrim)");
    if (!(control instanceof HTMLElement)) return;
    const menu = document.querySelector("#splash .unfold");
    if (control instanceof HTMLInputElement) {
      switched.add(control);
    } else if (control.matches(".unfold, .scrim")) {
      menu?.setAttribute("aria-expanded", String(menu.getAttribute("aria-expanded") !== "true"));
    } else {
      pressed?.removeAttribute("aria-busy");
      pressed = control;
      pressed.setAttribute("aria-busy", "true");
    }
  });

  // Its button has been noted as pressed.
  addEventListener("submit", (event) => document.getElementById("splash") && event.preventDefault());

  // The app sends this just before it mounts.
  addEventListener("app-mounting", () => {
    const splash = document.getElementById("splash");
    if (!splash) return;
    const before = [...splash.querySelectorAll(CONTROLS)];
    const [focused, held] = [document.activeElement, before.find((control) => control.matches(":active"))];
    const { scrollY } = window;
    splash.remove();

    // Before the first frame, and after the app has moved the focus itself.
    requestAnimationFrame(() => {
      const after = [...document.querySelectorAll(`:is(.masthead, main) :is(${CONTROLS})`)];
      for (const [place, old] of before.entries()) {
        const control = after[place];
        if (!(control instanceof HTMLElement) || control.tagName !== old.tagName) continue;
        if (old.matches("details[open] > summary")) control.parentElement?.setAttribute("open", "");
        if (old.matches(".unfold[aria-expanded=true]")) control.click();
        if (old instanceof HTMLInputElement && switched.has(old) && old.checked !== control.matches(":checked")) {
          control.click();
        }
        if (old instanceof HTMLInputElement && control instanceof HTMLInputElement && old.type === "text") {
          control.value = old.value;
          control.dispatchEvent(new Event("input", { bubbles: true }));
        }
        if (old instanceof HTMLSelectElement && control instanceof HTMLSelectElement && old.value !== shown(old)) {
          control.value = old.value;
          control.dispatchEvent(new Event("change", { bubbles: true }));
        }
        if (old === focused) control.focus({ preventScroll: true });
        if (old === pressed) queueMicrotask(() => control.click());
        if (old === held) finishPress(control);
      }
      if (scrollY) scrollTo(0, scrollY);
    });
  });

  /**
   * A mouse's click is lost if the element under it is replaced while the button is down.
   * @param {HTMLElement} control
   */
  const finishPress = (control) =>
    addEventListener(
      "pointerup",
      ({ pointerType, target }) =>
        pointerType === "mouse" && control.contains(/** @type {Node} */ (target)) && control.click(),
      { once: true },
    );
}

// Chooses the language before the wasm arrives, and keeps what the app does not draw in that language.

{
  const root = document.documentElement;
  const meta = (/** @type {string} */ name) => document.querySelector(`meta[name=${name}]`)?.getAttribute("content");
  const [folder, tags] = [meta("catalogs"), meta("languages")?.split(" ") ?? []];
  const [usual] = tags;
  /** The language of the HTML that is on the page. */
  let shown = root.lang;

  const saved = () => {
    try {
      return JSON.parse(localStorage.getItem("wardroom/settings") ?? "").settings.language;
    } catch {
      return undefined;
    }
  };

  /** Puts the prerendered page, the notices and the manifest in the document's language. */
  const translate = async () => {
    const tag = root.lang;
    if (tag === shown) return;
    const whole = meta("prerendered")?.replaceAll("/", "") || "index";
    root.classList.add("translating");
    try {
      const response = await fetch(`${folder}${tag}.${whole}.html`);
      const page = new DOMParser().parseFromString(await response.text(), "text/html");
      if (document.readyState === "loading") await new Promise((done) => addEventListener("DOMContentLoaded", done));
      if (!response.ok || tag !== root.lang) return;
      shown = tag;
      if (document.getElementById("splash")) document.title = page.title;
      for (const part of page.body.children) document.getElementById(part.id)?.replaceChildren(...part.childNodes);
      const manifest = page.querySelector("link")?.getAttribute("href") ?? "";
      document.querySelector("link[rel=manifest]")?.setAttribute("href", manifest);
    } catch {
      // The app has its own text, and the notices stay as they were.
    } finally {
      root.classList.remove("translating");
    }
  };

  const base = new URL(document.baseURI).pathname;
  const path = location.pathname.slice(base.length);
  const [named] = path.split("/");
  const spoken = navigator.languages.map((tag) => tag.split("-")[0].toLowerCase());
  root.lang = [named, saved(), ...spoken].find((tag) => tags.includes(tag)) ?? usual;
  // A redirect would cost a round trip, and the downloads that have begun.
  if (![named, usual].includes(root.lang)) {
    history.replaceState(null, "", `${base}${root.lang}/${path}${location.search}${location.hash}`);
  }
  root.dataset.route = `/${path.slice(root.lang === named ? named.length + 1 : 0).replace(/\/$/, "")}`;

  const catalog = { rel: "preload", as: "fetch", crossOrigin: "", href: `${folder}${root.lang}.txt` };
  document.head.append(Object.assign(document.createElement("link"), catalog));
  translate();
  addEventListener("language-entered", translate);
}

// Keeps a page working that the browser has translated.
//
// A translator swaps each text node for a <font>, while the app goes on changing, moving and removing
// the node that it made. So that node is put back, empty, beside its translation. Once the app touches
// the element's text or children, the element gets its own text again, for the translator to do afresh.
// Until there is a <font>, no text is watched and nothing is kept.

{
  /** @typedef {{ fonts: Set<ChildNode>, texts: Map<Text, string> }} Translation */

  /** @type {WeakMap<Node, Translation>} */
  const translations = new WeakMap();

  /** @type {(node: Node) => node is HTMLFontElement} */
  const isFont = (node) => node instanceof HTMLFontElement;

  /** @type {(node: Node) => node is Text} */
  const isText = (node) => node instanceof Text;

  /**
   * Undoes what one change did to the app's text nodes, if it is part of a translation.
   * @param {MutationRecord} change
   */
  const putBack = ({ target, removedNodes, nextSibling }) => {
    const texts = translations.get(target)?.texts;
    for (const text of [...removedNodes].filter(isText)) {
      if (!texts || text.parentNode) continue;
      target.insertBefore(text, nextSibling?.parentNode === target ? nextSibling : null);
      texts.set(text, text.data || (texts.get(text) ?? ""));
      text.data = "";
      observer.observe(text, { characterData: true });
    }
  };

  /**
   * Gives an element back its own text.
   * @param {Node} element
   */
  const restore = (element) => {
    const translation = translations.get(element);
    if (!translation) return;
    translations.delete(element);
    for (const font of translation.fonts) font.remove();
    for (const [text, data] of translation.texts) text.data ||= data;
  };

  const observer = new MutationObserver((changes) => {
    const translated = new Set();
    for (const { target, addedNodes, removedNodes } of changes) {
      if (isText(target)) {
        translations.get(target.parentNode ?? target)?.texts.delete(target);
      } else if (translations.has(target) && [...removedNodes].some(isFont)) {
        // "Show original" may bring a copy of the text that is still there.
        const copies = [...addedNodes].filter(isText).filter((text) => !translations.get(target)?.texts.has(text));
        if (removedNodes.length === 1) for (const copy of copies) copy.remove();
      }
      for (const node of addedNodes) {
        if (!isFont(node) || isFont(target)) continue;
        const translation = translations.get(target) ?? { fonts: new Set(), texts: new Map() };
        translation.fonts.add(node);
        translations.set(target, translation);
        translated.add(target);
      }
    }
    // Last first, so that each node finds the neighbour that it had.
    for (const change of changes.reverse()) {
      const { target } = change;
      if (translated.has(target)) putBack(change);
      else restore(isText(target) ? (target.parentNode ?? target) : target);
    }
    // The changes made here need no answer.
    observer.takeRecords();
  });
  observer.observe(document, { childList: true, subtree: true });
}

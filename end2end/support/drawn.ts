import type { Page } from "@playwright/test";

/** Selectors of what must take no scrolling to see. */
export type Demands = {
  /** The first that is shown is the main action, which is needed. */
  action?: string;
  /** Wholly in view, with nothing over it. So must the buttons of every notice be. */
  needed?: string[];
  /** Wholly in the window, though something may float over it. */
  inWindow?: string[];
};

/**
 * Says where the screen, as it is drawn, falls short of what its roles and names promise. It measures, and
 * compares no pictures, so it holds on any machine.
 */
export const drawingFaults = (page: Page, demands: Demands = {}) => page.evaluate(inspect, demands);

/** Runs in the page, so it can use nothing else in this file. */
function inspect({ action, needed = [], inWindow = [] }: Demands) {
  /** An ellipsis may shorten a name to so many letters, and other text to this share of itself. */
  const [FEWEST_LETTERS, LEAST_SHARE] = [4, 0.75];
  /** The palest that anything is drawn on purpose is a ship that is being dragged. */
  const LEAST_OPACITY = 0.2;
  const CONTROLS = "button, a[href], input, select, textarea, summary";

  type Point = [x: number, y: number];
  const faults = new Set<string>();
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const style = getComputedStyle;
  const box = (element: Element) => element.getBoundingClientRect();
  const lineage = (element: Element | null): Element[] => (element ? [element, ...lineage(element.parentElement)] : []);
  const all = (selector: string, within: Element = scope) => [...within.querySelectorAll(selector)];
  const nameOf = (element: Element) =>
    `“${(element.ariaLabel || element.textContent || element.className || element.localName).trim().slice(0, 50)}”`;
  const alpha = (colour: string) => Number(/(?:^rgba\(.*,|\/) ([\d.]+)\)$/.exec(colour)?.[1] ?? 1);
  const opacity = (element: Element) => lineage(element).reduce((product, it) => product * +style(it).opacity, 1);
  const middle = ({ x, y, width, height }: DOMRect): Point => [x + width / 2, y + height / 2];
  const holds = ({ left, right, top, bottom }: DOMRect, [x, y]: Point) =>
    left < x && x < right && top < y && y < bottom;

  /** Whether it is meant for the eye, as against being absent or only for a screen reader. */
  const isShown = (element: Element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !lineage(element).some((it) => style(it).clipPath === "inset(50%)");

  /** The part of a rectangle that is left by `overflow`. What can be scrolled to is not lost. */
  function unclipped({ left, right, top, bottom }: DOMRect, element: Element) {
    for (const parent of lineage(element)) {
      const { overflowX, overflowY, position } = style(parent);
      const edge = box(parent);
      if (/hidden|clip/.test(overflowX)) [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
      if (/hidden|clip/.test(overflowY)) [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
      if (/auto|scroll/.test(overflowX + overflowY) || position === "fixed") break;
    }
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  function isOpaque(element: Element) {
    const { backgroundColor, backgroundImage } = style(element);
    const stops = backgroundImage.match(/(rgba?|color)\([^)]*\)/g) ?? ["rgba(0, 0, 0, 0)"];
    return Math.max(alpha(backgroundColor), Math.min(...stops.map(alpha))) * opacity(element) > 0.6;
  }

  /** What keeps an element from being seen at a point of the window. */
  function obstacle(element: Element, point: Point) {
    const stack = document.elementsFromPoint(...point);
    const depth = stack.findIndex((it) => element.contains(it));
    if (depth < 0) return stack.length ? "is clipped" : "is out of view";
    const cover = stack.slice(0, depth).find(isOpaque);
    if (cover) return `is covered by ${nameOf(cover.closest("[role=alert], [aria-label]") ?? cover)}`;
  }

  /** The same for all of it, as the page now stands. */
  function anyObstacle(element: Element) {
    const { left, right, top, bottom } = box(element);
    // Far enough in to miss a rounded corner.
    const spread = (from: number, to: number) => [from + 4, (from + to) / 2, to - 4];
    const points = spread(left, right).flatMap((x) => spread(top, bottom).map((y): Point => [x, y]));
    return points.map((point) => obstacle(element, point)).find(Boolean);
  }

  /** The same for the middle of a place, if no scrolling gets round it. */
  function lastingObstacle(element: Element, place = element) {
    // A link that wraps does not fill its box, so it is taken at its first line.
    const look = () => obstacle(element, middle(place.getClientRects()[0] ?? box(place)));
    let found = look();
    if (!found) return;
    const positions = lineage(place).map((it) => [it, { left: it.scrollLeft, top: it.scrollTop }] as const);
    for (const block of ["center", "start", "end"] as const) {
      if (found) place.scrollIntoView({ block });
      found &&= look();
    }
    // Between a notice at the top and a result that reaches the middle.
    if (found) scrollBy(0, middle(box(place))[1] - innerHeight / 3);
    found &&= look();
    for (const [scroller, position] of positions) scroller.scrollTo(position);
    return found;
  }

  function invisibility(element: Element) {
    const { width, height } = box(element);
    if (!isShown(element)) return "is hidden";
    if (Math.min(width, height) < 4) return "has no area";
    if (opacity(element) < LEAST_OPACITY) return "is transparent";
    const left = unclipped(box(element), element);
    if (left.width * left.height < 0.9 * width * height) return "is clipped";
  }

  /** A radio button or a file's input, whose label is drawn in its place. */
  const isProxied = (control: Element) => control.matches("label input") && style(control).opacity === "0";

  const report = (subject: string, fault?: string | false) => fault && faults.add(`${subject} ${fault}`);

  // Tiles, pieces, ships and marks

  /** The drawings lie in a layer beside the grid, so only their place ties them to a cell. */
  function drawingFault(cell: Element, selector: string, text = "") {
    const board = cell.closest("[role=grid]")?.parentElement ?? cell;
    const drawing = all(selector, board).find((it) => holds(box(it), middle(box(cell))));
    if (!drawing?.textContent?.trim().startsWith(text)) return "is not drawn";
    const shapes = all("*", drawing).filter(isShown);
    const inks = drawing.matches("svg") ? shapes.map((shape) => style(shape).fill) : [style(drawing).color];
    if (!inks.some((ink) => ink !== "none" && alpha(ink) >= LEAST_OPACITY)) return "is transparent";
    return invisibility(drawing) ?? lastingObstacle(drawing, cell);
  }

  function markFault(cell: Element) {
    const mark = style(cell, "::before");
    if (mark.content === "none" || mark.display === "none" || mark.visibility !== "visible") return "is not drawn";
    if (!(Math.min(parseFloat(mark.width), parseFloat(mark.height)) >= 2)) return "has no area";
    const isPainted = mark.backgroundImage !== "none" || alpha(mark.backgroundColor) >= LEAST_OPACITY;
    if (!isPainted || +mark.opacity < LEAST_OPACITY) return "is transparent";
    return invisibility(cell) ?? lastingObstacle(cell);
  }

  function cellFault(cell: Element) {
    const name = cell.ariaLabel ?? "";
    const tile = /(?:^|, )(?:([A-Z]), (?:(\d+) points?|blank)|blank)$/.exec(name);
    if (tile) return drawingFault(cell, ".tile", (tile[1] ?? "") + (tile[2] ?? ""));
    const piece = /, (white|black) /.exec(name);
    if (piece) return drawingFault(cell, `.figurine.${piece[1]} svg`);
    const [, mark, ship] = /, (miss|hit|sunk)? ?([A-Z][a-z].*)?$/.exec(name) ?? [];
    // A hit on a hidden ship shows the start of its name instead.
    const isTagged = mark === "hit" && ship && !drawingFault(cell, ".tag", ship.slice(0, 2));
    return (mark && markFault(cell)) || (ship && !isTagged && drawingFault(cell, ".silhouette svg"));
  }

  // Text

  function linesOf(text: Text) {
    const range = new Range();
    range.selectNodeContents(text);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  function textFault(text: Text, parent: Element) {
    const lines = linesOf(text);
    // A line's box is taller than its letters.
    if (lines.some((line) => unclipped(line, parent).height < 0.7 * line.height)) return "is cut off";
    const lost = lines.reduce((sum, line) => sum + line.width - unclipped(line, parent).width, 0);
    if (lost < 1) return;
    const hasEllipsis = lineage(parent).some((it) => style(it).textOverflow === "ellipsis");
    const letters = Math.floor(text.length * (1 - lost / lines[0].width)) - 1;
    if (hasEllipsis && letters >= (parent.closest("bdi") ? FEWEST_LETTERS : LEAST_SHARE * text.length)) return;
    return `is cut to “${text.data.slice(0, Math.max(0, letters))}”`;
  }

  /** Text that floats or scrolls passes over other text on purpose, so each such layer is taken apart. */
  const layers = new Map<Element | undefined, { text: Text; line: DOMRect }[]>();
  function overlap(text: Text, parent: Element) {
    const layer = lineage(parent).find((it) =>
      /absolute|fixed|sticky|auto/.test(style(it).position + style(it).overflow),
    );
    const earlier = layers.get(layer) ?? [];
    const own = linesOf(text).map((line) => ({ text, line: unclipped(line, parent) }));
    layers.set(layer, [...earlier, ...own]);
    const meet = (a: DOMRect, b: DOMRect) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 &&
      Math.abs(middle(a)[1] - middle(b)[1]) < Math.min(a.height, b.height) / 2;
    const other = earlier.find((it) => own.some(({ line }) => meet(line, it.line)));
    return other && `overlaps “${other.text.data.trim()}”`;
  }

  // The whole screen

  const scrolled = { left: scrollX, top: scrollY };
  for (const scroller of [window, scope]) scroller.scrollTo(0, 0);
  const shown = (selector: string) => all(selector).filter(isShown);
  const actions = action ? shown(action).slice(0, 1) : [];
  for (const element of [...actions, ...[...needed, `[role=alert] :is(${CONTROLS})`].flatMap(shown)]) {
    report(nameOf(element), anyObstacle(element));
  }
  for (const element of inWindow.flatMap(shown)) {
    report(nameOf(element), box(element).bottom > innerHeight + 1 && "is out of view");
  }

  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode as Text;
    const parent = text.parentElement;
    // An illustration may be cropped.
    if (!parent || !text.data.trim() || !isShown(parent) || parent.closest("[role=img]")) continue;
    report(`“${text.data.trim()}”`, textFault(text, parent) ?? overlap(text, parent));
  }
  for (const control of shown(CONTROLS).filter((it) => !isProxied(it))) {
    report(nameOf(control), invisibility(control) ?? lastingObstacle(control));
  }

  // Drawings let the pointer through, which would keep them from `elementsFromPoint`.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  // A pause hides the enemy's waters on purpose.
  for (const grid of all("[role=grid]:not([role=img] *, .enemy.paused *)")) {
    report(nameOf(grid), invisibility(grid));
    // What a cell's name promises is known only in English.
    for (const cell of all("[role=gridcell]:lang(en)", grid)) report(nameOf(cell), cellFault(cell));
  }
  document.adoptedStyleSheets.pop();
  scrollTo(scrolled);
  return [...faults];
}

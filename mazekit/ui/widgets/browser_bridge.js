// The browser's half of browser_bridge.py: it lies over a canvas, and reports keys, pointer and focus.

const FIRST_REPEAT_MS = 220; // longer than a tap, so that a tap is one step
const REPEAT_MS = 65;
const PATIENCE_MS = 3000; // for the kernel's answer to an input
const SETTLING_MS = 3000; // for a new widget to reach its full size
const SCROLLING = /^(Arrow|Page|Home$|End$| $)/;
const SUPPRESS = "data-lm-suppress-shortcuts"; // Jupyter ignores keys pressed on this
const DOUBLE_CLICK_MS = 500;
const CARD = ".mk-card";
const TEXT_BOX = "input, textarea";

const unique = () => Math.random().toString(36).slice(2);
const page = (window.mazekitPage ??= unique());

/** Our name for a key. On a keyboard with another alphabet, letters go by their place. */
function nameOf(e) {
  if (e.key.length > 1 && e.key !== "Process") return e.key;
  const byPlace = !/^[ -~]$/.test(e.key) && e.code.startsWith("Key");
  return (byPlace ? e.code.slice(3) : e.key).toLowerCase();
}

/** The chords that still belong to Jupyter: run the cell, and save. */
const isJupyters = (e) =>
  (e.key === "Enter" && (e.shiftKey || e.ctrlKey || e.metaKey)) ||
  (nameOf(e) === "s" && (e.ctrlKey || e.metaKey));

/** Does the focused control have a use of its own for this key? */
function isControls(control, key) {
  if (control.matches("select")) return key === "Enter" || SCROLLING.test(key);
  if (control.matches("button, summary")) return key === "Enter" || key === " ";
  return control.matches(TEXT_BOX);
}

/** Sends inputs, and marks the widget for as long as the kernel leaves one unanswered. */
function inputSender({ send, later, hear, widget }) {
  let answers = 0;
  hear("answered", () => { answers += 1; widget().classList.remove("mk-unanswered"); });
  return (type, details) => {
    const before = answers;
    later(PATIENCE_MS, () => answers === before && widget().classList.add("mk-unanswered"));
    send(type, { ...details, awaited: true });
  };
}

/** Repeats a held key, but only once the kernel has dealt with it, so none are left queued. */
function keyRepeater({ input, later, hear }) {
  let held = [], due = false, answered = true, press = 0;
  const wait = (ms) => {
    const mine = ++press;
    due = false;
    later(ms, () => { if (mine === press) { due = true; repeat(); } });
  };
  const repeat = () => {
    if (!held.length || !due || !answered) return;
    answered = false;
    input("key", { key: held.at(-1).key });
    wait(REPEAT_MS);
  };
  hear("answered", () => { answered = true; repeat(); });
  return {
    down(code, key) { held = [...held.filter((h) => h.code !== code), { code, key }]; wait(FIRST_REPEAT_MS); },
    up(code) { held = held.filter((h) => h.code !== code); },
    stop() { held = []; },
  };
}

function watchKeys({ el, model, on, input, inside, widget, focus }, repeater) {
  // Notebook 7 takes its shortcuts while capturing on the document, so decide earlier still.
  on(window, "keydown", (e) => {
    if (!inside(e.target)) return;
    // Marking the widget would not do: Jupyter's shortcuts match the focused element first.
    e.target.toggleAttribute(SUPPRESS, !isJupyters(e));
    const key = nameOf(e), chord = e.ctrlKey || e.metaKey || e.altKey;
    if (key === "Escape") {
      e.target.blur();
      el.closest(".jp-Cell")?.focus({ preventScroll: true });
      return;
    }
    if (chord) repeater.stop(); // macOS sends no keyup while Command is down
    if (isJupyters(e) || key === "Tab" || /^F\d/.test(key)) return;
    if (isControls(document.activeElement, key)) return;
    const history = chord && { z: e.shiftKey ? "y" : "u", y: "y" }[key]; // our keys for redo and undo
    if (chord && !history && (e.altKey || !SCROLLING.test(key))) return;
    e.preventDefault();
    e.stopPropagation();
    if (e.repeat || (chord && !history) || key === "Shift") return;
    if (e.target.closest(CARD)) focus(); // this key may take the card away
    input("key", { key: history || key });
    if (model.get("running_keys").includes(key)) repeater.down(e.code, key);
  });
  on(window, "keyup", (e) => repeater.up(e.code));
  // ipycanvas makes its canvas a stop for Tab, where keys would go astray.
  on(window, "keydown", (e) => {
    if (e.key === "Tab") widget().querySelectorAll("canvas").forEach((c) => c.removeAttribute("tabindex"));
  });
}

function watchFocus({ on, send, input, inside, widget, focus }, repeater) {
  const leave = () => { repeater.stop(); send("blur"); };
  on(window, "focusin", (e) => inside(e.target) && !inside(e.relatedTarget) && input("focus"));
  on(window, "focusout", (e) => inside(e.target) && !inside(e.relatedTarget) && leave());
  on(document, "visibilitychange", () => document.hidden && inside(document.activeElement) && leave());

  // After the mouse has used a control, the keys should drive the board again.
  let byPointer = false;
  const refocus = () => byPointer && setTimeout(focus);
  on(window, "pointerdown", (e) => { if ((byPointer = inside(e.target))) widget().tabIndex = -1; });
  on(window, "click", (e) => inside(e.target) && e.target.closest("button") && refocus());
  on(window, "click", (e) => inside(e.target) && e.target.closest(`${CARD} button`) && focus());
  on(window, "change", (e) => inside(e.target) && e.target.matches("select") && refocus());
  on(window, "keydown", (e) => {
    if (byPointer && e.target.matches("select")) focus(); // the list was closed with no change
    byPointer = false;
  });
}

/** A button of the class mk-holds-KEY is that key, for as long as it is held down. */
function watchHeldButtons({ on, input, inside, focus }, repeater) {
  const keyOf = (e) => inside(e.target) && e.target.closest("button")?.className.match(/mk-holds-(\w+)/)?.[1];
  on(window, "pointerdown", (e) => {
    if (e.button !== 0 || !keyOf(e)) return;
    focus();
    input("key", { key: keyOf(e) });
    repeater.down(e.pointerId, keyOf(e));
  });
  on(window, "pointerup", (e) => repeater.up(e.pointerId));
  on(window, "pointercancel", (e) => repeater.up(e.pointerId));
  on(window, "contextmenu", (e) => { if (keyOf(e)) { e.preventDefault(); e.stopPropagation(); } });
  on(window, "click", (e) => keyOf(e) && e.detail > 0 && e.stopPropagation()); // it has been sent
}

/** Enter submits the text of the Code box or the File box. In the Code box, a paste replaces all. */
function watchTextBoxes({ on, input, inside, focus }) {
  const isPasteBox = (node) => inside(node) && node.matches(".mk-paste-box textarea");
  const isFileBox = (node) => inside(node) && node.matches(".mk-file-box input");
  on(window, "paste", (e) => isPasteBox(e.target) && e.target.select());
  on(window, "keydown", (e) => {
    if (isJupyters(e) && inside(e.target) && e.target.matches(TEXT_BOX)) {
      e.target.dispatchEvent(new Event("change", { bubbles: true })); // hand over what was typed
    } else if (e.key === "Enter" && !e.isComposing && (isPasteBox(e.target) || isFileBox(e.target))) {
      e.preventDefault();
      e.stopPropagation();
      input("submit", { text: e.target.value, is_file_name: isFileBox(e.target) });
      focus();
    }
  });
}

function watchPointer({ el, model, on, send, input, inside, focus }) {
  const at = (e) => {
    const box = el.getBoundingClientRect();
    return { across: (e.clientX - box.left) / box.width, down: (e.clientY - box.top) / box.height };
  };
  let waking = false; // is this the press that gives the board the keyboard?
  let cardPressedAt = -Infinity; // the card has gone when the second half of a double click comes
  on(window, "pointerdown", (e) => { if (inside(e.target) && e.target.closest(CARD)) cardPressedAt = e.timeStamp; });
  const press = (e) => {
    focus();
    if (e.timeStamp - cardPressedAt > DOUBLE_CLICK_MS) input("press", { ...at(e), waking });
  };
  // A finger may be starting to scroll the page, so its press counts only when it lifts.
  const waits = (e) => e.pointerType === "touch" && (waking || !model.get("drags"));
  on(el, "pointerdown", (e) => {
    if (e.button !== 0) return;
    waking = !inside(document.activeElement) || document.activeElement.matches(TEXT_BOX);
    if (waits(e)) return;
    if (model.get("drags")) el.setPointerCapture(e.pointerId);
    press(e);
  });
  on(el, "pointerup", (e) => waits(e) && press(e));
  if (!model.get("drags")) return;
  el.classList.add("mk-drags");
  on(el, "pointermove", (e) => !waking && el.hasPointerCapture(e.pointerId) && send("drag", at(e)));
  on(el, "lostpointercapture", () => send("release"));
}

/** Scrolls the whole widget into view when its cell has just been run, and when it is clicked. */
function keepInView({ el, on, hear, later, inside, widget, signal }) {
  const reveal = () => widget().scrollIntoView({ block: "nearest" });
  const wasJustRun = () => { // Shift+Enter has selected the next cell
    const cell = el.closest(".jp-Cell");
    return [cell, cell?.nextElementSibling].some((each) => each?.classList.contains("jp-mod-active"));
  };
  hear("reveal", () => {
    const growing = new ResizeObserver(() => wasJustRun() && reveal()); // its parts arrive one by one
    const stop = () => growing.disconnect();
    growing.observe(widget());
    later(SETTLING_MS, stop);
    signal.addEventListener("abort", stop);
    for (const type of ["wheel", "pointerdown", "keydown"]) on(window, type, stop);
  });
  const scrollTo = (part) => later(100, () => widget().querySelector(part)?.scrollIntoView({ block: "nearest" }));
  hear("scroll", ({ to }) => scrollTo(to));
  // On a phone, the message that answers a control in the drawer is far above it.
  on(window, "click", (e) => inside(e.target) && e.target.closest(".mk-drawer button") && scrollTo(".mk-message"));
  on(window, "change", (e) => inside(e.target) && e.target.matches(".mk-drawer select") && scrollTo(".mk-message"));
  on(window, "keydown", (e) => inside(e.target) && e.key === "Enter" && e.target.matches(".mk-file-box *, .mk-paste-box *") && scrollTo(".mk-message"));
  // Only after the click has ended, so that nothing moves under the pointer.
  let waking = false;
  on(window, "pointerdown", (e) => { waking = inside(e.target) && !inside(document.activeElement); });
  on(window, "click", (e) => waking && inside(e.target) && !e.target.closest("select, input, textarea, pre, .mk-drawer") && later(0, reveal));
}

/** Counts the screen refreshes that show none of the whole pictures that it has learned. */
function watchFlicker({ el, send, hear, signal }) {
  const whole = new Set();
  let watching = false, samples = 0, partial = 0;
  const hash = () => {
    const canvas = el.closest(".mk-stage").querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Int32Array(data.buffer).reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 0);
  };
  const sample = () => {
    if (!watching || signal.aborted) return;
    samples += 1;
    partial += !whole.has(hash());
    requestAnimationFrame(sample);
  };
  hear("learn", () => whole.add(hash()));
  hear("watch", () => { samples = partial = 0; if (!watching) requestAnimationFrame(sample); watching = true; });
  hear("ignore", () => { watching = false; });
  hear("report", ({ last }) => { watching = !last; send("count", { samples, partial, last }); });
}

function render({ model, el }) {
  const stop = new AbortController(), { signal } = stop;
  const id = `${page} ${unique()}`;
  const widget = () => el.closest(".mk-widget") ?? el;
  const viaLayout = typeof model.get("layout")?.on === "function"; // see BrowserBridge.tell
  const channel = viaLayout ? model.get("layout") : model;
  const tools = {
    el, model, signal, widget,
    inside: (node) => node instanceof Element && (node.closest(".mk-widget") ?? node) === widget(),
    focus: () => el.focus({ preventScroll: true }),
    on: (target, type, listener) => target.addEventListener(type, listener, { capture: true, signal }),
    later: (ms, action) => setTimeout(() => signal.aborted || action(), ms),
    send(type, details) {
      try { model.send({ type, time: Date.now() / 1000, ...details }); } catch { /* the kernel has gone */ }
    },
    hear(type, listener) {
      const filter = (message) => message.type === type && listener(message);
      channel.on("msg:custom", filter);
      signal.addEventListener("abort", () => channel.off("msg:custom", filter));
    },
  };
  tools.input = inputSender(tools);
  el.classList.add("mk-bridge");
  el.tabIndex = model.get("leader") ? 0 : -1;
  el.setAttribute("role", "application");
  el.setAttribute("aria-label", model.get("label"));
  watchPointer(tools);
  watchFlicker(tools);
  if (model.get("leader")) {
    const repeater = keyRepeater(tools);
    watchFocus(tools, repeater);
    watchKeys(tools, repeater);
    watchHeldButtons(tools, repeater);
    watchTextBoxes(tools);
    keepInView(tools);
  }
  tools.hear("timer", ({ token, seconds }) => tools.later(1000 * seconds, () => tools.send("timer", { token })));
  tools.hear("focus", () => tools.later(100, tools.focus));
  tools.hear("copy", ({ text }) => navigator.clipboard?.writeText(text).catch(() => {}));
  tools.send("mounted", { view: id, via_layout: viaLayout });
  return () => {
    stop.abort();
    tools.send("unmounted", { view: id });
  };
}

export default { render };

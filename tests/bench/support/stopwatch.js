// Runs in the page, before the app. All times are milliseconds on the page's own clock.

const PATIENCE_MS = 20_000;

/** Resolves once the next frame has been painted. */
function painted() {
  return new Promise((resolve) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(undefined);
    })
  );
}

/** Resolves at the first change to the page after which `holds` is true. */
function changed(holds) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Error('The page never showed what was awaited.'));
    const observer = new MutationObserver(() => {
      if (!holds()) return;
      observer.disconnect();
      clearTimeout(timer);
      resolve();
    });
    observer.observe(document, { subtree: true, childList: true, characterData: true });
  });
}

function buttonNamed(name) {
  return [...document.querySelectorAll('button')].find((button) => button.textContent.trim() === name);
}

/** The last action is drawn afresh for each entry of the journal, and only once that is saved. */
function nextActionShown() {
  const shown = () => document.querySelector('[role=status] strong');
  const before = shown();
  return changed(() => shown() !== before);
}

function nextEvent(type) {
  return new Promise((resolve) => addEventListener(type, resolve, { capture: true, once: true }));
}

window.stopwatch = {
  /** From the start of the navigation to the painting of something that matches. */
  async opening(selector) {
    await changed(() => document.querySelector(selector));
    await painted();
    return performance.now();
  },

  /** From the next click to its result, saved and painted. */
  async tap() {
    const [click] = await Promise.all([nextEvent('click'), nextActionShown()]);
    await painted();
    return performance.now() - click.timeStamp;
  },

  /** From the next key to the frame that follows its input, which holds the results. */
  async keystroke() {
    const [key] = await Promise.all([nextEvent('keydown'), nextEvent('input')]);
    await painted();
    return performance.now() - key.timeStamp;
  },

  /** Takes and heals a point in turn, as fast as the screen answers. */
  async makeMoves(count) {
    for (let move = 0; move < count; move++) {
      const keypad = changed(() => buttonNamed('1'));
      buttonNamed(move % 2 === 0 ? 'Damage' : 'Heal').click();
      await keypad;
      const saved = nextActionShown();
      buttonNamed('1').click();
      await saved;
    }
  }
};

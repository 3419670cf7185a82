// The second half of a double tap must not hit a button that has just taken the first one's place: Stop after Send,
// or the next approval. So a button whose meaning changes needs a new key, which makes it another element.

const doubleTapMs = 600;
const fingerPx = 40;

export function ignoreStrayTaps() {
  /** @type {{button: Element, event: MouseEvent} | null} */
  let last = null;
  addEventListener('click', event => {
    const button = event.target instanceof Element ? event.target.closest('button, a') : null;
    const isFromKeyboard = event.detail === 0;
    if (!button || isFromKeyboard)
      return;
    if (last && last.button !== button && areOneGesture(last.event, event)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { button, event };
    }
  }, { capture: true });
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function areOneGesture(first, second) {
  return second.timeStamp - first.timeStamp < doubleTapMs
    && Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < fingerPx;
}

/** On an iPhone the keyboard covers the page instead of shrinking it, and would push the header out of sight. */
export function fitAboveKeyboard() {
  const viewport = window.visualViewport;
  viewport?.addEventListener('resize', () => {
    if (viewport.scale !== 1)
      return;
    document.documentElement.style.setProperty('--visible-height', `${viewport.height}px`);
    scrollTo(0, 0);
  });
}

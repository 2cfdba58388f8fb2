// Finds things as a person does, where Playwright's locators are not to be had.
(() => {
  const errors = [];
  addEventListener("error", (event) => errors.push(event.message));
  addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
  addEventListener("securitypolicyviolation", (event) => errors.push(event.violatedDirective));

  const wordsOf = (element) =>
    (element.value || element.ariaLabel || element.innerText || "").replace(/\s+/g, " ").trim();
  const frame = () => new Promise(requestAnimationFrame);

  function middleOf(element) {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  }

  /** The first such element that is on screen, at rest and under nothing else. */
  async function find(selector, pattern) {
    const words = new RegExp(pattern);
    for (const element of document.querySelectorAll(selector)) {
      if (element.disabled || !words.test(wordsOf(element))) continue;
      const at = middleOf(element);
      for (const _ of [1, 2, 3]) await frame();
      const still = `${middleOf(element)}` === `${at}` && !document.querySelector("[data-moving]");
      if (still && element.contains(document.elementFromPoint(...at)))
        return { at, words: wordsOf(element) };
    }
  }

  window.onlooker = { errors, find };
})();

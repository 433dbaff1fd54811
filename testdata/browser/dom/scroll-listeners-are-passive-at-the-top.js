// Listeners for touch and wheel events are passive by default on the window, the document, its root and its body.
const box = document.body.appendChild(document.createElement('div'));
for (const type of ['wheel', 'touchmove', 'touchend']) {
  for (const options of [undefined, { passive: false }]) {
    console.log(type, [window, document, document.documentElement, document.body, box].map((target) => {
      const cancel = (event) => event.preventDefault();
      target.addEventListener(type, cancel, options);
      const goesOn = target.dispatchEvent(new Event(type, { cancelable: true }));
      target.removeEventListener(type, cancel);
      return goesOn;
    }).join());
  }
}

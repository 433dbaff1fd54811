// At an element, capturing listeners come first. At the window or a plain target, Chrome keeps the order of adding.
for (const [name, target] of Object.entries({ element: document.createElement('p'), window, plain: new EventTarget() })) {
  target.addEventListener('go', () => console.log(name, 'ordinary'));
  target.addEventListener('go', () => console.log(name, 'capturing'), true);
  target.dispatchEvent(new Event('go'));
}

window.part = 1;
console.log('part', document.currentScript.tagName);
Promise.resolve().then(() => console.log('part micro'));

// createEvent and its init methods make events that dispatch like any other.
addEventListener('saved', (event) => console.log(event.type, event.detail, event.eventPhase));
const saved = document.createEvent('CustomEvent');
saved.initCustomEvent('saved', true, false, 7);
document.body.dispatchEvent(saved);
const click = document.createEvent('MouseEvents');
click.initEvent('click', true, true);
document.onclick = () => false;
console.log(document.body.dispatchEvent(click));

// A 0 ms timer may come before, between or after the lifecycle events.
setTimeout(() => console.log('timer', document.readyState), 0);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
addEventListener('load', () => console.log('load'));

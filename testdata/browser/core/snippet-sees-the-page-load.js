// A bare script runs while the page is still loading, so the lifecycle events follow it.
// @record-wait 500
window.onload = () => console.log('load', document.readyState);
document.addEventListener('DOMContentLoaded', () => console.log('DOMContentLoaded'));
Promise.resolve().then(() => console.log('promise', document.readyState));
setTimeout(() => console.log('timer'), 300);

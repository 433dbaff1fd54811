// Even with no listener, the page may have come any distance by the first timer.
setTimeout(() => console.log(document.readyState), 0);

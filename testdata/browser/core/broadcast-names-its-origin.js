// A broadcast carries the origin of the page.
new BroadcastChannel('news').onmessage = (event) => console.log(event.origin === location.origin, event.source);
new BroadcastChannel('news').postMessage(1);

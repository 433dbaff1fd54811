// A target origin that is made from the page's own address lets the message through.
onmessage = (event) => console.log(event.data);
postMessage('origin', location.origin);
postMessage('address', location.href);
postMessage('parts', location.protocol + '//' + location.host + '/');

// A feature test makes a request with a stream, and cancels the stream unread. That takes one microtask.
const request = new Request('http://localhost/', { method: 'POST', body: new ReadableStream(), duplex: 'half' });
request.body.cancel().then(() => console.log('request', request.bodyUsed, request.headers.has('content-type')));
const { body } = new Response('text');
console.log(Object.prototype.toString.call(body), body instanceof ReadableStream);
body.cancel().then(() => console.log('response'));
body.cancel().then(() => console.log('again'));
Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));

// A push source of server-sent events becomes the body of a response, which a client reads and then cancels.
const bus = new EventTarget();
function handler() {
  let listener;
  const events = new ReadableStream({
    start(controller) {
      listener = (event) => {
        controller.enqueue(`data: ${event.detail}\n\n`);
        console.log('queued', event.detail, controller.desiredSize);
      };
      bus.addEventListener('news', listener);
    },
    cancel(reason) {
      console.log('unsubscribed:', reason);
      bus.removeEventListener('news', listener);
    },
  });
  return new Response(events.pipeThrough(new TextEncoderStream()), {
    headers: { 'content-type': 'text/event-stream' },
  });
}
const publish = (detail) => bus.dispatchEvent(new CustomEvent('news', { detail }));
const response = handler();
const reader = response.body.getReader();
const decoder = new TextDecoder();
reader
  .read()
  .then(function show({ value }) {
    const text = decoder.decode(value, { stream: true }).trim();
    console.log('client', text);
    return text.endsWith('three') ? reader.cancel('enough') : reader.read().then(show);
  })
  .then(() => console.log('client left', response.bodyUsed));
publish('one');
publish('two');
setTimeout(() => {
  publish('three');
  publish('four');
  setTimeout(() => console.log('delivered:', publish('five')));
});

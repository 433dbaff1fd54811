importScripts('format.js');
onmessage = (event) => {
  let left = event.data;
  const id = setInterval(() => {
    postMessage(format(left));
    if (left-- === 0) { clearInterval(id); postMessage('done'); close(); }
  }, 10);
};

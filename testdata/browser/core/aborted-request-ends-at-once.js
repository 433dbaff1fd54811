// abort() fires the events of an XMLHttpRequest inside the call.
const request = new XMLHttpRequest();
for (const type of ['readystatechange', 'loadstart', 'abort', 'load', 'loadend']) {
  request.addEventListener(type, () => console.log(type, request.readyState));
}
request.open('GET', 'anything.txt');
request.send();
queueMicrotask(() => console.log('microtask'));
request.abort();
console.log('after abort', request.readyState, request.status);

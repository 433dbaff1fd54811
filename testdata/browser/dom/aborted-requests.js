const x = new XMLHttpRequest();
for (const t of ['readystatechange', 'loadstart', 'abort', 'loadend'])
  x.addEventListener(t, () => console.log(t, x.readyState));
x.open('GET', '/a');
x.send();
x.abort();
const c = new AbortController();
fetch('/b', { signal: c.signal }).catch((e) => console.log(e.name));
c.abort();

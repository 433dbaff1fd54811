// Node prints its web classes by their attributes.
console.log(new URL('https://h.test/p?a=1&b=2#c'));
console.log({ params: new URLSearchParams('a=1'), none: new URLSearchParams() }, new Headers({ B: '1', a: '2' }));
console.log(new Blob(['ab'], { type: 'text/plain' }), new TextEncoder().encode('é'));
console.log('%s', new URL('http://h.test'));

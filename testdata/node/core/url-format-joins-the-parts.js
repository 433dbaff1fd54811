// The legacy format adds the signs that the parts lack, and slashes for the protocols of the web.
const { format, parse } = require('url');
console.log(format({ protocol: 'http', hostname: '::1', port: 81, pathname: 'a#b', query: { x: [1, 2] }, hash: 'h' }));
console.log(format({ protocol: 'mailto', auth: 'me', host: 'example.com' }), format({ pathname: '/a', search: 'b#' }));
console.log(format({ protocol: 'https:', pathname: 'a' }), format({ slashes: true, host: 'h', pathname: 'p' }));
console.log(format(parse('https://u:p@example.com:8/a?b#c')), format(new URL('http://example.com')));

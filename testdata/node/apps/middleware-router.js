// Requests pass through middleware that parses the URL, normalizes the path and answers in a later phase.
const path = require('path');
const querystring = require('querystring');
const url = require('url');

const stack = [
  (request, next) => next(Object.assign(request, url.parse(request.url, true)) && null),
  (request, next) => process.nextTick(next, request.query.token ? null : new Error('401')),
  async (request, next) => {
    request.file = path.parse(path.join('/srv', path.normalize(await request.pathname)));
    next();
  },
  (request) => setImmediate(() => console.log(200, request.file, querystring.stringify(request.query))),
];

function handle(request, index = 0) {
  stack[index](request, (error) => (error ? console.log(error.message, request.path) : handle(request, index + 1)));
}

handle({ url: '/img/../css/site.min.css?token=a%20b&v=1&v=2' });
handle({ url: '/admin?debug' });
handle({ url: 'http://example.com:8080/docs/?token=x+y#top' });
console.log('accepted');

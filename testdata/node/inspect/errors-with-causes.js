// An error prints its stack under its class's name, then its own keys, its cause and the errors that it groups.
const bare = (error) => Object.assign(error, { stack: `${error.name}: ${error.message}` });
class HttpError extends Error {}
class Oops extends Error {}
const framed = Object.assign(new HttpError('gone'), { stack: 'Error: gone\n    at somewhere', status: 410 });
console.log(framed, { nested: [framed] });
console.log(bare(new Oops('odd name')), bare(new Error('outer', { cause: bare(new TypeError('inner')) })));
console.log(bare(new AggregateError([bare(new Error('a')), 'b'], 'all failed')));
const rejected = Promise.reject(bare(new RangeError('no')));
rejected.catch(() => {});
console.log(rejected, Object.create(Error.prototype));

// The first line of a stack takes the name that the error has when the stack is first read, and then stays.
const headline = error => console.log(error.stack.split('\n')[0]);
class TimeoutError extends Error {
  constructor(message) {
    super(message);
    this.name = 'TimeoutError';
  }
}
headline(new TimeoutError('too slow'));
const edited = new Error('first');
edited.message = 'second';
headline(edited);
edited.name = 'Renamed';
headline(edited);
const plain = {};
Error.captureStackTrace(plain);
plain.message = 'captured';
headline(plain);
Error.prepareStackTrace = error => `custom ${error.message}`;
headline(new Error('format'));

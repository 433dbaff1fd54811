// A stack's first line has the name and message of the moment when it is first read, so a subclass's own name shows.
const firstLine = (error) => error.stack.split('\n')[0];
Error.stackTraceLimit = 0;
class Invalid extends Error {
  constructor(message) {
    super(message);
    this.name = 'Invalid';
  }
}
const unread = new Error('old');
const read = new Error('old');
firstLine(read);
unread.message = read.message = 'new';
console.log(firstLine(new Invalid('input')), '|', firstLine(unread), '|', firstLine(read));
console.log(new Invalid('input'));

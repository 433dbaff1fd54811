// then, finally and the static functions build their promises with the subclass.
class Logged extends Promise {
  constructor(executor) {
    console.log('construct');
    super(executor);
  }
}
const first = Logged.resolve(1);
console.log(Logged.resolve(first) === first, Promise.resolve(first) === first);
first.finally(() => console.log('finally')).then(value => console.log('then', value));
Logged.try(() => console.log('try runs at once'));
const { promise, resolve } = Logged.withResolvers();
promise.then(value => console.log(value));
resolve('resolved');

import { AsyncLocalStorage, AsyncResource } from 'node:async_hooks';
const als = new AsyncLocalStorage();
const q = [];
const show = (l) => () => console.log(l, als.getStore());
als.run('a', () => {
  q.push(show('plain'), AsyncResource.bind(show('bound')));
  als.exit(() => process.nextTick(show('exit')));
  ({
    then(r) {
      show('then')();
    },
  }).then();
});
als.run('b', () => setTimeout(() => q.forEach((f) => f()), 5));
als.enterWith('c');
await null;
show('top')();

// Each input gets a then, and no input at all settles the result at once.
const show = name => outcome => console.log(name, JSON.stringify(outcome));
const late = Promise.resolve().then(() => 'late');
Promise.all([late, 1]).then(show('all'));
Promise.all([]).then(show('empty all'));
Promise.all([late, Promise.reject('no')]).catch(show('all rejected'));
Promise.allSettled([Promise.reject('no'), 2]).then(show('allSettled'));
Promise.race([late, 'first']).then(show('race'));
Promise.race([]).then(show('never'));
Promise.any([Promise.reject('no'), late]).then(show('any'));
Promise.any([Promise.reject(1), Promise.reject(2)]).catch(error => console.log(error.message, error.errors.join()));
Promise.all(7).catch(error => console.log(error.name));
let tick = Promise.resolve();
for (let i = 1; i <= 4; i++) tick = tick.then(() => console.log('tick', i));

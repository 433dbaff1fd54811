// Throwing into a yield* whose iterator has no throw method is a TypeError; in an async generator only from Node 24.
function* plain() { yield* [1, 2]; }
async function* later() { yield* [1, 2]; }
const first = plain();
first.next();
try {
  first.throw('lost');
} catch (error) {
  console.log(String(error));
}
const second = later();
second.next();
second.throw('lost').catch((error) => console.log(String(error)));

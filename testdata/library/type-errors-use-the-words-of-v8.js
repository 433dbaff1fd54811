// Quizzes print the messages of the errors that they catch.
'use strict';
const attempts = [
  () => [].map(1),
  () => [].reduce(Math.max),
  () => new Array(-1),
  () => Object.freeze([1]).push(2),
  () => Object.create(1),
  () => new Promise(),
  () => Promise(),
  () => new Map([1]),
  () => (0, new Map().get)(1),
  () => new WeakSet().add(1),
  () => BigInt(1.5),
  () => (1).toFixed(101),
  () => 'a'.repeat(-1),
  () => decodeURIComponent('%'),
  () => new RegExp('('),
  () => new Date(NaN).toISOString(),
  () => (new Proxy({}, { set() {} }).name = 1),
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.name, error.message);
  }
}

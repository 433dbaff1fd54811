// setTimeout as a method of another object is an illegal invocation.
const clock = { setTimeout };
try {
  clock.setTimeout(() => console.log('never'), 0);
} catch (error) {
  console.log(error.name);
}
const { setTimeout: later } = clock;
later(() => console.log('detached'), 0);

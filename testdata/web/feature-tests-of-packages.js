// Asking whether a value is a web stream needs no stream, and a console task runs its function at once.
console.log(typeof ReadableStream, 'text' instanceof ReadableStream, {} instanceof WritableStream);
if (console.createTask) {
  console.log(console.createTask('name').run(() => 'ran'));
  for (const misuse of [() => console.createTask(''), () => console.createTask('name').run(1)]) {
    try {
      misuse();
    } catch (error) {
      console.log(error.name, error.message);
    }
  }
}

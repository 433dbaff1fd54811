// The promise of postTask settles with what the callback returns or throws.
scheduler
  .postTask(() => {
    Promise.resolve()
      .then(() => console.log('inner 1'))
      .then(() => console.log('inner 2'))
      .then(() => console.log('inner 3'));
    return 'result';
  })
  .then(console.log);
scheduler
  .postTask(() => {
    throw new Error('thrown');
  })
  .catch((error) => console.log(error.message));

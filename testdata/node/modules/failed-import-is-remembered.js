// A module that threw gives the same error to every import.
(async () => {
  const a = await import('./lib/rejects.mjs').catch((e) => e), b = await import('./lib/rejects.mjs').catch((e) => e);
  console.log(a.message, a === b);
  await import('./lib/absent.mjs').catch((e) => console.log(e.code));
})();

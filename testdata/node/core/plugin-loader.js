(async () => {
  for (const n of ['plugin', 'absent']) {
    try {
      const m = await import(`./lib/${n}.mjs`);
      m.bump();
      console.log(m.count);
    } catch (e) {
      console.log(e.code);
    }
  }
  delete require.cache[require.resolve('./lib/plugin-store.cjs')];
  console.log(require('./lib/plugin-store.cjs').ready);
})();

const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const sessions = new Map([['s1', { theme: 'light', language: 'en' }]]);
const load = (id) => pause(5).then(() => structuredClone(sessions.get(id)));
const save = (id, data) => pause(5).then(() => sessions.set(id, data)); // lost-update
async function change(id, patch) {
  const session = await load(id);
  Object.assign(session, patch);
  await save(id, session);
}
Promise.all([change('s1', { theme: 'dark' }), change('s1', { language: 'fr' })]);

// Route handlers are imported on first use; a second request finds the module cached, and a bad one is reported.
async function dispatch(route) {
  try {
    const handler = await import(`./lib/${route}.mjs`);
    console.log(route, '->', handler.default(route), Object.keys(handler));
  } catch (error) {
    console.log(route, 'failed:', error.code || error.message);
  }
}

for (const route of ['home', 'home', 'broken', 'absent']) await dispatch(route);
const { format } = await import('node:util');
console.log(format('%d routes, %s', 4, 'done'));

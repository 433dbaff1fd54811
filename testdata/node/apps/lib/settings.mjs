export let loads = 0;
console.log('loading settings');
const port = await new Promise((resolve) => setTimeout(resolve, 5, 8080));
loads++;
export default { port };

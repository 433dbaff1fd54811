console.log('home evaluated');
export const title = 'Home';
export default (route) => `<h1>${route}</h1>`;

const nap = () => new Promise((wake) => setTimeout(wake, Math.random() * 100));
async function upload(name) {
  await nap();
  console.log(name, 'sent');
  await nap();
  console.log(name, 'stored');
}
Promise.all(['a', 'b', 'c', 'd'].map(upload)).then(() => console.log('end'));

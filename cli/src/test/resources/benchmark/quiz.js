async function load(name) {
  console.log('load ' + name);
  await parse(name);
  console.log('loaded ' + name);
}

async function parse(name) {
  console.log('parse ' + name);
  return name.length;
}

console.log('start');

setTimeout(() => {
  console.log('timeout');
  Promise.resolve().then(() => console.log('inside timeout'));
}, 0);

load('page').then(() => {
  console.log('shown');
});

new Promise(resolve => {
  console.log('executor');
  resolve();
}).then(() => {
  console.log('then');
});

console.log('end');

console.log({ name: 'a value that is printed on several lines', list: [1, 2, 3], more: { nested: true } });
console.error('事件循环 '.repeat(12));
for (let i = 0; i < 500; i++) setTimeout(() => console.log('item', i), 10);

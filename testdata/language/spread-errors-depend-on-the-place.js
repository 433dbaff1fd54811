// V8 has other words for what is not iterable in an array, in a call's last argument, in an earlier one and in a loop's pattern.
const order = {};
const attempts = [
  () => [...order.items],
  () => [].push(...order.items),
  () => [].push(1, ...null),
  () => new Set(...order),
  () => Math.max(...order.items, 0),
  () => Math.max(...[], ...order),
  () => { for (const [key] of [1]); },
  () => { for (const { id } of [undefined]); },
];
for (const attempt of attempts) {
  try {
    attempt();
  } catch (error) {
    console.log(error.message);
  }
}

const pause = (most) => new Promise((resolve) => setTimeout(resolve, Math.random() * most));

const row = { stock: 5, version: 0 };
async function take(count) {
  for (;;) {
    const { stock, version } = row;
    await pause(10);
    if (row.version !== version) continue;
    row.stock = stock - count;
    row.version = version + 1;
    return;
  }
}
take(1);
take(2);

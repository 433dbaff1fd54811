// A body can be read once; a clone tees it, and a reader locks it.
async function main() {
  const response = new Response(JSON.stringify({ id: 7 }));
  const copy = response.clone();
  response.json().then((data) => console.log('json', data.id));
  console.log('used', response.bodyUsed, copy.bodyUsed);
  try { await response.text(); } catch (error) { console.log('second read', error.name); }
  const reader = copy.body.getReader();
  let received = 0;
  await reader.read().then(function pump({ done, value }) {
    if (done) return console.log('received', received);
    received += value.length;
    return reader.read().then(pump);
  });
  reader.releaseLock();
  const blob = new Blob(['a,b\n', '1,2\n'], { type: 'text/csv' });
  console.log(blob.size, blob.type, await blob.slice(0, 3).text());
}
main().then(() => console.log('done'));

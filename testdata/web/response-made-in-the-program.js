// A body that the program made is exact and can be read once. Node reads it in microtasks, a browser in a task.
(async () => {
  for (let turn = 1; turn <= 9; turn++) console.log('turn', await turn);
})();
const response = Response.json({ id: 7 }, { status: 201, headers: [['X-Tag', 'a'], ['x-tag', 'b']] });
const copy = response.clone();
response.json().then(async (data) => {
  console.log(data.id, response.ok, response.status, response.bodyUsed, JSON.stringify([...response.headers]));
  await response.text().catch((error) => console.log(error.message));
  console.log(await copy.text(), await new Blob(['a', new Uint8Array([98])]).text());
  const request = new Request('http://h.test/a b', { method: 'post', body: new URLSearchParams({ q: 1 }) });
  console.log(request.method, request.url, request.headers.get('Content-Type'), await request.text());
});

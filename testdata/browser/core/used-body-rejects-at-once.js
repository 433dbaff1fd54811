// A body is read once; a clone has its own.
(async () => {
  const response = new Response('{"a":1}'), copy = response.clone();
  const first = response.json();
  console.log(response.bodyUsed, copy.bodyUsed);
  await response.text().catch((e) => console.log(e.name));
  console.log((await first).a);
  console.log(await copy.text());
  console.log(await new Blob(['x', 'y']).text());
})();

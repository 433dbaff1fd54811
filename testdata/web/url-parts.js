// URLs are parsed, resolved and written back as the standard says.
const base = 'https://user:pw@Example.test:443/a/b/c?q=1#top';
for (const input of ['', '..', '../../../x/./y/..', '/r oot?k=中 文#f g', '//other.test:8080', '?x', '#y', 'http:\\\\h.test\\p', 'https:z',
  'mailto:a@b.test', 'file:///tmp/../etc', 'ws://127.0.0.1:080/', 'http://[::1]:3000', 'http://bücher.test', 'http://', 'http://h:99999']) {
  try {
    const url = new URL(input, base);
    console.log(url.href, url.origin.replace('file://', 'null'), url.host, url.pathname, url.search, url.hash);
  } catch (error) {
    console.log(input, error.name);
  }
}
const url = new URL('http://h.test/?b=2&a=1+1&b=%zz&c');
url.searchParams.append('d', 'x&y=é');
url.searchParams.set('b', 3);
url.searchParams.sort();
url.pathname = 'new path';
url.port = '81';
url.protocol = 'https';
console.log(JSON.stringify(url), url.searchParams.get('a'), url.searchParams.get('none'), String([...url.searchParams.keys()]));
url.search = '?only=1';
console.log(url.searchParams.has('a'), String(new URLSearchParams({ x: [1, 2], y: '' })), String(new URLSearchParams([['k', 'v']])));

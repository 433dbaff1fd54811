// What HTTP clients check in a URL and a reply holds for every port that the system may pick, and every date.
const http = require('http');
const server = http.createServer((request, response) => response.end());
server.listen(0, '127.0.0.1', () => {
  const address = `http://127.0.0.1:${server.address().port}/a`;
  console.log(address.charCodeAt(0), /^https?:(?!\/\/)/.test(address), /:\d{4,}\//.test(address));
  console.log(address.slice(0).replace(/[\t\n\r]/g, '') === address, new URL(address).port ? 'port' : 'none');
  http.get(address, ({ headers: { date } }) => {
    console.log(date.length, date.charCodeAt(0) === 32, date.replace(/[\0-\x1f]+/g, '') === date);
    server.close();
    server.closeAllConnections();
  });
});

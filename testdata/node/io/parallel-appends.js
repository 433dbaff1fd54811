// Appends that run together land in either order, and none is lost.
const fs = require('fs');
const file = require('path').join(require('os').tmpdir(), `parallel-appends-${process.pid}`);
Promise.all(['a', 'b'].map((line) => fs.promises.appendFile(file, line))).then(() => {
  console.log(fs.readFileSync(file, 'utf8'));
  fs.unlinkSync(file);
});

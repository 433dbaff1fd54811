const fs = require('fs');

fs.mkdirSync('inbox', { recursive: true });
fs.writeFileSync('inbox/mail.txt', 'x');
fs.opendir('inbox', (error, dir) => {
  dir.read((error, entry) => {
    console.log(error, entry.name, dir.path);
    dir.close((error) => {
      console.log('closed', error);
      fs.promises.opendir('inbox/none').catch((e) => console.log(e.code, e.syscall));
    });
    process.nextTick(() => console.log('tick'));
  });
});

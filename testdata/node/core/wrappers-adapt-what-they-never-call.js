// Packages copy names, override methods and gather constants as they load.
const fs = require('fs');
const { constants } = require('zlib');
console.log(typeof Object.defineProperty(() => {}, 'name', { value: fs.futimes.name }).name);
Object.create(fs.ReadStream.prototype).open = () => console.log('never');
console.log(constants.Z_SYNC_FLUSH, constants.Z_FINISH, constants.BROTLI_OPERATION_FLUSH, constants.ZSTD_e_flush);

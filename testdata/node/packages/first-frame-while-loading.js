// An error that a package makes as it loads has the package's own place in its first frame.
console.log(require('own-place'));

// /dev/stdin names standard input.
console.log(require('fs').readFileSync('/dev/stdin').toString().trim().split(/\r?\n/));

// Packages choose their code by the version of V8.
const [major, minor] = process.versions.v8.split('.').map(Number);
console.log(major, minor);

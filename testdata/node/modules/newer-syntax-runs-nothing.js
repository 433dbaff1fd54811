// A major that cannot parse the file runs none of it.
console.log('start');
const settings = {};
settings.retries ??= settings.network?.retries ?? 3;
console.log(settings.retries);

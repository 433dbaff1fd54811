// The present is after 2020.
console.log(Date.now() > new Date("2020-01-01").getTime());

// A date read back the way that it was given, in UTC or in local time, is the same on every machine.
const date = new Date('2024-01-31T23:30:00+08:00');
date.setUTCMonth(1);
console.log(date.toISOString(), date.toUTCString(), date.getUTCDay(), JSON.stringify([date, new Date('never')]));
const local = new Date(2023, 12, 0, 12);
console.log(local.getFullYear(), local.getMonth(), local.getDate(), local.toDateString());
console.log(Date.UTC(99, 0), Date.parse('Sun, 05 Jan 2020 10:11:12 GMT'), new Date('2020/1/5 10:00').getHours());

// Local fields follow the zone that the program chooses, also in the gap and the overlap of summer time.
process.env.TZ = 'Europe/Berlin';
console.log(new Date(2021, 0, 15, 12).toISOString(), new Date(2021, 6, 15, 12).toISOString());
console.log(new Date(2021, 2, 28, 2, 30).getHours(), new Date(2021, 9, 31, 2, 30).toISOString());
console.log(new Date('2021-07-01T00:00').getTimezoneOffset(), new Date(Date.UTC(2021, 6, 1, 23)).getDate());

// None of these can be true on any day.
const today = new Date();
console.log(today.getMonth() + 1 === 13, today.getMonth() === 1 && today.getDate() > 29, today.getFullYear() < 2020);
console.log(Date.now() - 86400000 < Date.UTC(2024, 0), today.getDay() > 6, today.getHours() !== today.getHours());

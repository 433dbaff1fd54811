// localeCompare sorts ß as ss and ł as l, though neither has an accent to drop. Russian letters follow the Latin ones.
const names = ['Zoë', 'Łukasz', 'Straße', 'Strasz', 'Strase', 'Ørsted', 'Æsop', 'Йод', 'Иск', 'Ёж', 'Еда', 'иск', 'adam', 'łukasz'];
console.log(names.sort((a, b) => a.localeCompare(b)).join(' '));

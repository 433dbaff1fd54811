export const noted = <T,>(value: T): T => (console.log('evaluated', value), value);
console.log('notes loaded');

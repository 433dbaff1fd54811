const files = ['file10.txt', 'File2.txt', 'file1.txt', 'file02.txt', 'file2.txt', 'file', '10', '9', 'éclair', 'Zoo'];
const natural = { numeric: true, sensitivity: 'base' };
console.log([...files].sort((a, b) => a.localeCompare(b, 'en', natural)).join(' '));
console.log([...files].sort(new Intl.Collator('en', { numeric: true }).compare).join(' '));
console.log('résumé'.localeCompare('Resume', 'en', { sensitivity: 'base' }));
console.log('a'.localeCompare('A', 'en', { sensitivity: 'accent' }), 'a'.localeCompare('A', 'en', {}));

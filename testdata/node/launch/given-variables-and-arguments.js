// Variables and arguments that the user gives are exact, and an empty value unsets a variable.
console.log(process.env.MODE, process.env.HOME, 'HOME' in process.env);
console.log(process.argv.length, process.argv.slice(2));
if (process.env.MODE === 'a=b') setTimeout(() => console.log('later'), Number(process.argv[3]));

// Prints what require and import make of each specifier.
module.exports = async (specifiers, require, load) => {
  for (const specifier of specifiers) {
    let required;
    try {
      required = require(specifier);
    } catch (error) {
      required = error.code || error.name;
    }
    const imported = await load(specifier).then((module) => module.default, (error) => error.code || error.name);
    console.log(specifier, ...[required, imported].map((value) => (typeof value === 'string' ? value : typeof value)));
  }
};

// An id that a package spells from random letters is one unknown text, and does not split the search.
const id = require('ids')();
console.log(id.length, new Map([[id, 'found']]).get(id));

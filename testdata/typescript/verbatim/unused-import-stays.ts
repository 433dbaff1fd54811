// With verbatimModuleSyntax, an import that nothing uses still loads its module. @record-with tsx
import { unused } from './effect';

console.log('main');

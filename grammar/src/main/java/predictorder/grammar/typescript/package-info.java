/**
 * Turns TypeScript and JSX into JavaScript. One recursive-descent pass builds no tree: it blanks the types in place, as
 * Node does, and notes a rewrite for what runs, as esbuild does. It leaves JavaScript's early errors to the parser.
 */
@NullMarked
package predictorder.grammar.typescript;

import org.jspecify.annotations.NullMarked;

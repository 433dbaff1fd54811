/**
 * Finds the function bodies that need not be parsed until they run. It checks a plain subset of JavaScript that is
 * valid in any mode, and builds no tree. Whatever it doubts is left to the parser, which alone reports errors.
 */
@NullMarked
package predictorder.grammar.skim;

import org.jspecify.annotations.NullMarked;

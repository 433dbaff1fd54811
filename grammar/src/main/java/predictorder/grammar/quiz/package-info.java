/** Finds the answers that are written beside a program: in its comments, or in a Markdown document. */
@NullMarked
package predictorder.grammar.quiz;

import org.jspecify.annotations.NullMarked;

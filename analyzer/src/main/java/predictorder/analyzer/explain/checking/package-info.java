/** Judges answers: given ones, those in a program's comments, and those of a quiz document. */
@NullMarked
package predictorder.analyzer.explain.checking;

import org.jspecify.annotations.NullMarked;

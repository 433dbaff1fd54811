/** The script that makes real Node repeat one run of the model. */
@NullMarked
package predictorder.analyzer.explain.reproduce;

import org.jspecify.annotations.NullMarked;

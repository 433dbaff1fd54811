/** What bounds a run, and the exception that ends one. */
@NullMarked
package predictorder.analyzer.run.budget;

import org.jspecify.annotations.NullMarked;

/** Which runner a test file is for, and what its project sets. */
@NullMarked
package predictorder.analyzer.testing.project;

import org.jspecify.annotations.NullMarked;

/** What an editor shows beside a file. */
@NullMarked
package predictorder.analyzer.explain.editor;

import org.jspecify.annotations.NullMarked;

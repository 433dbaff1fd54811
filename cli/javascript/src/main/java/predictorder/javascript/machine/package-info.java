/** What the JavaScript host lends the analyzer: files, streams and digests. */
@NullMarked
package predictorder.javascript.machine;

import org.jspecify.annotations.NullMarked;

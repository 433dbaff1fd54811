/** JavaScript values, objects, promises and unknown values, and the interfaces to native code and the host. */
@NullMarked
package predictorder.analyzer.value;

import org.jspecify.annotations.NullMarked;

/** Methods that TeaVM lacks or gets wrong. Calls of the originals come here instead. */
@NullMarked
package predictorder.javascript.patch;

import org.jspecify.annotations.NullMarked;

/** What both hosts offer. A host installs it with {@link WebGlobals} and supplies what differs as a {@link WebHost}. */
@NullMarked
package predictorder.analyzer.web;

import org.jspecify.annotations.NullMarked;

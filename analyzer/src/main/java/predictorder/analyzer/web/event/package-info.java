/** Events, their targets and abort signals: https://dom.spec.whatwg.org/#events */
@NullMarked
package predictorder.analyzer.web.event;

import org.jspecify.annotations.NullMarked;

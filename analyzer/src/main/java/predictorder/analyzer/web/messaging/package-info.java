/** Channels, their ports and the copying of messages: https://html.spec.whatwg.org/multipage/web-messaging.html */
@NullMarked
package predictorder.analyzer.web.messaging;

import org.jspecify.annotations.NullMarked;

package predictorder.analyzer.web.host;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;

/** What the web APIs need from an event loop beyond {@link predictorder.analyzer.loop.EventLoop}. */
public interface WebHost {
    static WebHost of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(WebHost.class));
    }

    /** Prints one line of the console. On Node the first one opens the stream, which takes time. */
    void print(Stream stream, String line);

    /** Reports a misuse that is no error, such as an unknown timer label. */
    void warn(String message);

    /** Calls an event listener, and deals with what it throws. A browser then runs microtasks if its stack is empty. */
    void invokeListener(Runnable call);

    /** The origin that a broadcast names. */
    default Value origin() {
        return JsString.EMPTY;
    }

    /** The way by which messages reach one new port, or one new broadcast channel. */
    Mailbox openMailbox(boolean broadcast);

    /** Runs the job as a task when the network has answered: later, at any time. The loop stays alive for it. */
    void awaitNetwork(Job reply);

    /** Runs the job, which ends the reading of a body that is already in memory. */
    void awaitBody(Job read);

    /** Queues a tick. Only Node's own web APIs do that. */
    default void nextTick(Job job, String rule) {
        throw new UnsupportedOperationException();
    }

    /** Queues an immediate. Only Node's own web APIs do that. */
    default void setImmediate(Job job) {
        throw new UnsupportedOperationException();
    }

    /** An {@code EventTarget} has got a listener. Node warns if it has many. */
    default void listenerAdded(JsObject target, String type) {}

    /** {@code addEventListener} was given null or undefined, of which Node warns. */
    default void listenerIgnored(JsObject target, Value type, Value listener) {}

    /** The unknown port that the system picked for a server, if this is its marked text; else null. */
    default @Nullable Value assignedPort(String text) {
        return null;
    }

    /** The object that the console writes a stream through, where the runtime has one. */
    default Value streamObject(Stream stream) {
        return Undefined.VALUE;
    }

    /** Adds to the prototype of an interface the members that the runtime has and the model lacks. */
    default void completeInterface(String name, JsObject prototype) {}

    /** The receiving end of a port or channel, as the loop sees it. */
    interface Mailbox {
        /** Runs the job as a task, after those posted here before. */
        void post(Job delivery);

        /** Its place among the ports of its loop, where the loop visits them in a fixed order. */
        default int rank() {
            return Arrival.UNRANKED;
        }

        /** Whether Node is in the middle of running the jobs that were posted here. */
        default boolean isDelivering() {
            return false;
        }

        /** Whether the mailbox keeps the loop alive, which matters only on Node. At first it does not. */
        default void keepAlive(boolean alive) {}

        /** Nothing more will be posted. Node runs the job in its close phase; a browser never does. */
        default void close(Job closed) {}
    }
}

package predictorder.analyzer.node.child;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.web.data.Bytes;

/**
 * What runs in a child process, if the model can follow it. The parent calls these methods at the moment at which it
 * acts; when the child notices is the child's business.
 */
public interface ChildProgram {
    /** Finds the program of a command. */
    interface Launcher {
        /** Null if it cannot be followed. The child then does whatever any program could. */
        @Nullable
        ChildProgram open(ChildCommand command);
    }

    /** What reaches the parent from its child. Each call is made as the event in the parent's poll phase. */
    interface Parent {
        /** Data on descriptor 1 or 2, which is a pipe. */
        void write(int descriptor, Bytes data);

        /** The end of that pipe. */
        void close(int descriptor);

        /** The messages of one read, as JSON. */
        void send(List<String> messages);

        /** Closes the channel for messages. */
        void disconnect();

        /** The process has ended. */
        void exit(ChildStatus status);
    }

    /** Called once, before any other method. */
    void start(Parent parent);

    /** Data on a standard input that is a pipe. */
    void receive(Bytes input);

    void endInput();

    /** A signal by its name, such as "SIGTERM". */
    void signal(String name);

    /** A message from the parent, as JSON. */
    void message(String message);

    /** The parent has closed the channel for messages. */
    void disconnect();

    /** Runs until {@link Parent#exit} has been called, while the parent is blocked in {@code spawnSync} or its kin. */
    void runToExit();
}

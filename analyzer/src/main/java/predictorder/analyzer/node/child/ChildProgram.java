package predictorder.analyzer.node.child;

import org.jspecify.annotations.Nullable;
import predictorder.analyzer.web.data.Bytes;

/**
 * What runs in a child process, if the model can follow it. The parent calls these methods at the moment at which it
 * acts; when the child notices is the child's business, and the other way round for {@link Parent}.
 */
public interface ChildProgram {
    /** Finds the program of a command. */
    interface Launcher {
        /** Null if it cannot be followed. The child then does whatever any program could. */
        @Nullable
        ChildProgram open(ChildCommand command);
    }

    /** What a child can do to its parent. */
    interface Parent {
        /** Writes to descriptor 1 or 2, wherever {@link ChildCommand#stdio} makes that lead. */
        void write(int descriptor, Bytes data);

        /** Sends a message, as JSON. */
        void send(String message);

        /** Closes the channel for messages. */
        void disconnect();

        /** Ends the process, which closes its pipes and its channel too. */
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

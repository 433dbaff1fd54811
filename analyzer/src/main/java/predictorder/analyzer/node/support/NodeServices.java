package predictorder.analyzer.node.support;

import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.EventLoop;
import predictorder.analyzer.loop.Fixtures;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.grammar.syntax.SourceFile;

/** What a core module may ask of the process that it runs in. */
public interface NodeServices {
    static NodeServices of(Realm realm) {
        return Objects.requireNonNull(realm.findPart(NodeServices.class));
    }

    /** Queues a tick for Node's own code. */
    void nextTick(Job job);

    /** {@code process.emitWarning} with an error object. */
    void emitWarning(JsObject warning);

    /** The {@code module} of a CommonJS entry; else undefined. */
    Value mainModule();

    /** The exports of a core module, named without {@code node:}. */
    Value coreModule(String name);

    /** The files of code that this run has loaded so far. */
    Collection<SourceFile> loadedFiles();

    /** The real files under the root. Only a run whose options say so may look at them. */
    Fixtures fixtures();

    /** Whether source could be read at this result of {@link NodePaths#resolve}, and nothing is there. */
    boolean lacksSource(String path);

    /**
     * Gives a new loop a program from the same files, to run as a worker or a child process.
     *
     * @param path a result of {@link NodePaths#resolve}
     * @param code what to run under that name, if it is no file
     */
    void loadInto(EventLoop loop, String path, @Nullable String code);

    /** Makes {@code process.stdin}. */
    Value standardInput();

    /** The text of the program's file at this result of {@link NodePaths#resolve}, if it has been loaded; else null. */
    @Nullable
    String sourceAt(String path);
}

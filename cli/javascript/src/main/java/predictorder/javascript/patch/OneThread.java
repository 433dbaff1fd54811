package predictorder.javascript.patch;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.function.Supplier;
import predictorder.analyzer.Analyzer;
import predictorder.analyzer.report.Options;
import predictorder.cli.arguments.UsageException;
import predictorder.cli.lsp.EditorServer;

/** JavaScript has one thread. Whoever starts the script gives it a large stack, and ends it to cancel. */
public final class OneThread {
    private OneThread() {}

    @Replaces(Analyzer.class)
    public static <T> T onLargeStack(Supplier<T> work) {
        return work.get();
    }

    @Replaces(Analyzer.class)
    public static Thread newThread(Runnable work) {
        return new Thread(work);
    }

    @Replaces(Thread.class)
    @SuppressWarnings("DoNotCall") // To run it here and now is the point.
    public static void start(Thread thread) {
        thread.run();
    }

    @Replaces(Thread.class)
    public static void join(Thread thread) {}

    @Replaces(Runtime.class)
    public static int availableProcessors(Runtime runtime) {
        return 1;
    }

    /** The language server reads edits while it analyzes. */
    @Replaces(EditorServer.class)
    @SuppressWarnings("DoNotCallSuggester") // Only the build writes calls of it.
    public static boolean serve(Options options, InputStream in, OutputStream out) {
        throw new UsageException("cli.lsp-needs-java");
    }
}

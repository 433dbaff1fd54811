package predictorder.analyzer.explain.editor;

import java.nio.file.Path;
import java.util.Deque;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentLinkedDeque;
import predictorder.analyzer.loop.PackageCache;
import predictorder.analyzer.loop.Sources;
import predictorder.analyzer.report.Options;
import predictorder.analyzer.report.Source;

/**
 * Keeps packages between the analyses of an editor, which may come from several threads. Each analysis borrows a cache
 * for itself, so there are as many as have ever run at once.
 */
public final class EditorSession {
    /** The one that was used last is first, as it is the likeliest to have what the next edit needs. */
    private final Deque<PackageCache> idle = new ConcurrentLinkedDeque<>();

    /** The cache of an analysis that fails is dropped, since it may be what filled the memory. */
    public EditorReport report(Source source, Options options, Map<Path, String> unsaved) {
        PackageCache packages = Objects.requireNonNullElseGet(idle.pollFirst(), PackageCache::new);
        try {
            EditorReport report = EditorReport.of(new Sources(source, options, packages, unsaved), options);
            idle.addFirst(packages);
            return report;
        } catch (CancellationException e) {
            idle.addFirst(packages);
            throw e;
        }
    }
}

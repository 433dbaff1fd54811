package predictorder.analyzer.explore.history;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One call of the file system, from its start to its result. */
public final class FileUse {
    public final Deed start;
    public final List<String> paths;
    public final boolean changes;
    public long endedAt = Long.MAX_VALUE;
    public @Nullable String errorCode;

    /** The file whose contents it read, and those if they are known. */
    public @Nullable String readPath;

    public @Nullable String seen;

    /** The file whose contents it changed. */
    public @Nullable String writtenPath;

    /** Whether it only appends, or opens a file that must be new. */
    public boolean shares;

    FileUse(Deed start, List<String> paths, boolean changes) {
        this.start = start;
        this.paths = paths;
        this.changes = changes;
    }
}

package predictorder.analyzer.run.access;

import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Site;

/** Hears what an {@link AccessLog} has no use for: which call uses a place, where in the source, and with what value. */
public interface AccessObserver {
    /** How a call changes a file. */
    enum FileChange {
        /** It gives the file new contents from its start. */
        REPLACES,
        /** It empties the file, or writes a further part of it. */
        ALTERS,
        /** It appends, or opens the file only if that is not there. The system keeps such calls apart. */
        SHARES
    }

    /** A frame starts or, if it is resumable, perhaps goes on. */
    void entered(Object frame, Site code, boolean isResumable);

    void left();

    /** The frame, which has just been left, awaits at the run's site. */
    void awaits(Object frame);

    void jobMade(Origin job, boolean waitsForPromise);

    void perform(Origin job, Runnable work);

    /** Every use that the log is told of. */
    void used(Object holder, Object key, Use use);

    void readsVariable(Object cell, Site site);

    /** The program is about to store a value. The one before is null where the observer can look it up. */
    void stores(Object holder, Object key, @Nullable Object before, Object after, @Nullable Site site);

    void fileCallStarts(Object call, List<String> paths, boolean changes);

    /** The reads and changes of files that follow belong to this call. */
    void fileCallActs(Object call);

    /** The contents are null if they are not known. */
    void readsFile(String path, @Nullable String contents);

    void changesFile(String path, FileChange change, @Nullable String contents);

    void fileCallEnds(Object call, @Nullable String errorCode);
}

package predictorder.analyzer.node.fs;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Fixtures;
import predictorder.analyzer.loop.Fixtures.Fixture;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;

/** What the {@link Disk} holds under the root before the program changes it, if the user lets it read files. */
final class RootView {
    private final Io io;
    private final Fixtures fixtures;
    private boolean changed;

    /** A path that was looked at and that has another name too. */
    private @Nullable String alias;

    RootView(Io io) {
        this.io = io;
        this.fixtures = NodeServices.of(io.realm).fixtures();
    }

    /** Whether the path is known to lie inside the root. */
    boolean shows(FilePath path) {
        String way = NodePaths.fromProgramFolder(path.key());
        return way != null && !Marks.hasUnknown(way) && fixtures.covers(way, path.shown());
    }

    /** For a path that this does not show: a name with an unknown part may be that of any real file. */
    void noteUnshown(FilePath path) {
        String way = NodePaths.fromProgramFolder(path.key());
        if (way != null && Marks.hasUnknown(way)) {
            io.realm.run.guess(Phrase.of("io.guess-unknown-fixture", path.shown()));
        }
    }

    @Nullable
    Entry entryAt(FilePath path) {
        Fixture fixture = at(path);
        if (!fixture.exists()) {
            guessIfLinked(path);
            return null;
        }
        return fixture.isFolder() ? Entry.newFolder(false) : new Entry(fixture);
    }

    List<String> namesIn(FilePath folder) {
        return at(folder).names();
    }

    boolean isLinked(FilePath path) {
        return shows(path) && at(path).isLinked();
    }

    /** The model has no links, so it cannot answer a call that tells a link from what it leads to. */
    void guessIfLinked(FilePath path) {
        if (isLinked(path)) {
            io.realm.run.guess(Phrase.of("io.guess-link", path.shown()));
        }
    }

    void noteChange(FilePath path) {
        changed |= shows(path);
        guessIfStale();
    }

    private Fixture at(FilePath path) {
        Fixture fixture = fixtures.at(Objects.requireNonNull(NodePaths.fromProgramFolder(path.key())), path.shown());
        if (alias == null && fixture.isAlias()) {
            alias = path.shown();
        }
        guessIfStale();
        return fixture;
    }

    /** The disk keeps an entry for each name, so a change under one name does not show under another. */
    private void guessIfStale() {
        if (changed && alias != null) {
            io.realm.run.guess(Phrase.of("io.guess-alias", alias));
        }
    }
}

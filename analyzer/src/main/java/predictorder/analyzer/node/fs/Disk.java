package predictorder.analyzer.node.fs;

import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Errno;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.support.NodePaths;
import predictorder.analyzer.node.support.NodeServices;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.access.UseListener;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.web.data.Bytes;

/**
 * What the run knows of the file system: what the program wrote, its own source, the {@link RootView}, and choices
 * about the rest. Whether a path was there before is decided when a call first depends on it.
 */
final class Disk {

    /** Whether the program could tell if the call that is being carried out failed. */
    boolean observed = true;

    private final Io io;
    private final NavigableMap<String, Entry> entries = new TreeMap<>();
    private final Set<String> absent = new LinkedHashSet<>();
    private final @Nullable RootView root;

    /** Why a call looks for a path. That decides which answer is tried first, and whether the other is a failure. */
    enum Need {
        /** The call fails if the path is missing. */
        PRESENT,
        /** The call fails if the path exists. */
        ABSENT,
        /** The call only asks whether the path exists. */
        ANSWER,
        /** The call creates the path if it is missing. */
        EITHER
    }

    Disk(Io io) {
        this.io = io;
        this.root = io.realm.run.options.launch().readsFiles() ? new RootView(io) : null;
    }

    @Nullable
    Entry find(FilePath path, Need need) {
        io.realm.run.budget.charge(1 + path.key().length() / 16);
        Entry known = entries.get(path.key());
        FilePath parent = path.parent();
        if (known != null || absent.contains(path.key())) {
            return known;
        }
        if (root != null && root.shows(path)) {
            return findReal(root, path);
        }
        if (parent == null || path.key().equals("/tmp")) {
            boolean folder = !Marks.hasUnknown(path.key()) || NodePaths.isAbsolute(path.key());
            return folder ? remember(path, Entry.newFolder(false)) : decide(path, need);
        }
        String source = NodeServices.of(io.realm).sourceAt(path.key());
        if (source != null) {
            return remember(path, new Entry(Entry.Kind.FILE, Bytes.of(source.getBytes(StandardCharsets.UTF_8))));
        }
        return isRuledOut(parent) ? null : decide(path, need);
    }

    private @Nullable Entry findReal(RootView view, FilePath path) {
        FilePath parent = path.parent();
        if (parent != null) {
            Entry folder = find(parent, Need.EITHER);
            if (folder == null || folder.kind == Entry.Kind.FILE || folder.fullyKnown) {
                return null;
            }
        }
        Entry real = view.entryAt(path);
        return real == null ? null : remember(path, real);
    }

    /** The names in a folder, in the order in which Node lists them; null if they are not known. */
    @Nullable
    SortedSet<String> namesIn(FilePath folder, Entry entry) {
        SortedSet<String> names = new TreeSet<>();
        if (!entry.fullyKnown) {
            if (root == null || !root.shows(folder)) {
                return null;
            }
            List<String> real = root.namesIn(folder);
            io.realm.run.budget.charge(real.size());
            names.addAll(real);
            names.removeIf(name -> absent.contains(folder.child(name).key()));
        }
        for (String key : below(folder).keySet()) {
            io.realm.run.budget.charge(1);
            names.add(NodePaths.names(key.substring(folder.key().length())).get(0));
        }
        return names;
    }

    /** Makes every real file in a folder known, at any depth, so that {@link #below} has them all. */
    void takeIn(FilePath folder, Entry entry) {
        if (root == null || entry.kind != Entry.Kind.FOLDER || entry.fullyKnown || !root.shows(folder)) {
            return;
        }
        for (String name : Objects.requireNonNull(namesIn(folder, entry))) {
            FilePath child = folder.child(name);
            guessIfLinked(child);
            Entry inside = peek(child);
            if (inside != null && !root.isLinked(child)) {
                takeIn(child, inside);
            }
        }
        entry.fullyKnown = true;
    }

    /** Whether a folder is known to hold something. */
    boolean holdsAnything(FilePath folder, Entry entry) {
        SortedSet<String> names = namesIn(folder, entry);
        return names == null ? !below(folder).isEmpty() : !names.isEmpty();
    }

    void guessIfLinked(FilePath path) {
        if (root != null) {
            root.guessIfLinked(path);
        }
    }

    void noteChanges(List<FilePath> paths) {
        if (root != null) {
            paths.forEach(root::noteChange);
        }
    }

    /** Whether nothing unknown can be in the folder: its nearest known ancestor is missing, a file, or fully known. */
    private boolean isRuledOut(FilePath parent) {
        for (FilePath above = parent; above != null; above = above.parent()) {
            Entry entry = entries.get(above.key());
            if (entry != null || absent.contains(above.key())) {
                return entry == null || entry.fullyKnown || entry.kind == Entry.Kind.FILE;
            }
        }
        return false;
    }

    private @Nullable Entry decide(FilePath path, Need need) {
        if (root != null) {
            root.noteUnshown(path);
        }
        Run run = io.realm.run;
        Phrase there = Phrase.of("io.when-file-exists", path.shown());
        Phrase missing = Phrase.of("io.when-file-missing", path.shown());
        boolean usuallyThere = need == Need.PRESENT || (need == Need.ANSWER && !path.isTemporary());
        boolean exists;
        if (hasUniqueName(path)) {
            run.assume(Phrase.of("io.assume-fresh", path.shown()));
            exists = false;
        } else if (!observed && need != Need.EITHER) {
            return usuallyThere ? unknownEntry(path) : null;
        } else {
            Condition.Kind kind = need == Need.ANSWER ? Condition.Kind.VALUE : Condition.Kind.FAILURE;
            exists = run.chooser.decide(kind, usuallyThere, there, missing, run.here());
            noteKnowledge(path, true);
        }
        if (exists) {
            return remember(path, unknownEntry(path));
        }
        absent.add(path.key());
        return null;
    }

    /**
     * Reports that what is known of a path is learnt or relied on. A missing folder decides for all that is below it,
     * and a file that is there for all folders above it.
     */
    void noteKnowledge(FilePath path, boolean isLearnt) {
        UseListener listener = io.realm.run.listener();
        if (listener == null) {
            return;
        }
        listener.used(this, List.of("exists", path.key()), isLearnt ? Use.WRITE : Use.READ, null);
        listener.used(this, List.of("holds", path.key()), Use.READ, null);
        for (FilePath above = path.parent(); above != null; above = above.parent()) {
            listener.used(
                    this, List.of(isLearnt ? "holds" : "exists", above.key()), isLearnt ? Use.ADD : Use.READ, null);
        }
    }

    /** A name in the temporary folder that is made from the process id, the time or chance. */
    private static boolean hasUniqueName(FilePath path) {
        return path.isTemporary() && path.key().indexOf(Marks.OPEN, 1) > 0;
    }

    private static Entry unknownEntry(FilePath path) {
        return new Entry(Entry.Kind.EITHER, Bytes.unknown("contents of " + path.shown()));
    }

    private Entry remember(FilePath path, Entry entry) {
        io.realm.run.budget.allocate(128L + path.key().length());
        absent.remove(path.key());
        entries.put(path.key(), entry);
        FilePath parent = path.parent();
        if (parent != null) {
            Entry folder = entries.get(parent.key());
            (folder == null ? remember(parent, Entry.newFolder(false)) : folder).kind = Entry.Kind.FOLDER;
        }
        return entry;
    }

    Entry require(FilePath path, String syscall) {
        Entry entry = find(path, Need.PRESENT);
        if (entry == null) {
            FilePath parent = path.parent();
            Entry above = parent == null ? null : entries.get(parent.key());
            throw new Failure(
                    above != null && above.kind == Entry.Kind.FILE ? Errno.ENOTDIR : Errno.ENOENT, syscall, path);
        }
        return entry;
    }

    /** What the program treats as a folder is taken to be one, unless that is known to be false. */
    Entry requireFolder(FilePath path, String syscall) {
        Entry entry = require(path, syscall);
        if (entry.kind == Entry.Kind.FILE) {
            throw new Failure(Errno.ENOTDIR, syscall, path);
        }
        entry.kind = Entry.Kind.FOLDER;
        return entry;
    }

    Entry requireFile(FilePath path, String syscall) {
        Entry entry = require(path, syscall);
        if (entry.kind == Entry.Kind.FOLDER) {
            throw new Failure(Errno.EISDIR, syscall, path);
        }
        return entry;
    }

    /** The entry that is already known to be there, without asking. */
    @Nullable
    Entry peek(FilePath path) {
        return root != null && root.shows(path) ? find(path, Need.EITHER) : entries.get(path.key());
    }

    Entry create(FilePath path, Entry entry, String syscall) {
        FilePath parent = path.parent();
        try {
            if (parent != null) {
                requireFolder(parent, syscall);
            }
        } catch (Failure failure) {
            throw failure.of(syscall, path);
        }
        return remember(path, entry);
    }

    void remove(FilePath path) {
        below(path).clear();
        entries.remove(path.key());
        absent.add(path.key());
    }

    void move(FilePath from, Entry entry, FilePath to) {
        takeIn(from, entry);
        Map<String, Entry> inside = new LinkedHashMap<>(below(from));
        io.realm.run.budget.charge(inside.size());
        create(to, entry, "rename");
        if (!from.key().equals(to.key())) {
            remove(from);
            inside.forEach((key, child) ->
                    entries.put(to.key() + key.substring(from.key().length()), child));
        }
    }

    /** The known entries at any depth in a folder, by key, in the order in which Node lists them. */
    NavigableMap<String, Entry> below(FilePath folder) {
        return below(entries, folder.key());
    }

    static <T> NavigableMap<String, T> below(NavigableMap<String, T> all, String key) {
        return all.subMap(key + "/", true, key + (char) ('/' + 1), false);
    }

    /** Whether the entry is a folder. If the run does not know yet, that is a choice. */
    boolean isFolder(FilePath path, Entry entry) {
        if (entry.kind == Entry.Kind.EITHER) {
            Run run = io.realm.run;
            Phrase file = Phrase.of("io.when-is-file", path.shown());
            Phrase folder = Phrase.of("io.when-is-folder", path.shown());
            boolean usuallyFile = path.name().lastIndexOf('.') > 0;
            boolean isFile = run.chooser.decide(Condition.Kind.VALUE, usuallyFile, file, folder, run.here());
            entry.kind = isFile ? Entry.Kind.FILE : Entry.Kind.FOLDER;
        }
        return entry.kind == Entry.Kind.FOLDER;
    }
}

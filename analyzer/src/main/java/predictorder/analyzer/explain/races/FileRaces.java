package predictorder.analyzer.explain.races;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explore.ObservedSearch.Witness;
import predictorder.analyzer.explore.history.FileUse;
import predictorder.analyzer.report.Ending;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;

/**
 * Two calls on one path are under way at once, and another run, which differs only in timing, shows that this matters:
 * to what is read, to what the file ends up with, or to whether the program gets its work done.
 */
final class FileRaces {
    static final String CODE = "file-race";

    /** How many of the calls that start while one is under way are paired with it. */
    private static final int MOST_RIVALS = 64;

    private enum Stake {
        SUCCESS,
        WHAT_IS_READ,
        WHAT_IS_LEFT
    }

    /** A call whose rival changes the path. */
    private record Overlap(Stake stake, FileUse call, FileUse rival, String path, Witness run) {
        /** Such a failure may only be the answer to a question, so any other explanation goes first. */
        boolean isFailedLook() {
            return stake == Stake.SUCCESS && !call.changes;
        }
    }

    private final List<Witness> runs = new ArrayList<>();
    private final Map<List<Object>, Overlap> overlaps = new LinkedHashMap<>();

    private boolean sawOverlap;

    boolean hasCandidates() {
        return sawOverlap;
    }

    void study(Witness run) {
        List<FileUse> uses = run.history().fileUses;
        if (!uses.isEmpty()) {
            runs.add(run);
        }
        for (int i = 0; i < uses.size(); i++) {
            FileUse first = uses.get(i);
            for (FileUse second : uses.subList(i + 1, Math.min(uses.size(), i + 1 + MOST_RIVALS))) {
                if (second.start.time() < first.endedAt) {
                    pair(second, first, run);
                    pair(first, second, run);
                }
            }
        }
    }

    private void pair(FileUse call, FileUse rival, Witness run) {
        String path = rival.changes ? commonPath(call, rival) : null;
        if (path == null) {
            return;
        }
        sawOverlap = true;
        Stake stake = null;
        if (call.errorCode != null && rival.errorCode == null && !rival.shares) {
            stake = Stake.SUCCESS;
        } else if (path.equals(rival.writtenPath) && path.equals(call.readPath)) {
            stake = Stake.WHAT_IS_READ;
        } else if (path.equals(rival.writtenPath) && path.equals(call.writtenPath) && !(call.shares && rival.shares)) {
            stake = Stake.WHAT_IS_LEFT;
        }
        if (stake != null) {
            overlaps.putIfAbsent(
                    List.of(
                            stake,
                            call.start.at(),
                            rival.start.at(),
                            path,
                            run.outcome().circumstances()),
                    new Overlap(stake, call, rival, path, run));
        }
    }

    /** A path of the call that is one of the rival's, or lies above or below it. */
    private static @Nullable String commonPath(FileUse call, FileUse rival) {
        for (String path : call.paths) {
            for (String other : rival.paths) {
                if (path.equals(other) || path.startsWith(other + "/") || other.startsWith(path + "/")) {
                    return path;
                }
            }
        }
        return null;
    }

    /** One for each path, and for each pair of sites. */
    List<Harm> harms() {
        if (overlaps.isEmpty()) {
            return List.of();
        }
        List<Harm> harms = new ArrayList<>();
        Set<Set<Site>> reported = new HashSet<>();
        Set<String> paths = new HashSet<>();
        List<Overlap> all = new ArrayList<>(overlaps.values());
        all.sort(Comparator.comparing(Overlap::isFailedLook).thenComparing(Overlap::stake));
        for (Overlap overlap : all) {
            Site at = overlap.call.start.at();
            Site rival = overlap.rival.start.at();
            Phrase steps = paths.contains(overlap.path) ? null : harmOf(overlap);
            if (steps != null && paths.add(overlap.path) && reported.add(new HashSet<>(List.of(at, rival)))) {
                harms.add(Harm.of(
                        CODE,
                        steps,
                        overlap.run.outcome(),
                        at,
                        rival,
                        overlap.call.start.by().calledAt,
                        overlap.rival.start.by().calledAt));
            }
        }
        return harms;
    }

    private @Nullable Phrase harmOf(Overlap overlap) {
        for (Witness other : runs) {
            if (other.outcome().circumstances().equals(overlap.run.outcome().circumstances())) {
                Phrase effect = switch (overlap.stake) {
                    case SUCCESS -> costOfFailure(overlap, other);
                    case WHAT_IS_READ -> contrast("harm.file-read", seen(overlap, overlap.run), seen(overlap, other));
                    case WHAT_IS_LEFT -> contrast("harm.file-left", left(overlap, overlap.run), left(overlap, other));
                };
                if (effect != null) {
                    return Phrase.of(
                            "harm.file-race",
                            Harm.fileName(overlap.path),
                            Site.lineOf(overlap.call.start.at()),
                            Site.lineOf(overlap.rival.start.at()),
                            effect);
                }
            }
        }
        return null;
    }

    /** A failure that the program expects and makes up for, such as that a folder exists already, is no harm. */
    private static @Nullable Phrase costOfFailure(Overlap overlap, Witness other) {
        String code = String.valueOf(overlap.call.errorCode);
        boolean crashes = overlap.run.outcome().ending() == Ending.CRASHED;
        boolean isNamed = crashes
                && overlap.run.outcome().output().stream()
                        .anyMatch(line -> line.text().contains(code));
        boolean succeedsThere = failures(overlap, other) < failures(overlap, overlap.run);
        if (isNamed || (crashes && succeedsThere && other.outcome().ending() != Ending.CRASHED)) {
            return Phrase.of("harm.file-crash", code);
        }
        if (succeedsThere || overlap.call.start.at().equals(overlap.rival.start.at())) {
            Set<String> done = changedPaths(overlap.run);
            for (String path : changedPaths(other)) {
                if (!done.contains(path)) {
                    return Phrase.of("harm.file-undone", code, Harm.fileName(path));
                }
            }
        }
        boolean losesContents = succeedsThere
                && !overlap.path.equals(overlap.rival.writtenPath)
                && !seen(overlap, other).isEmpty();
        return losesContents ? Phrase.of("harm.file-unread", code) : null;
    }

    private static long failures(Overlap overlap, Witness run) {
        return run.history().fileUses.stream()
                .filter(use -> use.errorCode != null && use.start.at().equals(overlap.call.start.at()))
                .count();
    }

    private static Set<String> changedPaths(Witness run) {
        Set<String> paths = new TreeSet<>();
        for (FileUse use : run.history().fileUses) {
            if (use.changes && use.errorCode == null) {
                paths.addAll(use.paths);
            }
        }
        return paths;
    }

    /** All that the call's site has read from the path. */
    private static List<String> seen(Overlap overlap, Witness run) {
        List<String> seen = new ArrayList<>();
        for (FileUse use : run.history().fileUses) {
            if (use.seen != null
                    && overlap.path.equals(use.readPath)
                    && use.start.at().equals(overlap.call.start.at())) {
                seen.add(use.seen);
            }
        }
        return seen;
    }

    private static List<String> left(Overlap overlap, Witness run) {
        String contents = run.history().lastContents.get(overlap.path);
        return contents == null ? List.of() : List.of(contents);
    }

    /** Names contents that only one of the two runs has, if both have any. */
    private static @Nullable Phrase contrast(String key, List<String> here, List<String> there) {
        for (String mine : here) {
            for (String theirs : there) {
                if (!mine.equals(theirs) && !(there.contains(mine) && here.contains(theirs))) {
                    return Phrase.of(key, Marks.excerpt(mine), Marks.excerpt(theirs));
                }
            }
        }
        return null;
    }
}

package predictorder.analyzer.node.fs;

import static predictorder.analyzer.run.state.NotCompared.Ground.TEXTBOOK;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.io.OtherProcesses;
import predictorder.analyzer.node.io.ResultSink;
import predictorder.analyzer.node.loop.Latency;
import predictorder.analyzer.node.loop.Request;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Itinerary;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.AccessObserver;
import predictorder.analyzer.run.access.Use;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.value.Thrown;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * Carries out operations on the {@link Disk}. An asynchronous one acts at some time between its call and its callback.
 * That time matters only to another operation on the same path, so it is put off until the callback, and such an
 * operation asks how far the first has come.
 */
final class FileSystem {
    final Io io;
    final Disk disk;
    final UnknownNames names;
    boolean hasChanged;
    private final Map<Value, OpenFile> descriptors = new LinkedHashMap<>();
    private final NavigableMap<String, Set<Flight>> readers = new TreeMap<>();
    private final NavigableMap<String, Set<Flight>> writers = new TreeMap<>();

    @NotCompared(TEXTBOOK)
    private transient long launched;

    @NotCompared(NotCompared.Ground.REPORTS)
    private final transient Map<@Nullable Site, Integer> launchedAt = new HashMap<>();

    /** An operation under way. */
    private final class Flight {
        private final Operation operation;
        private final ResultSink sink;

        @NotCompared(TEXTBOOK)
        private final transient long number = ++launched;

        private final transient @Nullable Site site = io.realm.run.here();
        private @Nullable Request request;

        @NotCompared(NotCompared.Ground.REPORTS)
        private final transient int ordinal = launchedAt.merge(site, 1, Integer::sum);

        /** Keeps it from being asked about: it is taking a step, or the present call has decided that it has not. */
        private boolean held;

        Flight(Operation operation, ResultSink sink) {
            this.operation = operation;
            this.sink = sink;
        }

        /** Its name in a condition. */
        Phrase title() {
            Phrase call = launchedAt.getOrDefault(site, 0) > 1
                    ? Phrase.of("run.numbered", quoted(site), ordinal)
                    : quoted(site);
            return placed(request == null ? call : io.realm.run.log.mention(request.job(), call), site);
        }

        /** Whether it can have taken a step. After the first, a step needs a poll phase, unless all share one trip. */
        boolean mayHaveMoved() {
            boolean started = operation.stepsDone() == 0 || operation.roundTrips == 1;
            return !held && !operation.isDone() && (started || request == null || request.hasMetPoll());
        }
    }

    private FileSystem(Io io) {
        this.io = io;
        this.disk = new Disk(io);
        this.names = new UnknownNames(io.realm.run);
    }

    static FileSystem of(Io io) {
        return io.realm.part(FileSystem.class, realm -> new FileSystem(io));
    }

    /** The number of a descriptor depends on what else the process has open. */
    Value describe(OpenFile file) {
        Value descriptor = Unknown.integer(io.realm, "file descriptor", 3, 65_535);
        descriptors.put(descriptor, file);
        return descriptor;
    }

    @Nullable
    OpenFile fileOf(Value descriptor) {
        if (descriptors.containsKey(descriptor)) {
            // An open file has a position, which each call moves.
            io.realm.run.touchHost();
        }
        return descriptors.get(descriptor);
    }

    Value runNow(Operation operation) {
        announceStart(operation);
        noteUse(operation);
        io.realm.run.clock.allow(Clock.IO);
        while (!operation.isDone()) {
            letRivalsMove(operation, null);
            disk.observed = true;
            step(operation);
        }
        Failure failure = finish(operation);
        if (failure != null) {
            throw new Thrown(failure.toError(io, true));
        }
        return operation.results.length == 0 ? Undefined.VALUE : operation.results[0];
    }

    void start(Operation operation, String label, ResultSink sink) {
        announceStart(operation);
        noteUse(operation);
        Flight flight = new Flight(operation, sink);
        FilePath needed = operation.needed;
        disk.observed = sink.isObserved();
        boolean mayFailEarly = operation.roundTrips > 1
                && !io.realm.run.chooser.ignoresTime()
                && needed != null
                && (!rivalsOf(operation).isEmpty() || disk.find(needed, Disk.Need.PRESENT) == null);
        for (FilePath path : operation.paths) {
            index(operation)
                    .computeIfAbsent(path.key(), key -> new LinkedHashSet<>())
                    .add(flight);
        }
        if (mayFailEarly) {
            flight.request = submit(flight, label, 1, () -> afterOpening(flight, label));
        } else {
            flight.request = submit(flight, label, operation.roundTrips, () -> land(flight));
        }
    }

    private Request submit(Flight flight, String label, int roundTrips, Runnable work) {
        Job job = io.jobs.create(label, work);
        Request request = io.loop.poll().submit(job, Latency.pool(roundTrips));
        Itinerary itinerary = io.realm.run.itinerary;
        if (itinerary != null) {
            itinerary.merge(job, flight);
        }
        return request;
    }

    private void reach(Itinerary.Stage stage, Flight flight) {
        Itinerary itinerary = io.realm.run.itinerary;
        if (itinerary != null) {
            itinerary.reach(stage, flight);
        }
    }

    private void announceStart(Operation operation) {
        AccessObserver observer = io.realm.run.observer();
        if (observer != null) {
            List<String> paths = operation.paths.stream()
                    .filter(path -> !path.isDevice())
                    .map(FilePath::key)
                    .toList();
            observer.fileCallStarts(operation, paths, operation.changes);
        }
    }

    private void step(Operation operation) {
        AccessObserver observer = io.realm.run.observer();
        if (observer != null) {
            observer.fileCallActs(operation);
        }
        operation.step();
    }

    private @Nullable Failure finish(Operation operation) {
        Failure failure = operation.failure();
        AccessObserver observer = io.realm.run.observer();
        if (observer != null) {
            observer.fileCallEnds(operation, failure == null ? null : failure.errno.name());
        }
        if (operation.changes) {
            io.realm.run.noteChange();
        }
        return failure;
    }

    private NavigableMap<String, Set<Flight>> index(Operation operation) {
        return operation.changes ? writers : readers;
    }

    private void afterOpening(Flight flight, String label) {
        if (flight.operation.stepsDone() == 0) {
            move(flight);
        }
        if (flight.operation.failure() != null) {
            land(flight);
        } else {
            flight.request = null;
            submit(flight, label, flight.operation.roundTrips - 1, () -> land(flight));
        }
    }

    private void land(Flight flight) {
        Operation operation = flight.operation;
        while (!operation.isDone()) {
            move(flight);
        }
        for (FilePath path : operation.paths) {
            index(operation)
                    .computeIfPresent(path.key(), (key, all) -> all.remove(flight) && all.isEmpty() ? null : all);
        }
        reach(Itinerary.Stage.RUN, flight);
        Failure failure = finish(operation);
        if (failure == null) {
            flight.sink.succeed(operation.results);
        } else {
            flight.sink.fail(failure.toError(io, false));
        }
    }

    private void move(Flight flight) {
        noteUse(flight.operation);
        flight.held = true;
        letRivalsMove(flight.operation, flight);
        disk.observed = flight.sink.isObserved();
        step(flight.operation);
        if (flight.operation.isDone()) {
            reach(Itinerary.Stage.ACT, flight);
        } else if (flight.operation.stepsDone() == 1) {
            reach(Itinerary.Stage.OPEN, flight);
        }
        flight.held = false;
    }

    /**
     * Decides which rivals take their steps before this operation does. On the textbook run, those do that started
     * earlier, and none goes before a synchronous call, which has no flight.
     */
    private void letRivalsMove(Operation operation, @Nullable Flight flight) {
        if (operation.changes) {
            disk.noteChanges(operation.paths);
        }
        List<Flight> passed = new ArrayList<>();
        for (Flight rival : rivalsOf(operation)) {
            while (rival.mayHaveMoved()) {
                boolean goesFirst = hasMoved(rival, flight);
                noteContest(flight, rival, goesFirst);
                if (goesFirst) {
                    move(rival);
                } else {
                    rival.held = true;
                    passed.add(rival);
                }
            }
        }
        passed.forEach(rival -> rival.held = false);
    }

    private void noteContest(@Nullable Flight flight, Flight rival, boolean rivalGoesFirst) {
        Run run = io.realm.run;
        Itinerary itinerary = run.itinerary;
        if (itinerary == null) {
            return;
        }
        itinerary.contest(rival);
        if (flight != null) {
            itinerary.contest(flight);
        } else if (rivalGoesFirst) {
            itinerary.needs(Phrase.of("reproduce.when-within-task", Site.lineOf(run.here())));
        }
    }

    private boolean hasMoved(Flight rival, @Nullable Flight flight) {
        io.realm.run.endReduction();
        Run run = io.realm.run;
        boolean textbook = flight != null && rival.number < flight.number;
        Object[] lines = {
            rival.title(),
            flight == null ? placed(quoted(run.here()), run.here()) : flight.title(),
            rival.operation.paths.get(0).shown()
        };
        String stage = rival.operation.stepsDone() == 0
                ? "io.when-reaches"
                : flight != null && flight.operation.stepsDone() == 0 ? "io.when-through" : "io.when-continues";
        Phrase yes = Phrase.of(stage + "-first", lines);
        Phrase no = Phrase.of(stage + "-later", lines);
        return run.chooser.decide(Condition.Kind.TIMING, textbook, yes, no, rival.site);
    }

    private static Phrase quoted(@Nullable Site site) {
        Site call = site == null ? null : site.inUserCode();
        return call == null ? Phrase.of("io.label-file-promise") : Phrase.of("io.call", call.excerpt());
    }

    private static Phrase placed(Phrase call, @Nullable Site site) {
        return Phrase.of("io.call-at", call, Site.lineOf(site));
    }

    /** The operations under way on the same path, or one above or below it, of which at least one changes something. */
    private List<Flight> rivalsOf(Operation operation) {
        List<Flight> rivals = new ArrayList<>();
        for (NavigableMap<String, Set<Flight>> flights :
                operation.changes ? List.of(writers, readers) : List.of(writers)) {
            for (FilePath path : operation.paths) {
                Disk.below(flights, path.key()).values().forEach(rivals::addAll);
                for (FilePath above = path; above != null; above = above.parent()) {
                    rivals.addAll(flights.getOrDefault(above.key(), Set.of()));
                }
            }
        }
        io.realm.run.budget.chargeOverhead(rivals.size());
        return rivals;
    }

    /** A change to a path also changes the listing of its folder. */
    private void noteUse(Operation operation) {
        hasChanged |= operation.changes;
        if (io.realm.run.otherLoops != null) {
            SharedDisk.noteUse(this);
        }
        for (FilePath path : operation.paths) {
            if (!path.key().equals(StandardInput.PATH)) {
                OtherProcesses.of(io).noteSharedUse();
            }
        }
        AccessLog accesses = io.realm.run.accesses;
        for (int i = 0; accesses != null && i < operation.paths.size(); i++) {
            FilePath path = operation.paths.get(i);
            FilePath folder = path.parent();
            accesses.note(disk, path.key(), operation.changes ? Use.WRITE : Use.READ);
            disk.noteKnowledge(path, false);
            if (operation.changes && folder != null) {
                accesses.note(disk, folder.key(), Use.ADD);
            }
            if (Marks.hasUnknown(path.name()) || path.isDevice()) {
                accesses.touchHost();
            }
        }
    }
}

package predictorder.analyzer.run;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.report.Stream;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Relay;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.Hashes;

/** Everything that a run has printed. */
public final class Output {
    public static final int MOST_ENTRIES = 1_000_000;
    public static final int MOST_CHARACTERS = 50_000_000;

    private final Run run;
    private final List<Printed> entries = new ArrayList<>();
    private final Set<Site> callers = new HashSet<>();
    private long characters;
    private long hash;

    Output(Run run) {
        this.run = run;
    }

    /** Prints a line at the current site. */
    public void println(Stream stream, String text) {
        add(stream, text, true);
    }

    /** Prints text that may or may not end in a line break. */
    public void write(Stream stream, String text) {
        boolean endsLine = text.endsWith("\n");
        if (!text.isEmpty()) {
            add(stream, endsLine ? text.substring(0, text.length() - 1) : text, endsLine);
        }
    }

    /** Notes that the current site, and a helper's caller, call a function which prints, if only an empty text. */
    public void noteCaller() {
        if (run.site != null) {
            callers.add(run.site);
            Relay relay = run.callStack == null ? null : run.callStack.relayTo(run.site);
            if (relay != null) {
                callers.add(relay.call());
            }
        }
    }

    public Set<Site> callers() {
        return callers;
    }

    private void add(Stream stream, String text, boolean endsLine) {
        run.budget.allocate(128 + text.length());
        run.clock.printed();
        Site at = run.here();
        Relay relay = at == null || run.callStack == null ? null : run.callStack.relayTo(at);
        pass(new Printed(text, endsLine, stream, at, relay, run.log.queue(), -1));
    }

    /** Has the running loop print a line that has no event yet: its own, or one that a worker has sent it. */
    public void pass(Printed line) {
        if (run.otherLoops == null || !run.otherLoops.takes(line)) {
            append(line.withEvent(run.log.printed(line)));
        }
    }

    /** Puts a line on the console. */
    public void append(Printed line) {
        String text = line.text();
        characters += text.length();
        if (entries.size() == MOST_ENTRIES || characters > MOST_CHARACTERS) {
            throw Stop.limit(Phrase.of("run.limit-output", MOST_ENTRIES, MOST_CHARACTERS));
        }
        entries.add(line);
        hash = mix(hash, line);
        if (run.accesses != null) {
            run.accesses.printed();
        }
        run.watcher.printed();
    }

    public List<Printed> entries() {
        return entries;
    }

    /** A 64-bit digest of the output so far. */
    public long hash() {
        return hash;
    }

    /** The same for the entries from this index on. */
    public long hashFrom(int first) {
        long part = 0;
        for (Printed entry : entries.subList(first, entries.size())) {
            part = mix(part, entry);
        }
        return part;
    }

    private static long mix(long before, Printed entry) {
        long mixed = before;
        for (int i = 0; i < entry.text().length(); i++) {
            mixed = Hashes.mix(mixed, entry.text().charAt(i));
        }
        return Hashes.mix(
                mixed, (entry.endsLine() ? 0x20000 : 0x10000) + entry.stream().ordinal());
    }
}

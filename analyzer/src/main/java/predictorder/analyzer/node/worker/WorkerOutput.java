package predictorder.analyzer.node.worker;

import static predictorder.analyzer.run.state.NotCompared.Ground.REPORTS;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.group.Lane;
import predictorder.analyzer.node.io.Io;
import predictorder.analyzer.node.loop.NodeLoop;
import predictorder.analyzer.node.process.NodeProcess;
import predictorder.analyzer.node.stream.Streams;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Printed;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.state.NotCompared;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * A worker's standard output or error. A write travels to the parent as a message, and later writes wait in the worker
 * until the parent asks for more. That is why a worker's second line can come after a message that it posts later.
 */
final class WorkerOutput {
    /** What the two streams of a worker share. */
    static final class Link {
        final Io parent;
        final Lane toParent;
        final Lane receipts;
        final NodeLoop worker;

        /** How many of the streams wait for the parent. */
        int waiting;

        Link(Io parent, NodeLoop worker, Lane toParent, Lane receipts) {
            this.parent = parent;
            this.worker = worker;
            this.toParent = toParent;
            this.receipts = receipts;
        }
    }

    private final Link link;
    private final Run run;
    private final List<HeldLine> held = new ArrayList<>();

    /** Null if the parent writes it all to its own stream. */
    private final @Nullable JsObject readable;

    /** When the parent first asked for data, until the worker's entry has run. */
    private @Nullable Moment firstRead;

    private boolean hasBegun;
    private boolean waits;

    /** A line whose place in the source is no part of the state. */
    private static final class HeldLine {
        final String text;

        @NotCompared(REPORTS)
        final transient Printed printed;

        HeldLine(Printed printed) {
            this.text = printed.written();
            this.printed = printed;
        }
    }

    WorkerOutput(Link link, boolean isCaptured) {
        Io io = link.parent;
        this.link = link;
        this.run = io.realm.run;
        this.readable = isCaptured
                ? Streams.of(io)
                        .readable
                        .create(io.realm.newObject().put("read", io.callbacks.of(call -> askForMore())))
                : null;
    }

    Value readable() {
        if (readable == null) {
            throw Stop.unsupported("Worker.stdout");
        }
        return readable;
    }

    /** The parent's pipe starts to flow. */
    void beginReading() {
        if (readable == null && !hasBegun) {
            firstRead = run.clock.read();
        }
    }

    /** The parent's first request is usually waiting right behind the one to run the entry. */
    void afterEntry() {
        hasBegun = true;
        Moment asked = firstRead;
        if (asked == null) {
            return;
        }
        firstRead = null;
        Moment now = run.clock.read();
        boolean isThere = !waits
                ? run.clock.canBeNotAfter(asked, now)
                : run.clock.hasCome(
                        asked, now, Phrase.of("threads.when-reading"), Phrase.of("threads.when-not-reading"), null);
        run.clock.release(now);
        if (isThere) {
            run.clock.release(asked);
            run.clock.passNominally(held.isEmpty() ? 0 : 1);
            release();
        } else {
            link.receipts.sendAsOf(asked, "threads.label-receipt", this::release);
        }
    }

    void write(Printed line) {
        run.touchHost();
        held.add(new HeldLine(line));
        if (!waits) {
            release();
        }
    }

    private void release() {
        run.touchHost();
        boolean sends = !held.isEmpty();
        flush();
        link.waiting += Boolean.compare(sends, waits);
        link.worker.countHandle(Boolean.compare(sends, waits));
        link.receipts.heeded(link.waiting > 0 ? Lane.Heed.RECEIPT : Lane.Heed.NONE);
        waits = sends;
    }

    void flush() {
        if (!held.isEmpty()) {
            List<HeldLine> batch = List.copyOf(held);
            held.clear();
            Site site = run.site;
            run.site = batch.get(0).printed.at();
            link.toParent.send("threads.label-output", () -> deliver(batch));
            run.site = site;
        }
    }

    private void deliver(List<HeldLine> batch) {
        Realm realm = link.parent.realm;
        for (HeldLine line : batch) {
            if (readable == null) {
                NodeProcess.of(realm).forward(line.printed);
            } else {
                readable.invoke("push", realm.text(line.text));
            }
        }
        if (readable == null) {
            askForMore();
        }
    }

    private void askForMore() {
        link.receipts.send("threads.label-receipt", this::release);
    }

    /** The worker has exited. */
    void end() {
        if (readable != null) {
            readable.invoke("push", Null.VALUE);
        }
    }
}

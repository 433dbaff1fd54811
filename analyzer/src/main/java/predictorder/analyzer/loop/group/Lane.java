package predictorder.analyzer.loop.group;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.loop.Arrival;
import predictorder.analyzer.loop.Inlet;
import predictorder.analyzer.loop.TimeWindow;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.AsyncContext;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.access.AccessLog;
import predictorder.analyzer.run.access.ReportsUses;
import predictorder.analyzer.run.access.Wait;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.run.time.Clock;
import predictorder.analyzer.run.time.Moment;
import predictorder.analyzer.run.time.Timeline;
import predictorder.analyzer.value.JsBoolean;

/** One direction of a port or a pipe between two loops. What is sent on it arrives in order, each as a task. */
public final class Lane implements ReportsUses {
    /** The longest that a message takes from one loop to another. */
    public static final int HOP = Clock.IO;

    public final Run run;

    final Participant from;
    final Participant to;
    final int rank;
    final Deque<Letter> letters = new ArrayDeque<>();

    private final @Nullable Inlet inlet;
    private final @Nullable AsyncContext context;
    private Heed heed = Heed.NONE;

    /** What the receiver makes of a letter that comes now. */
    public enum Heed {
        /** It is put aside, so its time does not matter. */
        NONE,
        /** It only lets the runtime go on with something that no other letter bears on. */
        RECEIPT,
        /** The program hears of it. */
        FULL
    }

    Lane(Participant from, Participant to, int rank) {
        this.from = from;
        this.to = to;
        this.rank = rank;
        this.run = from.run;
        this.inlet = to.loop == null ? null : to.loop.openInlet();
        this.context = to == to.group.running ? run.context : null;
        to.inbound.add(this);
    }

    public Lane heeded(Heed next) {
        heed = next;
        return this;
    }

    Heed heed() {
        return heed;
    }

    public boolean isEmpty() {
        return letters.isEmpty();
    }

    /** Whether the running task is one of its letters. */
    public boolean isDelivering() {
        return to.delivering == this;
    }

    /** The work runs in the receiver's loop. It must call {@link Run#touchHost} if it changes the model's own state. */
    public void send(String label, Runnable work) {
        send(promptly(run.clock.read()), label, this, work);
    }

    /** Sends what no later letter of another lane can overtake either. */
    public void sendAheadOf(Lane other, String label, Runnable work) {
        send(promptly(run.clock.read()), label, other, work);
    }

    /** Sends what takes up to so many milliseconds, and the usual number of them on the textbook run. */
    public void sendSlowly(String label, int longest, int usual, Runnable work) {
        send(windowFrom(run.clock.read(), longest, usual), label, this, work);
    }

    /** Sends what the sender did at another time. It takes the moment over. */
    public void sendAsOf(Moment time, String label, Runnable work) {
        send(promptly(time), label, this, work);
    }

    /** The same for the first thing that the sender did, on a lane that is empty. */
    public void sendBeforeAll(Moment time, String label, Runnable work) {
        Map<InTransit, Boolean> later = new LinkedHashMap<>(from.inTransit);
        from.inTransit.clear();
        sendAsOf(time, label, work);
        from.inTransit.putAll(later);
    }

    private TimeWindow promptly(Moment sent) {
        return windowFrom(sent, HOP, to.name == null ? 1 : 0);
    }

    private TimeWindow windowFrom(Moment sent, int longest, int usual) {
        return new TimeWindow(sent, run.clock.hold(sent).plus(run.clock.scaled(longest)), sent.nominal() + usual);
    }

    private void send(TimeWindow window, String label, Lane order, Runnable work) {
        if (run.accesses != null) {
            // A proof of confluence lets letters overtake each other, so there the order of sending need not show.
            if (run.listener() == null) {
                run.accesses.write(this, AccessLog.INNER);
            }
            run.accesses.read(to, AccessLog.KEYS);
        }
        if (inlet == null || to.loop == null) {
            window.release(run.clock);
            return;
        }
        run.budget.allocateObject(256);

        AsyncContext own = run.context;
        run.context = context;
        Letter letter = new Letter(label, window, work);
        run.context = own;
        if (!Objects.equals(letter.site(), from.site)) {
            letter.number(run);
        }
        run.schedule(letter, () -> new Wait(0, Wait.FOR_EVER, order, -1, null));
        run.log.sent(letter, to.name, inlet.queue(), "threads.sent", to.title());
        letters.add(letter);
        from.inTransit.put(letter, false);
        inlet.admit(letter);
        to.stir();
    }

    /** Runs all that is on its way as part of the running task. */
    public void drain() {
        if (run.accesses != null) {
            run.accesses.store(this, AccessLog.KEYS, JsBoolean.TRUE);
        }
        while (!letters.isEmpty()) {
            Letter letter = letters.element();
            letter.withdraw("threads.drained");
            run.site = letter.site();
            letter.open();
        }
    }

    /** Runs the next letter as part of the running task, if it has this label and has come too. Returns whether so. */
    public boolean takeAlong(String label) {
        Letter next = letters.peek();
        if (next == null || !next.label().key().equals(label)) {
            return false;
        }
        Moment now = run.clock.read();
        // A pipe holds what is written at once, however long its reader takes to wake up.
        boolean hasCome = run.clock.hasCome(
                next.sentAt(),
                now,
                Phrase.of("threads.when-same-read", next.describe()),
                Phrase.of("threads.when-later-read", next.describe()),
                next.site());
        run.clock.release(now);
        if (hasCome) {
            from.noteArrival(next);
            next.withdraw("threads.same-read");
            next.open();
        }
        return hasCome;
    }

    /** Drops all that is on its way. */
    public void discard() {
        while (!letters.isEmpty()) {
            letters.element().withdraw("threads.lost");
        }
    }

    /** Nothing more will be sent. */
    public void close() {
        heed = Heed.NONE;
        if (letters.isEmpty()) {
            to.inbound.remove(this);
        }
    }

    /** Whether its first letter precedes all else that the receiver's program can still hear of. */
    boolean precedesAllElse() {
        for (Lane other : to.inbound) {
            if (other.heed == Heed.FULL && !precedes(other)) {
                return false;
            }
        }
        return true;
    }

    private boolean precedes(Lane other) {
        return other == this || (other.from == from && rank != Arrival.UNRANKED && rank < other.rank);
    }

    /** One thing that is sent. */
    final class Letter extends Arrival implements InTransit {
        private final Runnable work;
        private final List<SharedConsole.Line> precedingLines = List.copyOf(from.precedingLines);
        private final @Nullable Moment wallTime = Timeline.latestWallTime(run.clock);

        Letter(String label, TimeWindow window, Runnable work) {
            super(run, label, run.here(), window);
            this.work = work;
        }

        @Override
        public Phrase label() {
            return Phrase.of(super.label().key(), from.title());
        }

        @Override
        protected void execute() {
            if (run.accesses != null) {
                run.accesses.read(Lane.this, AccessLog.KEYS);
                run.accesses.read(from, AccessLog.KEYS);
            }
            letters.remove(this);
            from.noteArrival(this);
            window.release(run.clock);
            open();
        }

        private void open() {
            to.group.lettersOpened++;
            Timeline.passWallTime(run.clock, wallTime);
            to.delivering = Lane.this;
            SharedConsole.addAll(precedingLines, to.precedingLines);
            try {
                work.run();
            } finally {
                to.delivering = null;
            }
        }

        private void withdraw(String rule) {
            run.log.cancelled(this, rule);
            letters.remove(this);
            from.inTransit.remove(this);
            Objects.requireNonNull(inlet).withdraw(this);
            window.release(run.clock);
            to.stir();
        }

        /** Whatever was sent earlier has arrived too, so the order in which Node visits its ports decides. */
        @Override
        public boolean isHeldBack(int lastRank) {
            for (InTransit earlier : rank == UNRANKED ? Set.<InTransit>of() : from.inTransit.keySet()) {
                if (earlier == this) {
                    break;
                }
                run.budget.chargeOverhead(1);
                if (earlier instanceof Letter other
                        && other.lane().to == to
                        && other.lane().precedes(Lane.this)
                        && !(other.rank() < lastRank && lastRank <= rank)) {
                    return true;
                }
            }
            return false;
        }

        Lane lane() {
            return Lane.this;
        }

        @Override
        public int rank() {
            return rank;
        }

        @Override
        public Phrase describe() {
            return Phrase.of("threads.sent-item", distinctLabel(run), Site.lineOf(site()));
        }

        @Override
        public Moment sentAt() {
            return window.earliest;
        }

        @Override
        public void retract() {
            withdraw("threads.never-sent");
        }
    }
}

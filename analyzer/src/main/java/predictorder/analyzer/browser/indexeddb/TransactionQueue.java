package predictorder.analyzer.browser.indexeddb;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.run.EventLog;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Site;

/**
 * The unfinished transactions of a database, and whose answer can come next:
 * https://w3c.github.io/IndexedDB/#transaction-scheduling. Those that run side by side race.
 */
final class TransactionQueue {
    private final BrowserLoop loop;
    private final Run run;
    private final Map<Transaction, Progress> unfinished = new LinkedHashMap<>();

    /** Firefox lets one writer run at a time, even on different stores. These take their turns in order. */
    private final List<Transaction> writers = new ArrayList<>();

    /** Whether an upgrade is under way. Transactions wait until its request has been answered. */
    private boolean upgrading;

    private static final class Progress {

        boolean takesTurns;
        boolean hasWaited;
        boolean hasLocks;
        boolean started;
        boolean hasAnswered;

        /** Whether its first task is queued or running. */
        boolean isQueued;
    }

    TransactionQueue(BrowserLoop loop) {
        this.loop = loop;
        this.run = loop.realm().run;
    }

    private boolean isFirefox() {
        return run.runtime.family() == JsRuntime.Family.FIREFOX;
    }

    private Progress of(Transaction transaction) {
        return Objects.requireNonNull(unfinished.get(transaction));
    }

    void enter(Transaction transaction) {
        Progress progress = new Progress();
        // One that is ending may already have let the next writer start, so the order of turns is not known.
        progress.takesTurns = isFirefox()
                && transaction.writes()
                && unfinished.keySet().stream().allMatch(Transaction::isOpen);
        unfinished.put(transaction, progress);
        upgrading |= transaction.isUpgrade();
        Transaction blocker = blockerOf(transaction);
        if (blocker != null) {
            progress.hasWaited = true;
            run.log.note("storage.transaction-waits", Site.lineOf(blocker.site));
        }
        advance();
    }

    void remove(Transaction transaction) {
        unfinished.remove(transaction);
        writers.remove(transaction);
    }

    void endUpgrade() {
        upgrading = false;
        advance();
    }

    boolean hasAnyOf(IdbConnection connection) {
        return unfinished.keySet().stream().anyMatch(transaction -> transaction.connection == connection);
    }

    @Nullable
    Transaction upgrade() {
        return unfinished.keySet().stream()
                .filter(Transaction::isUpgrade)
                .findFirst()
                .orElse(null);
    }

    void add(Transaction transaction, IdbTask task) {
        if (!transaction.writes() && !task.mayBeCached && !transaction.isAborted()) {
            orderAmongReaders(transaction, task);
        }
        transaction.tasks.add(task);
        advance();
    }

    /** Readers are answered in the order of their requests, but one that is still starting can be overtaken. */
    private void orderAmongReaders(Transaction reader, IdbTask task) {
        boolean isOlder = true;
        for (Transaction other : unfinished.keySet()) {
            isOlder &= other != reader;
            IdbTask last = other.tasks.isEmpty() ? null : other.tasks.get(other.tasks.size() - 1);
            boolean isOrdered = other != reader && !other.writes() && last != null && !last.mayBeCached;
            if (isOrdered && (isOlder ? startsNoLater(other, reader) : areBothUnderWay(other, reader))) {
                task.after.add(Objects.requireNonNull(last));
            }
        }
    }

    private boolean startsNoLater(Transaction older, Transaction younger) {
        return of(older).started || younger.scope().containsAll(older.scope());
    }

    /** Readers that have waited for the same writer start together. */
    private boolean areBothUnderWay(Transaction younger, Transaction older) {
        boolean together = of(younger).hasWaited
                && of(older).hasWaited
                && of(younger).started
                && younger.scope().equals(older.scope());
        return of(older).hasAnswered && (of(younger).hasAnswered || together);
    }

    /** Runs the work of the transaction's first task. */
    void run(Transaction transaction, Runnable work) {
        Progress progress = of(transaction);
        transaction.tasks.remove(0);
        progress.hasAnswered = true;
        EventLog.Standpoint task = run.log.standpoint();
        work.run();
        progress.isQueued = false;
        // What can come next follows from this answer, and not from the last microtask that its listeners have left.
        EventLog.Standpoint last = run.log.moveTo(task);
        advance();
        run.log.moveTo(last);
    }

    private void advance() {
        run.budget.chargeOverhead(unfinished.size() / 4);
        unfinished.forEach((transaction, progress) -> {
            tryToStart(transaction, progress);
            // Chrome tells of an abort without waiting for the transaction's turn.
            boolean runs = progress.started || (transaction.isAborted() && !isFirefox());
            if (runs
                    && !progress.isQueued
                    && !transaction.tasks.isEmpty()
                    && transaction.tasks.get(0).mayRun()) {
                progress.isQueued = true;
                boolean isEnd = !transaction.isOpen() && transaction.tasks.size() == 1;
                IdbTask next = transaction.tasks.get(0);
                Site caller = run.site;
                run.site = next.site();
                new TaskSource(loop, isEnd ? TaskKind.SLOW_STORAGE : TaskKind.STORAGE)
                        .queue(next, "storage.answer-queued");
                run.site = caller;
            }
        });
    }

    private void tryToStart(Transaction transaction, Progress progress) {
        if (!progress.hasLocks && (!upgrading || transaction.isUpgrade()) && blockerOf(transaction) == null) {
            progress.hasLocks = true;
            if (progress.takesTurns) {
                writers.add(transaction);
            }
        }
        if (progress.hasLocks && !progress.started && (!progress.takesTurns || writers.get(0) == transaction)) {
            progress.started = true;
            transaction.start();
        }
    }

    /** An older transaction on one of the same stores, if either of the two writes. */
    private @Nullable Transaction blockerOf(Transaction transaction) {
        for (Transaction older : unfinished.keySet()) {
            if (older == transaction) {
                break;
            }
            if ((older.writes() || transaction.writes()) && !Collections.disjoint(older.scope(), transaction.scope())) {
                return older;
            }
        }
        return null;
    }
}

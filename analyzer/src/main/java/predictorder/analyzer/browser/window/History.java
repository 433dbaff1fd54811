package predictorder.analyzer.browser.window;

import java.util.ArrayList;
import java.util.List;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.messaging.StructuredClone;

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface, for the page's own entries. */
final class History extends Namespace {
    private record Entry(Value state, Location.Address address) {}

    private final Location location;
    private final TaskSource traversals;
    private final List<Entry> entries = new ArrayList<>();
    private int current;
    private boolean traversing;

    private History(Window window) {
        super(window.loop.realm());
        this.location = Location.of(window);
        this.traversals = new TaskSource(window.loop, TaskKind.RELAYED);
        entries.add(new Entry(Null.VALUE, location.address()));
    }

    static History of(Window window) {
        return window.loop.realm().part(History.class, unused -> new History(window));
    }

    @Override
    protected void defineMembers(Members members) {
        members.procedure("pushState", 2, call -> store(call, false));
        members.procedure("replaceState", 2, call -> store(call, true));
        members.queueing().procedure("back", 0, call -> traverse(-1));
        members.queueing().procedure("forward", 0, call -> traverse(1));
        members.queueing().procedure("go", 0, call -> traverse(call.argument(0).toInt32()));
        members.getter("state", call -> entries.get(current).state);
        members.unmodelled("history.", "length scrollRestoration");
        members.toStringTag("History");
    }

    private void store(Call call, boolean replaces) {
        Value state = StructuredClone.of(realm, call.argument(0));
        Value url = call.argument(2);
        Location.Address from = location.address();
        visit(state, url.isNullish() ? from : from.resolve(url.toText()), replaces);
    }

    /** Changes the address, and fires nothing. */
    void visit(Value state, Location.Address address, boolean replaces) {
        requireNoTraversal();
        realm.run.budget.allocateObject(64);
        if (replaces) {
            entries.set(current, new Entry(state, address));
        } else {
            entries.subList(++current, entries.size()).clear();
            entries.add(new Entry(state, address));
        }
        location.moveTo(address);
    }

    /** Browsers differ in whether a change to the history cancels a {@code back()} that is under way, or follows it. */
    private void requireNoTraversal() {
        if (traversing) {
            throw Stop.unsupported(Phrase.of("browser.history-busy"));
        }
    }

    private void traverse(int steps) {
        requireNoTraversal();
        long target = (long) current + steps;
        if (steps == 0 || target < 0) {
            realm.run.guess(Phrase.of("browser.guess-navigates"));
        } else if (target < entries.size()) {
            traversing = true;
            traversals.queue(
                    Job.of(realm.run, "browser.label-popstate", () -> arriveAt((int) target)), "browser.task-queued");
        }
    }

    private void arriveAt(int index) {
        Location.Address from = location.address();
        traversing = false;
        current = index;
        location.moveTo(entries.get(index).address);
        location.announceMove(from, entries.get(index).state);
    }
}

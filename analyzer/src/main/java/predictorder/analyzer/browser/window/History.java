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
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.messaging.StructuredClone;

/** https://html.spec.whatwg.org/multipage/nav-history-apis.html#the-history-interface, for the page's own entries. */
final class History extends Namespace implements Native {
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
        members.methods(this, "pushState/2 replaceState/2 back/0 forward/0 go/0");
        members.getter("state", this);
        members.unmodelled("history.", "length scrollRestoration");
        members.toStringTag("History");
    }

    @Override
    public Value call(Call call) {
        switch (call.name()) {
            case "get state" -> {
                return entries.get(current).state;
            }
            case "back" -> traverse(-1);
            case "forward" -> traverse(1);
            case "go" -> traverse(call.argument(0).toInt32());
            default -> {
                Value state = StructuredClone.of(realm, call.argument(0));
                Value url = call.argument(2);
                Location.Address from = location.address();
                visit(
                        state,
                        url.isNullish() ? from : from.resolve(url.toText()),
                        call.name().equals("replaceState"));
            }
        }
        return Undefined.VALUE;
    }

    /** Changes the address, and fires nothing. */
    void visit(Value state, Location.Address address, boolean replaces) {
        requireNoTraversal();
        realm.run.budget.allocate(64);
        if (replaces) {
            entries.set(current, new Entry(state, address));
        } else {
            entries.subList(++current, entries.size()).clear();
            entries.add(new Entry(state, address));
        }
        location.moveTo(address);
    }

    /** Browsers differ in whether a second change cancels the first or follows it. */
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

package predictorder.analyzer.browser.dom;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.log.Site;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.EventClass;

/** Who observes which node, and the one microtask that calls them: https://dom.spec.whatwg.org/#mutation-observers */
final class MutationObservers {
    private final Document document;
    private final Realm realm;
    private final Map<Node, List<Registration>> registrations = new LinkedHashMap<>();

    /** The observers that have records to deliver. */
    private final Set<MutationObserver> pending = new LinkedHashSet<>();

    /** The slots that get a {@code slotchange} event after the observers. */
    private final Set<Element> changedSlots = new LinkedHashSet<>();

    private boolean microtaskQueued;
    private boolean silent;

    /** Whether a {@link LayoutObserver} has reported. Any later mutation might make it report again. */
    boolean layoutReported;

    /**
     * What one observer wants to know of one node.
     *
     * @param kinds the types of record
     * @param oldValues the types whose records carry the old value
     * @param inherited whether it only follows a node out of an observed subtree, until the next delivery
     */
    record Registration(
            MutationObserver observer,
            Set<String> kinds,
            Set<String> oldValues,
            @Nullable Set<String> attributeFilter,
            boolean subtree,
            boolean inherited) {}

    MutationObservers(Document document) {
        this.document = document;
        this.realm = document.realm();
    }

    void observe(Node node, Registration registration) {
        realm.run.budget.allocateObject(128);
        List<Registration> list = registrations.computeIfAbsent(node, unused -> new ArrayList<>());
        realm.run.budget.charge(list.size() / 8);
        list.removeIf(other -> other.observer == registration.observer && other.inherited == registration.inherited);
        list.add(registration);
    }

    void forget(Predicate<Registration> which) {
        realm.run.budget.charge(registrations.size());
        registrations.values().forEach(list -> list.removeIf(which));
        registrations.values().removeIf(List::isEmpty);
    }

    private List<Registration> on(Node node) {
        return registrations.getOrDefault(node, List.of());
    }

    boolean watchesSubtreeOf(Node node) {
        return on(node).stream().anyMatch(Registration::subtree);
    }

    boolean watchesChildrenOf(Node node) {
        return on(node).stream().anyMatch(registration -> registration.kinds.contains("childList"));
    }

    /** Makes changes that no observer is told of, such as adding an element that is assumed to have been there. */
    void silently(Runnable changes) {
        silent = true;
        changes.run();
        silent = false;
    }

    void leaving(Node node) {
        for (Node at = node.parent; at != null && !registrations.isEmpty(); at = at.parent) {
            for (Registration given : on(at)) {
                if (given.subtree) {
                    observe(
                            node,
                            new Registration(
                                    given.observer, given.kinds, given.oldValues, given.attributeFilter, true, true));
                }
            }
        }
    }

    void attributeChanged(Element element, String name, @Nullable String old) {
        record("attributes", element, name, old, record -> record.put("attributeName", JsString.of(name)));
    }

    void dataChanged(Node node, String old) {
        record("characterData", node, null, old, record -> {});
    }

    void childrenChanged(
            Node parent, List<Node> added, List<Node> removed, @Nullable Node previous, @Nullable Node next) {
        record(
                "childList",
                parent,
                null,
                null,
                record -> record.put("addedNodes", NodeList.of(document, added))
                        .put("removedNodes", NodeList.of(document, removed))
                        .put("previousSibling", Null.or(previous))
                        .put("nextSibling", Null.or(next)));
    }

    private void record(
            String kind, Node target, @Nullable String attribute, @Nullable String old, Consumer<JsObject> fill) {
        document.version++;
        if (layoutReported && !silent && target.isConnected()) {
            realm.run.guess(Phrase.of("dom.guess-layout"));
        }
        if (registrations.isEmpty() || silent) {
            return;
        }
        document.assumed.requireKnownObservers(target);
        interested(kind, target, attribute).forEach((observer, wantsOld) -> {
            JsObject record = newRecord(kind, target, wantsOld && old != null ? realm.text(old) : Null.VALUE);
            fill.accept(record);
            observer.records.add(record);
            pending.add(observer);
            queueMicrotask(observer);
        });
    }

    /** The observers that a mutation concerns, and whether each wants the old value. */
    private Map<MutationObserver, Boolean> interested(String kind, Node target, @Nullable String attribute) {
        Map<MutationObserver, Boolean> interested = new LinkedHashMap<>();
        for (Node node = target; node != null; node = node.parent) {
            realm.run.budget.charge(1 + on(node).size());
            for (Registration registration : on(node)) {
                Set<String> filter = attribute == null ? null : registration.attributeFilter;
                if ((node == target || registration.subtree)
                        && registration.kinds.contains(kind)
                        && (filter == null || filter.contains(attribute))) {
                    interested.merge(registration.observer, registration.oldValues.contains(kind), Boolean::logicalOr);
                }
            }
        }
        return interested;
    }

    private JsObject newRecord(String kind, Node target, Value old) {
        realm.run.budget.allocateObject(256);
        return new JsObject(document.classes.prototype("MutationRecord"))
                .put("type", JsString.of(kind))
                .put("target", target)
                .put("addedNodes", NodeList.of(document, List.of()))
                .put("removedNodes", NodeList.of(document, List.of()))
                .put("previousSibling", Null.VALUE)
                .put("nextSibling", Null.VALUE)
                .put("attributeName", Null.VALUE)
                .put("attributeNamespace", Null.VALUE)
                .put("oldValue", old);
    }

    void slotChanged(Element slot) {
        if (changedSlots.add(slot) && microtaskQueued) {
            realm.run.log.note("dom.slot-joins");
        } else if (!microtaskQueued) {
            microtaskQueued = true;
            realm.host.enqueueMicrotask(Job.of(realm.run, "dom.label-slotchange", this::deliver), "dom.slot-queues");
        }
    }

    private void queueMicrotask(MutationObserver observer) {
        if (microtaskQueued) {
            realm.run.log.note("dom.mutation-joins", Site.lineOf(observer.site));
            return;
        }
        microtaskQueued = true;
        realm.host.enqueueMicrotask(Job.of(realm.run, "dom.label-observers", this::deliver), "dom.mutation-queues");
    }

    /**
     * Browsers call observers in the order in which they were made, although the standard goes by their first records.
     */
    private void deliver() {
        microtaskQueued = false;
        List<MutationObserver> observers = new ArrayList<>(pending);
        pending.clear();
        List<Element> slots = new ArrayList<>(changedSlots);
        changedSlots.clear();
        observers.sort(Comparator.comparingLong(observer -> observer.age));
        forget(Registration::inherited);
        for (MutationObserver observer : observers) {
            JsArray records = observer.takeRecords(realm);
            if (records.length() > 0) {
                document.loop().enter(() -> observer.callback.call(observer, records, observer));
            }
        }
        for (Element slot : slots) {
            slot.dispatch(EventClass.of(realm).create("slotchange").bubbling());
        }
    }
}

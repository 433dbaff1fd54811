package predictorder.analyzer.browser.dom;

import java.util.LinkedHashSet;
import java.util.Set;
import predictorder.analyzer.browser.loop.Callback;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsArray;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.ReceiverMembers;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.idl.WebClass;

/**
 * A {@code ResizeObserver} or an {@code IntersectionObserver}. Each reports once on every element that it starts to
 * observe. Whether it reports again depends on layout, which has no model.
 */
final class LayoutObserver extends JsObject {
    private final Value callback;
    private final Set<Element> targets = new LinkedHashSet<>();
    private final Set<Element> unreported = new LinkedHashSet<>();
    private boolean queued;

    private LayoutObserver(JsObject prototype, Value callback) {
        super(prototype);
        this.callback = callback;
    }

    private void unobserve(Element target) {
        targets.remove(target);
        unreported.remove(target);
    }

    private void disconnect() {
        targets.clear();
        unreported.clear();
    }

    /** The class {@code ResizeObserver} or {@code IntersectionObserver} that programs see. */
    static final class Type extends WebClass {
        private final String name;
        private final Document document;
        private final TaskSource deliveries;

        Type(Document document, String name) {
            super(document.realm(), name, 1, null);
            this.name = name;
            this.document = document;
            this.deliveries = new TaskSource(document.loop(), TaskKind.MESSAGE);
        }

        private boolean watchesSize() {
            return name.equals("ResizeObserver");
        }

        @Override
        protected Value construct(Call call) {
            return new LayoutObserver(call.prototypeOr(prototype()), DomErrors.callback(call));
        }

        @Override
        protected void defineMembers(Members members) {
            ReceiverMembers<LayoutObserver> observers = ReceiverMembers.of(members, LayoutObserver.class);
            observers
                    .queueing()
                    .procedure(
                            "observe",
                            1,
                            (observer, call) -> observe(observer, DomErrors.argument(call, 0, Element.class)));
            observers.procedure(
                    "unobserve", 1, (observer, call) -> observer.unobserve(DomErrors.argument(call, 0, Element.class)));
            observers.procedure("disconnect", 0, (observer, call) -> observer.disconnect());
            members.unmodelled(name + ".", watchesSize() ? "" : "root rootMargin thresholds takeRecords");
        }

        private void observe(LayoutObserver observer, Element target) {
            realm.run.budget.allocate(64L + observer.targets.size());
            realm.run.assume(Phrase.of("dom.assume-rendered", name));
            if (observer.targets.add(target) && observer.unreported.add(target) && !observer.queued) {
                observer.queued = true;
                String label = watchesSize() ? "dom.label-resize" : "dom.label-intersections";
                document.loop().frames().afterLayout(Job.of(realm.run, label, () -> report(observer)));
            }
        }

        private void report(LayoutObserver observer) {
            observer.queued = false;
            JsArray entries =
                    realm.newArray(observer.unreported.stream().map(this::entry).toList());
            observer.unreported.clear();
            if (entries.length() == 0) {
                return;
            }
            document.observers.layoutReported = true;
            Callback callback = new Callback(
                    document.loop(), "dom.label-intersection", observer.callback, observer, entries, observer);
            if (watchesSize()) {
                document.loop().enter(callback);
            } else {
                deliveries.queue(callback, "browser.task-queued");
            }
        }

        private Value entry(Element target) {
            if (!target.isConnected()) {
                realm.run.guess(Phrase.of("dom.guess-layout"));
            }
            Unknown entry = (Unknown) Unknown.of(realm, UnknownType.OBJECT, "layout of " + target.selector());
            entry.set(JsString.of("target"), target);
            return entry;
        }
    }
}

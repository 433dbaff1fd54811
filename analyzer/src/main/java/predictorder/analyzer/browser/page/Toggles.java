package predictorder.analyzer.browser.page;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import predictorder.analyzer.browser.dom.Element;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.loop.BrowserLoop;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Realm;

/** https://html.spec.whatwg.org/multipage/interactive-elements.html#queue-a-details-toggle-event-task */
final class Toggles {
    private record Pending(Job job, boolean wasOpen) {}

    private final Realm realm;
    private final TaskSource source;
    private final Map<Element, Pending> pending = new LinkedHashMap<>();

    Toggles(BrowserLoop loop) {
        this.realm = loop.realm();
        this.source = new TaskSource(loop, TaskKind.MESSAGE);
    }

    /** A change before the event has fired replaces its task, so one event tells of them all. */
    void queue(Element details) {
        Pending earlier = pending.get(details);
        if (earlier != null) {
            source.cancel(earlier.job);
        }
        Job job = Job.of(realm.run, "browser.label-toggle", () -> fire(details));
        pending.put(details, new Pending(job, earlier == null ? !details.isOpen() : earlier.wasOpen));
        source.queue(job, "browser.task-queued");
    }

    private void fire(Element details) {
        boolean wasOpen = Objects.requireNonNull(pending.remove(details)).wasOpen;
        details.dispatch(UiEvents.of(realm)
                .create("ToggleEvent", "toggle")
                .with("oldState", state(wasOpen))
                .with("newState", state(details.isOpen())));
    }

    private static JsString state(boolean open) {
        return JsString.of(open ? "open" : "closed");
    }
}

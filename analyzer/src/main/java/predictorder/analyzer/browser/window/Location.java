package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.catalog.ListedClass;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.Pace;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.Marks;
import predictorder.analyzer.run.Stop;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Native;
import predictorder.analyzer.value.Undefined;
import predictorder.analyzer.value.Unknown;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.web.event.WebEvent;

/** {@code location}. Only its fragment is known, since the page's address is not. */
final class Location extends Namespace implements Native {
    private static final List<String> PARTS =
            List.of("href", "origin", "protocol", "host", "hostname", "port", "pathname", "search");

    private final Window window;
    private final TaskSource changes;
    private final Map<String, Value> parts = new LinkedHashMap<>();
    private @Nullable String fragment;

    private Location(Window window) {
        super(window.loop.realm());
        this.window = window;
        this.changes = new TaskSource(window.loop, Pace.MESSAGE);
    }

    static Location of(Window window) {
        return window.loop.realm().part(Location.class, unused -> new Location(window));
    }

    @Override
    protected void defineMembers(Members members) {
        members.methods(this, "assign/1 replace/1 reload/0 toString/0");
        members.accessor(JsString.of("hash"), this, this);
        PARTS.forEach(part -> members.accessor(JsString.of(part), this, this));
        members.toStringTag("Location");
    }

    @Override
    public Value call(Call call) {
        if (call.name().equals("get hash")) {
            return realm.text(fragment == null || fragment.isEmpty() ? "" : "#" + fragment);
        }
        if (call.name().startsWith("get ") || call.name().equals("toString")) {
            String part = call.name().equals("toString") ? "href" : ListedClass.memberOf(call);
            return parts.computeIfAbsent(part, unused -> Unknown.of(realm, Unknown.Type.STRING, "location." + part));
        }
        String url = call.argument(0).toText();
        navigate(call.name().equals("set hash") && !url.startsWith("#") ? "#" + url : url);
        return Undefined.VALUE;
    }

    void navigate(String url) {
        if (url.startsWith("#")) {
            goToFragment(url.substring(1));
        } else if (!url.startsWith("javascript:")) {
            realm.run.guess(Phrase.of("browser.guess-navigates"));
        } else if (!url.matches("javascript:\\s*(void\\s*\\(?0\\)?)?;?")) {
            throw Stop.unsupported(Marks.excerpt(url));
        }
    }

    private void goToFragment(String next) {
        if (next.equals(fragment)) {
            return;
        }
        fragment = next;
        parts.remove("href");
        UiEvents events = UiEvents.of(realm);
        window.dispatch(events.create("PopStateEvent", "popstate"));
        Value address = realm.text(Urls.ADDRESS);
        WebEvent change = events.create("HashChangeEvent", "hashchange")
                .with("oldURL", address)
                .with("newURL", realm.text(Urls.ADDRESS + "#" + next));
        changes.queue(
                Job.of(realm.run, "browser.label-hashchange", () -> window.dispatch(change)), "browser.task-queued");
    }
}

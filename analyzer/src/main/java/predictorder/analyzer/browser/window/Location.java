package predictorder.analyzer.browser.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.browser.dom.UiEvents;
import predictorder.analyzer.browser.dom.Urls;
import predictorder.analyzer.browser.loop.TaskKind;
import predictorder.analyzer.browser.loop.TaskSource;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Job;
import predictorder.analyzer.run.budget.Stop;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Call;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Namespace;
import predictorder.analyzer.value.Null;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;
import predictorder.analyzer.web.event.WebEvent;
import predictorder.analyzer.web.url.Url;

/** {@code location}. The page's address is not known, apart from what the program has set. */
final class Location extends Namespace {
    private static final List<String> PARTS =
            List.of("href", "origin", "protocol", "host", "hostname", "port", "pathname", "search");

    /** The path with its query, and the fragment. A part is null while it is the one that the page was opened with. */
    record Address(@Nullable String path, @Nullable String fragment) {
        Address resolve(String url) {
            if (Urls.isForeign(url)) {
                throw Stop.unsupported("history.pushState(…, '" + Marks.excerpt(url) + "')");
            }
            String[] halves = url.split("#", 2);
            return new Address(halves[0].isEmpty() ? path : halves[0], halves.length < 2 ? null : halves[1]);
        }

        String hash() {
            return fragment == null || fragment.isEmpty() ? "" : "#" + fragment;
        }
    }

    private final Window window;
    private final TaskSource changes;
    private final Map<String, Value> parts = new LinkedHashMap<>();
    private Address address = new Address(null, null);

    private Location(Window window) {
        super(window.loop.realm());
        this.window = window;
        this.changes = new TaskSource(window.loop, TaskKind.MESSAGE);
    }

    static Location of(Window window) {
        return window.loop.realm().part(Location.class, unused -> new Location(window));
    }

    @Override
    protected void defineMembers(Members members) {
        members.procedure("assign", 1, this::assign);
        members.procedure("replace", 1, call -> navigate(call.argument(0).toText(), true));
        members.procedure("reload", 0, call -> leavePage());
        members.method("toString", 0, call -> part("href"));
        members.accessor("hash", call -> realm.text(address.hash()), this::setHash);
        PARTS.forEach(name -> members.accessor(name, call -> part(name), this::assign));
        members.toStringTag("Location");
        window.loop.completeInterface("Location", this);
    }

    private Value part(String name) {
        return parts.computeIfAbsent(name, this::read);
    }

    private void assign(Call call) {
        navigate(call.argument(0).toText(), false);
    }

    private void setHash(Call call) {
        String hash = call.argument(0).toText();
        navigate(hash.startsWith("#") ? hash : "#" + hash, false);
    }

    void navigate(String url, boolean replaces) {
        if (url.startsWith("#")) {
            goToFragment(url.substring(1), replaces);
        } else if (!url.startsWith("javascript:")) {
            leavePage();
        } else if (!url.matches("javascript:\\s*(void\\s*\\(?0\\)?)?;?")) {
            throw Stop.unsupported(Marks.excerpt(url));
        }
    }

    private void leavePage() {
        realm.run.guess(Phrase.of("browser.guess-navigates"));
    }

    private void goToFragment(String next, boolean replaces) {
        Address from = address;
        if (!next.equals(from.fragment)) {
            History.of(window).visit(Null.VALUE, new Address(from.path, next), replaces);
            announceMove(from, Null.VALUE);
        }
    }

    /** Whether a URL that was put together from the parts of this address has the page's origin. */
    boolean hasOwnOrigin(String url) {
        String rooted = url + "/";
        return url.equals(part("href").toText())
                || rooted.startsWith(part("origin").toText() + "/")
                || rooted.startsWith(
                        part("protocol").toText() + "//" + part("host").toText() + "/");
    }

    Address address() {
        return address;
    }

    void moveTo(Address next) {
        if (!Objects.equals(next.path, address.path)) {
            parts.remove("pathname");
            parts.remove("search");
        }
        parts.remove("href");
        address = next;
    }

    /** {@code popstate} fires at once, and {@code hashchange} from a task. */
    void announceMove(Address from, Value state) {
        Address to = address;
        UiEvents events = UiEvents.of(realm);
        window.dispatch(events.create("PopStateEvent", "popstate").with("state", state));
        if (Objects.equals(from.path, to.path) && !Objects.equals(from.fragment, to.fragment)) {
            WebEvent change = events.create("HashChangeEvent", "hashchange")
                    .with("oldURL", realm.text(Urls.ADDRESS + from.hash()))
                    .with("newURL", realm.text(Urls.ADDRESS + to.hash()));
            changes.queue(
                    Job.of(realm.run, "browser.label-hashchange", () -> window.dispatch(change)),
                    "browser.task-queued");
        }
    }

    private Value read(String part) {
        Url url = address.path != null && address.path.startsWith("/")
                ? Url.parse("http://host" + address.path, null, realm.run.runtime)
                : null;
        if (url == null || !(part.equals("pathname") || part.equals("search"))) {
            return Unknown.of(realm, UnknownType.STRING, "location." + part);
        }
        String[] halves = url.pathAndQuery().split("\\?", 2);
        return realm.text(
                part.equals("pathname") ? halves[0] : halves.length < 2 || halves[1].isEmpty() ? "" : "?" + halves[1]);
    }
}

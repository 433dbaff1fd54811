package predictorder.analyzer.web.fetch;

import java.util.Map;
import java.util.TreeMap;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;

/** The servers outside the program. Each question about a URL is a choice, made once. */
public final class Network {
    private final Run run;

    // Sorted, so that runs which heard the same replies in another order can be merged.
    private final Map<String, Boolean> reachable = new TreeMap<>();
    private final Map<String, Boolean> found = new TreeMap<>();

    private Network(Realm realm) {
        this.run = realm.run;
    }

    public static Network of(Realm realm) {
        return realm.part(Network.class, Network::new);
    }

    /** Whether a request gets a reply at all, and not a network error. */
    public boolean reaches(String url) {
        return reachable.computeIfAbsent(url, unused -> succeeds(url, "web.when-reply", "web.when-network-error"));
    }

    /** Whether the reply has status 200, and not 404. */
    public boolean has(String url) {
        return found.computeIfAbsent(url, unused -> succeeds(url, "web.when-found", "web.when-not-found"));
    }

    private boolean succeeds(String url, String success, String failure) {
        String name = nameOf(url);
        return run.chooser.either(
                Condition.Kind.FAILURE, Phrase.of(success, name), Phrase.of(failure, name), run.here());
    }

    /** A URL as the program wrote it, without the page's own address. */
    static String nameOf(String url) {
        return Marks.excerpt(url.replace(RequestClass.PAGE_FOLDER + "/", "").replace(RequestClass.PAGE_ORIGIN, ""));
    }
}

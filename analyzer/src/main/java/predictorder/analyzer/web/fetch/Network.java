package predictorder.analyzer.web.fetch;

import java.util.Set;
import java.util.TreeSet;
import predictorder.analyzer.loop.group.Participant;
import predictorder.analyzer.report.Condition;
import predictorder.analyzer.report.Phrase;
import predictorder.analyzer.run.Run;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;

/** The servers outside the program. How each request turns out is a choice of its own. */
public final class Network {
    private final Realm realm;
    private final Run run;
    private boolean listens;
    private boolean isUsedBySideLoop;

    // Sorted, so that runs which loaded the same images in another order can be merged.
    private final Set<String> loadedImages = new TreeSet<>();

    private Network(Realm realm) {
        this.realm = realm;
        this.run = realm.run;
    }

    public static Network of(Realm realm) {
        return realm.part(Network.class, Network::new);
    }

    /** Whether a request gets a reply at all, and not a network error. */
    public boolean reaches(String url) {
        guessIfLoopsMeet(false);
        return succeeds(url, "web.when-reply", "web.when-network-error");
    }

    /** Whether the reply has status 200, and not 404. */
    public boolean has(String url) {
        return succeeds(url, "web.when-found", "web.when-not-found");
    }

    /** A page keeps an image that it has loaded, and does not ask for it again. */
    public boolean hasImage(String url) {
        return loadedImages.contains(url) || (has(url) && loadedImages.add(url));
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

    /** The program listens on a port. */
    public void noteListening() {
        listens = true;
        guessIfLoopsMeet(true);
    }

    /** Each loop knows only its own servers. One in a worker or a child process is there for the others to use. */
    private void guessIfLoopsMeet(boolean isServer) {
        if (realm.run.otherLoops == null) {
            return;
        }
        Network main = of(Participant.of(realm).mainRealm());
        main.isUsedBySideLoop |= main != this;
        if ((isServer && main != this) || (main.listens && main.isUsedBySideLoop)) {
            realm.run.guess(Phrase.of("threads.guess-ports"));
        }
    }
}
